"""Hears from work that runs without the interpreter's lock: its progress, its warnings and its error."""

import logging
import sys
import warnings
from collections.abc import Callable
from types import FrameType
from typing import Any, TypeAlias

from ._errors import RefaitWarning, error_of, with_facts
from ._native import Node
from ._process import calls_at_work, end_if_exiting
from ._values import truth

Progress: TypeAlias = bool | Callable[[float], object]


class Listener:
    __slots__ = ("_drawn", "_progress", "_quiet")

    def __init__(self, progress: object, quiet: object) -> None:
        self._progress = (
            progress
            if progress is None or callable(progress)
            else truth("progress, if it is not a function,", progress)
        )
        self._quiet = quiet
        self._drawn = False

    def attend(self, work: Callable[..., Node | None], *arguments: Any) -> None:
        """Runs a method of a native call, and raises its error."""
        try:
            calls_at_work.add(self)
            end_if_exiting()
            failure = work(*arguments, self.listen)
        finally:
            calls_at_work.discard(self)
            if self._drawn:
                print("\r" + " " * 40, end="\r", file=sys.stderr, flush=True)
        if failure is not None:
            raise error_of(failure, self.words(failure))
        if callable(self._progress):
            self._progress(1.0)

    def warn(self, warning: RefaitWarning) -> None:
        """The warning points to the line that called refait."""
        frame: FrameType | None = sys._getframe()
        level = 1
        while frame is not None and frame.f_globals.get("__package__") == __package__:
            frame, level = frame.f_back, level + 1
        if not self._quiet:
            warnings.warn(warning, stacklevel=level)

    def words(self, data: Node) -> str:
        return str(data["message"])

    def listen(self, notes: list[tuple[bool, Node]], stage: str | None, share: float) -> None:
        end_if_exiting()
        for is_warning, data in notes:
            if not is_warning:
                logging.getLogger("refait").info(self.words(data))
            else:
                self.warn(with_facts(RefaitWarning(self.words(data)), data))
        if not stage:
            return
        if callable(self._progress):
            self._progress(share)
        elif self._progress:
            self._drawn = True
            print(f"\rrefait: {stage} {share:.0%}".ljust(40), end="", file=sys.stderr, flush=True)
