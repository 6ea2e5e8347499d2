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


def _text(word: str, value: str | bytes) -> bytes:
    text = _values.utf8(word, value) if isinstance(value, str) else value
    if b"\0" in text:
        raise InputError(f"{word}: the text holds a null character")
    return text


def _fields(position: Any) -> Given:
    if not isinstance(position, Mapping):
        if isinstance(position, InputError):
            raise position
        if not _values.is_list(position):
            wanted = 'ten counts, or a dict such as {"seen": "Kh 7s"} or {"remaining": "Kh 7s"}'
            raise _values.wrong_type("a position", wanted, position)
        return [("counts", _values.by_value("counts", position))]
    given: Given = []
    for word, value in position.items():
        if word == "label":
            continue
        if word not in _KEYWORDS:
            raise unknown_keyword("a position", word, ["label", *_KEYWORDS])
        # Text is data, as in a batch's file, so the request decides whether it may name a file.
        if _shoes.is_missing(value):
            given.append((_KEYWORDS[word].field, None))
        elif isinstance(value, str | bytes):
            given.append((_KEYWORDS[word].field, _text(word, value)))
        else:
            _KEYWORDS[word].add(value, given)
    return given


class Batch(Listener):
    """Names a position in memory by its index instead of its line."""

    def __init__(self, call: Call, progress: object, quiet: object) -> None:
        super().__init__(progress, quiet)
        self._call = call
        self._in_file = False

    def take(self, positions: Any, keep_refusals: bool, given: Given) -> None:
        if _values.is_path(positions) or _values.is_file_object(positions):
            given.append(("positions", _values.text_file("positions", positions)))
            self._in_file = True
            return
        left_out = []
        rows = _shoes.rows("positions", positions, _KEYWORDS, lambda doubt: self.warn(RefaitWarning(doubt)))
        for index, position in enumerate(rows):
            if index == MOST_POSITIONS:
                raise LimitError(f"positions: past the limit of {MOST_POSITIONS}; split them, or pass a file")
            if position is _shoes.NO_POSITION:
                left_out.append(index)
                continue
            label = _shoes.label_of(position) if isinstance(position, Mapping) else None
            try:
                self._call.add_line(index + 1, _fields(position), label)
            except Error as refusal:
                if not keep_refusals:
                    refusal.args = (f"positions[{index}]: {refusal}",)
                    raise
                self._call.add_line(index + 1, str(refusal).encode(errors="replace"), label)
        if left_out and left_out[0] + len(left_out) <= index:
            self.warn(RefaitWarning(f"the frame's rows {left_out!r:.200} are no positions, and get no answer"))

    def warn_of_refusals(self, errors: list[str | None]) -> None:
        if refused := [index for index, error in enumerate(errors) if error]:
            first = f"positions[{refused[0]}]: {errors[refused[0]]}"
            self.warn(RefaitWarning(f"{len(refused)} of {len(errors)} positions had no answer; the first: {first}"))

    def words(self, data: Node) -> str:
        line = data["place"]["batch_line"]
        place = "" if not line else f"line {line}: " if self._in_file else f"positions[{line - 1}]: "
        return place + super().words(data)
