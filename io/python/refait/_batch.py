"""Positions in memory, written as the lines that `batch` reads."""

import json
import re
from collections.abc import Mapping
from typing import Any

from . import _values
from ._errors import LimitError
from ._keywords import Arguments, Command, frame_text, unknown_keyword
from ._listener import Listener
from ._native import Call

_ODDS = Command("odds")
MOST_POSITIONS = 5_000_000


def _line(name: str, position: object) -> bytes:
    if not isinstance(position, Mapping):
        if not _values.is_list(position):
            raise _values.wrong_type(
                name, 'ten counts, or a dict such as {"seen": "Kh 7s"} or {"remaining": "Kh 7s"}', position
            )
        return b'{"counts":"%s"}' % _values.whole_list(name, position).encode()
    fields = {}
    for key, value in position.items():
        if key == "label":
            fields[key] = None if value is None else str(value)
            continue
        keyword = _ODDS.keywords.get(key)
        if keyword is None:
            raise unknown_keyword(name, key, ["label", *_ODDS.keywords])
        if value is None:
            continue
        arguments = Arguments()
        text = keyword.write(f"{name}[{key!r}]", value, arguments)
        if arguments.attached:
            raise _values.wrong_type(f"{name}[{key!r}]", "a path in a batch", value)
        fields[keyword.option.decode().removeprefix("--")] = (
            "false" if text is None else text.decode(errors="surrogateescape")
        )
    return _values.utf8(name, json.dumps(fields, ensure_ascii=False))


def _text_of(positions: Any) -> tuple[bytes, int]:
    if not _values.is_list(positions):
        raise _values.wrong_type("positions", "an iterable of shoes, an array, a frame or a file", positions)
    text = bytearray(_values.marked_utf8("positions", ""))
    count = 0
    for count, position in enumerate(positions, 1):
        # Python's own numbers are read several times faster than NumPy's.
        text += _line(f"positions[{count - 1}]", position.tolist() if hasattr(position, "tolist") else position) + b"\n"
        if count > MOST_POSITIONS or len(text) > _values.MOST_TEXT_BYTES:
            raise LimitError(
                f"positions: past the limit of {MOST_POSITIONS} positions or 1 GiB; split them, or pass a file"
            )
    return bytes(text), count


class BatchListener(Listener):
    """Counts progress in positions, and names a position by its index instead of its line."""

    def __init__(self, positions: Any, arguments: Arguments, call: Call, progress: object, quiet: object) -> None:
        super().__init__(progress, quiet)
        self._call = call
        self._count = 0
        self._first_line = 0  # for a file, whose lines the user can see
        if _values.is_file_object(positions):
            file = arguments.attach("positions", _values.contents("positions", positions))
        elif _values.is_path(positions):
            file = _values.path("positions", positions)
        elif _values.is_frame(positions):
            file = arguments.attach("positions", frame_text("positions", positions))
            self._count, self._first_line = len(positions), 2
        else:
            text, self._count = _text_of(positions)
            file = arguments.attach("positions", text)
            self._first_line = 1
        arguments.given.append((b"FILE", file))

    def reword(self, message: str) -> str:
        message = super().reword(message)
        if not self._first_line:
            return message
        return re.sub(
            r"(?:^|(?<=the first was ))line (\d+)(?=:)",
            lambda line: f"positions[{int(line[1]) - self._first_line}]",
            message,
        )

    def listen(self, notes: list[tuple[bool, str]], stage: str | None, share: float) -> None:
        super().listen(notes, stage and "solving", self._call.records() / self._count if self._count else 0.0)
