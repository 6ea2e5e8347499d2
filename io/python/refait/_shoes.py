"""Many shoes in memory: the rows of a frame, and a table's list."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from . import _values
from ._errors import InputError

_VALUES = 10


def is_missing(value: object) -> bool:
    """None, or one of the ways in which NumPy and pandas mark an empty cell."""
    return value is None or type(value).__name__ == "NAType" or (isinstance(value, float) and math.isnan(value))


def _frame_rows(name: str, frame: Any) -> Iterator[dict[str, Any]]:
    names = [str(column).replace("-", "_") for column in frame.columns]
    if len(set(names)) < len(names):
        raise InputError(f"{name}: two columns of the frame have the same name")
    counted = next((labels for labels in _values.value_labels(_VALUES) if set(labels) <= set(names)), [])
    if counted and "counts" in names:
        raise InputError(f"{name}: the frame has ten columns of counts, and also the column counts")
    for cells in frame.itertuples(index=False, name=None):
        row = dict(zip(names, cells, strict=True))
        if counted:
            row["counts"] = [row.pop(label) for label in counted]
        yield row


def rows(name: str, shoes: Any) -> Iterator[Any]:
    """A frame's row becomes a dict, with any ten columns of counts under `counts`."""
    if _values.is_frame(shoes):
        return _frame_rows(name, shoes)
    if not _values.is_list(shoes):
        raise _values.wrong_type(name, "an iterable of shoes, an array, a frame or a file", shoes)
    # Python's own numbers are read several times faster than NumPy's.
    return (shoe.tolist() if type(shoe).__name__ == "ndarray" else shoe for shoe in shoes)


def label_of(row: Mapping[Any, Any]) -> bytes | None:
    return None if is_missing(row.get("label")) else str(row["label"]).encode(errors="replace")


def listed(name: str, shoes: Any) -> list[list[Any]]:
    """Each shoe of a table's list, as its counts and its label."""
    pairs = []
    for index, shoe in enumerate(_values.items(name, rows(name, shoes))):
        row = shoe if isinstance(shoe, Mapping) else {"counts": shoe}
        if set(row) - {"label"} != {"counts"}:
            raise InputError(f"{name}[{index}] must have only ten counts and a label, but has {list(row)!r:.200}")
        pairs.append([_values.by_value(f"{name}[{index}]", row["counts"]), label_of(row) or b""])
    return pairs
