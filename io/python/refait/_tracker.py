"""A taille followed card by card."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NoReturn, Self

from . import _values
from ._classes import Standing
from ._errors import Error, WrongTypeError
from ._listener import Listener
from ._native import Call


class Tracker:
    """Follows a taille as it is dealt. `refait.track()` makes one.

    A line that is refused changes nothing. One whose odds are interrupted has been entered.
    """

    def __init__(self, call: Call, listener: Listener) -> None:
        self._call = call
        self._listener = listener
        self._lock = threading.RLock()
        self._busy = False

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """Another thread waits for its turn, which a progress function or a signal handler could never get."""
        with self._lock:
            if self._busy:
                raise Error("this taille is in the middle of another call")
            try:
                self._busy = True
                yield
            finally:
                self._busy = False

    def enter(self, cards: _values.Whole | Iterable[_values.Whole]) -> Standing:
        """Takes a line as the program's `track` does: cards, fix, history and the rest. Gives the odds after it."""
        line = _values.cards("cards", cards)
        with self._turn():
            self._listener.attend(self._call.enter, line)
            return Standing(self._call.result())

    def undo(self, lines: int = 1) -> Standing:
        """Takes back the last line, or so many, and gives the odds before them."""
        return self.enter(f"undo {lines}")

    @property
    def standing(self) -> Standing:
        """Where the taille stands, with its odds."""
        return self.enter("")

    def close(self) -> None:
        """Frees the log for another tracker. Every line entered is on disk already."""
        with self._turn():
            self._call.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise WrongTypeError("a Tracker cannot be pickled or copied; give it a log, from which another can resume")

    def __repr__(self) -> str:
        try:
            return repr(self.standing)
        except Error as error:
            return f"<refait.Tracker: {error}>"
