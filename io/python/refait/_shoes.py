"""Many shoes in memory: the rows of a frame, and a table's list."""

import numbers
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NoReturn

from . import _values
from ._errors import InputError
from ._native import Sheet

Warn = Callable[[str], None]

NO_POSITION = object()  # for a row of a frame, such as a comment or a total

_PLACES = [str(place) for place in range(_values.VALUES)]


def is_missing(value: Any) -> bool:
    """None, no text, or one of the ways in which NumPy and pandas mark an empty cell."""
    if isinstance(value, str):
        return not value
    is_nan = isinstance(value, numbers.Real) and value != value
    return is_nan or value is None or type(value).__name__ in ("NAType", "NaTType")


def _cell(value: Any) -> Any:
    """A number is text again, as in the file that it came from: there a 9 may be a card."""
    if type(value) is int:
        return str(value)
    if is_missing(value):
        return None
    return _values.as_text(value) if isinstance(value, float | int) or getattr(value, "ndim", 1) == 0 else value


def _quoted(cell: Any) -> str:
    return '""' if cell is None else '"' + " ".join(str(cell).replace('"', '""').splitlines()) + '"'


def _headings(frame: Any) -> list[str]:
    """As a file would have them. pandas names the columns that have none, or numbers them from 0."""
    names = [re.sub(r"^Unnamed: \d+$", "", _values.as_text(column)) for column in frame.columns]
    are_cards = frame.columns.name is not None or frame.columns.dtype.kind in "iuf" or "10" in names
    by_place = not are_cards and set(_PLACES) <= set(names)
    if by_place:
        return [f"counts.{name}" if name in _PLACES else name for name in names]
    # In a file, 1 to 10 could be a shoe.
    return ["A" if name == "1" and {*_PLACES[1:], "10"} <= set(names) else name for name in names]


def _frame_rows(name: str, frame: Any, keywords: Collection[str], warn: Warn) -> Iterator[Any]:
    """The reader of a batch's file says what the columns mean. But the cells under a keyword or `label` may hold any
    value, so it is told only which of them are filled."""
    headings = _headings(frame)
    keys = [heading.replace("-", "_") for heading in headings]
    own = {key: place for place, key in enumerate(keys) if key == "label" or key in keywords}
    columns = [list(map(_cell, _values.cells(frame.iloc[:, place]))) for place in range(len(keys))]

    def line(cells: tuple[Any, ...]) -> str:
        filled = sum(cell is not None for cell in cells)
        if filled == 1 and keys[0] != "label" and isinstance(cells[0], str) and cells[0].startswith("# "):
            return "# a comment"
        if filled == 0 and len(own) == len(keys):
            return ""
        return ",".join(
            _quoted("x" if key in own and cell is not None else cell) for key, cell in zip(keys, cells, strict=True)
        )

    header = [] if _values.is_default_index(frame.columns) else [",".join(map(_quoted, headings))]
    sheet = Sheet("\n".join([*header, *map(line, zip(*columns, strict=True))]).encode(errors="replace"), warn)
    read = sheet.next()
    for number, cells in enumerate(zip(*columns, strict=True), len(header) + 1):
        if read and read[0] < number:
            cause = read[1] if read[0] == 0 else f"they are no keywords of odds() or ranks, but {headings!r:.200}"
            raise InputError(f"{name}: the frame's columns cannot be read: {cause}")
        row: Any = None
        if read and read[0] == number:
            row, read = read[1], sheet.next()
        elif all(cell is None for cell in cells):
            # To leave it out would put the later answers beside the wrong rows.
            row = {} if len(own) == len(keys) else read and "the row is empty; fill it in, or drop it"
        if isinstance(row, str):
            row = InputError(row)
        elif row is not None:
            row |= {key: cells[place] for key, place in own.items() if cells[place] is not None or key not in row}
        yield NO_POSITION if row is None else row


def rows(name: str, shoes: Any, keywords: Collection[str], warn: Warn) -> Iterator[Any]:
    """A frame's row becomes a dict, its refusal, or NO_POSITION."""
    if _values.is_frame(shoes):
        if _values.is_default_index(shoes.columns) and len(shoes.columns) == _values.VALUES:
            return map(list, shoes.itertuples(index=False, name=None))
        return _frame_rows(name, shoes, keywords, warn)
    if not _values.is_list(shoes):
        raise _values.wrong_type(name, "an iterable of shoes, an array, a frame or a file", shoes)
    # Python's own numbers are read several times faster than NumPy's.
    return (shoe.tolist() if type(shoe).__name__ == "ndarray" else shoe for shoe in shoes)


def label_of(row: Mapping[Any, Any]) -> bytes | None:
    label = row.get("label")
    return None if is_missing(label) and not isinstance(label, str) else str(label).encode(errors="replace")


def listed(name: str, shoes: Any) -> list[list[Any]]:
    """Each shoe of a table's list, as its counts and its label."""

    def refuse(doubt: str) -> NoReturn:
        raise InputError(f"{name}: {doubt}; keep only the counts, and any names in a column called label")

    pairs = []
    for index, shoe in enumerate(_values.items(name, rows(name, shoes, ["counts"], refuse))):
        if isinstance(shoe, InputError):
            raise InputError(f"{name}[{index}]: {shoe}")
        if shoe is NO_POSITION:
            refuse(f"row {index} reads as no shoe")
        row = shoe if isinstance(shoe, Mapping) else {"counts": shoe}
        if set(row) - {"label"} != {"counts"}:
            raise InputError(f"{name}[{index}] must have only ten counts and a label, but has {list(row)!r:.200}")
        pairs.append([_values.by_value(f"{name}[{index}]", row["counts"]), label_of(row) or b""])
    return pairs
