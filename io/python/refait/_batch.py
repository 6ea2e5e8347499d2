"""A batch: its positions as the lines of the request, and its refusals by index."""

from collections.abc import Mapping
from typing import Any

from . import _shoes, _values
from ._errors import Error, InputError, LimitError, RefaitWarning
from ._keywords import Given, keywords_of, unknown_keyword
from ._listener import Listener
from ._native import Call, Node, line_fields

MOST_POSITIONS = 5_000_000

_KEYWORDS = keywords_of(line_fields())
_SHOE_FIELDS = {"counts", "remaining", "seen", "packs", "log"}


def _fields(position: Any) -> Given:
    if not isinstance(position, Mapping):
        if not _values.is_list(position):
            wanted = 'ten counts, or a dict such as {"seen": "Kh 7s"} or {"remaining": "Kh 7s"}'
            raise _values.wrong_type("a position", wanted, position)
        return [("counts", _values.by_value("counts", position))]
    given: Given = []
    for word, value in position.items():
        if word != "label" and word not in _KEYWORDS:
            raise unknown_keyword("a position", word, ["label", *_KEYWORDS])
        if word != "label" and not _shoes.is_missing(value):
            _KEYWORDS[word].add(value, given)
    if ("counts" in position or "remaining" in position) and _SHOE_FIELDS.isdisjoint(field for field, _ in given):
        raise InputError("the position has no shoe, since its value is missing")
    return given


class Batch(Listener):
    """Counts progress in positions, and names a position in memory by its index instead of its line."""

    def __init__(self, call: Call, progress: object, quiet: object) -> None:
        super().__init__(progress, quiet)
        self._call = call
        self._count = 0  # unknown for a file

    def take(self, positions: Any, keep_refusals: bool, given: Given) -> None:
        if _values.is_path(positions) or _values.is_file_object(positions):
            given.append(("positions", _values.text_file("positions", positions)))
            return
        for position in _shoes.rows("positions", positions):
            if self._count == MOST_POSITIONS:
                raise LimitError(f"positions: past the limit of {MOST_POSITIONS}; split them, or pass a file")
            label = _shoes.label_of(position) if isinstance(position, Mapping) else None
            try:
                self._call.add_line(_fields(position), label)
            except Error as refusal:
                if not keep_refusals:
                    refusal.args = (f"positions[{self._count}]: {refusal}",)
                    raise
                self._call.add_line(str(refusal).encode(errors="replace"), label)
            self._count += 1

    def warn_of_refusals(self, errors: list[str | None]) -> None:
        if refused := [index for index, error in enumerate(errors) if error]:
            first = f"positions[{refused[0]}]: {errors[refused[0]]}"
            self.warn(RefaitWarning(f"{len(refused)} of {len(errors)} positions had no answer; the first: {first}"))

    def words(self, data: Node) -> str:
        line = data["place"]["batch_line"]
        place = "" if not line else f"positions[{line - 1}]: " if self._count else f"line {line}: "
        return place + super().words(data)

    def listen(self, notes: list[tuple[bool, Node]], stage: str | None, share: float) -> None:
        super().listen(notes, stage and "solving", self._call.records() / self._count if self._count else 0.0)
