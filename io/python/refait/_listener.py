"""Hears from work that runs without the interpreter's lock: its progress, its warnings and its error."""

import atexit
import logging
import os
import sys
import threading
import time
import warnings
from collections.abc import Callable
from types import FrameType
from typing import Any, TypeAlias

from ._errors import BY_KIND, RefaitWarning
from ._values import wrong_type
from ._wording import in_keywords

Progress: TypeAlias = bool | Callable[[float], object]

_SECONDS_TO_STOP = 10

_at_work: set["Listener"] = set()
_exiting = threading.Event()


@atexit.register
def _stop_daemon_threads() -> None:
    """One that came back from C++ while the interpreter was being taken apart would abort the process."""
    _exiting.set()
    deadline = time.monotonic() + _SECONDS_TO_STOP
    while _at_work and time.monotonic() < deadline:
        time.sleep(0.01)


os.register_at_fork(after_in_child=_at_work.clear)


def _end_if_exiting() -> None:
    if _exiting.is_set() and threading.current_thread().daemon:
        raise SystemExit


def _warn(message: str) -> None:
    """The warning points to the line that called refait."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, RefaitWarning, stacklevel=level)


class Listener:
    __slots__ = ("_drawn", "_progress", "_quiet")

    def __init__(self, progress: object, quiet: object) -> None:
        if not (progress is None or isinstance(progress, bool) or callable(progress)):
            raise wrong_type("progress", "True or a function", progress)
        self._progress = progress
        self._quiet = quiet
        self._drawn = False

    def attend(self, work: Callable[..., tuple[str, str] | None], *arguments: Any) -> None:
        """Runs a method of a native call, and raises its error."""
        try:
            _at_work.add(self)
            _end_if_exiting()
            failure = work(*arguments, self.listen)
        finally:
            _at_work.discard(self)
            if self._drawn:
                print("\r" + " " * 40, end="\r", file=sys.stderr, flush=True)
        if failure:
            raise BY_KIND[failure[0]](self.reword(failure[1]))
        if callable(self._progress):
            self._progress(1.0)

    def reword(self, message: str) -> str:
        return in_keywords(message)

    def listen(self, notes: list[tuple[bool, str]], stage: str | None, share: float) -> None:
        _end_if_exiting()
        for is_warning, message in notes:
            if not is_warning:
                logging.getLogger("refait").info(self.reword(message))
            elif not self._quiet:
                _warn(self.reword(message))
        if not stage:
            return
        if callable(self._progress):
            self._progress(share)
        elif self._progress:
            self._drawn = True
            print(f"\rrefait: {stage} {share:.0%}".ljust(40), end="", file=sys.stderr, flush=True)
