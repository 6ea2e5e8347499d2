"""A batch: its positions as the lines that the command reads, and its refusals by index."""

import json
import re
from collections.abc import Mapping
from typing import Any

from . import _shoes, _values
from ._errors import Error, InputError, LimitError
from ._keywords import Arguments, Command, text_file, unknown_keyword
from ._listener import Listener
from ._native import Call, batch_keys
from ._wording import identifier

MOST_POSITIONS = 5_000_000

_ODDS = Command("odds")
_KEYWORDS = {identifier(key): (key, _ODDS.keywords[identifier(key)]) for key in batch_keys()}
_SHOE_KEYS = {"counts", "remaining", "seen", "packs", "log"}

# Holds the place of a position that is refused here.
_REFUSED_FIELDS = {"engine": "none"}


def _fields(name: str, position: Any) -> dict[str, str]:
    if not isinstance(position, Mapping):
        if not _values.is_list(position):
            raise _values.wrong_type(
                name, 'ten counts, or a dict such as {"seen": "Kh 7s"} or {"remaining": "Kh 7s"}', position
            )
        return {"counts": _values.counts(name, position)}
    fields = {}
    for word, value in position.items():
        if word != "label" and word not in _KEYWORDS:
            raise unknown_keyword(name, word, ["label", *_KEYWORDS])
        if word == "label" or _shoes.is_missing(value):
            continue
        key, keyword = _KEYWORDS[word]
        arguments = Arguments()
        text = keyword.write(f"{name}[{word!r}]", value, arguments)
        if arguments.attached:
            raise InputError(f"{name}[{word!r}]: within a position, a file must be a stored one, given by its path")
        fields[key] = "false" if text is None else text.decode(errors="surrogateescape")
    if ("counts" in position or "remaining" in position) and _SHOE_KEYS.isdisjoint(fields):
        raise InputError(f"{name} has no shoe, since its value is missing")
    return fields


class Batch(Listener):
    """Counts progress in positions, and names a position in memory by its index instead of its line."""

    def __init__(self, call: Call, progress: object, quiet: object) -> None:
        super().__init__(progress, quiet)
        self._call = call
        self._count = 0  # unknown for a file
        self._refusals: dict[int, str] = {}

    def take(self, positions: Any, keep_refusals: bool, arguments: Arguments) -> None:
        if _values.is_path(positions) or _values.is_file_object(positions):
            file = text_file("positions", positions, arguments)
        else:
            file = arguments.attach("positions", self._lines(positions, keep_refusals))
        arguments.given.append((b"FILE", file))

    def _lines(self, positions: Any, keep_refusals: bool) -> bytes:
        text = bytearray(_values.marked_utf8("positions", ""))
        for index, position in enumerate(_shoes.rows("positions", positions)):
            name = f"positions[{index}]"
            try:
                fields = _fields(name, position)
            except Error as refusal:
                if not keep_refusals:
                    raise
                self._refusals[index] = str(refusal)
                fields = _REFUSED_FIELDS
            if isinstance(position, Mapping) and not _shoes.is_missing(position.get("label")):
                fields = {**fields, "label": str(position["label"])}
            text += json.dumps(fields).encode() + b"\n"
            self._count += 1
            if self._count > MOST_POSITIONS or len(text) > _values.MOST_TEXT_BYTES:
                raise LimitError(f"positions: past the limit of {MOST_POSITIONS} or 1 GiB; split them, or pass a file")
        return bytes(text)

    def errors(self, given: dict[int, str], answers: int) -> dict[int, str]:
        """Rewords the command's errors, which are by index, and warns of them."""
        errors = {index: self._refusals.get(index) or self.reword(error) for index, error in given.items()}
        if errors:
            first = min(errors)
            place = "" if first in self._refusals else f"positions[{first}]: "
            self.warn(f"{len(errors)} of {answers} positions had no answer; the first: {place}{errors[first]}")
        return errors

    def reword(self, message: str) -> str:
        message = super().reword(message)
        if not self._count:
            return message
        return re.sub(r"^line (\d+)(?=:)", lambda line: f"positions[{int(line[1]) - 1}]", message)

    def listen(self, notes: list[tuple[bool, str]], stage: str | None, share: float) -> None:
        super().listen(notes, stage and "solving", self._call.records() / self._count if self._count else 0.0)
