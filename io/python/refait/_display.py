"""Results as text and as HTML: the program's own report where there is one, and otherwise tables of the fields."""

import decimal
import html
import itertools
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from . import _frames, _tidy

Cell = tuple[str, bool]  # its text, and whether it is a number
Lines = list[tuple[bool, list[Cell]]]  # each with whether it is a table's row
Table = list[list[Cell]]
Block = str | Table

_MOST_ROWS = 20
_MOST_COLUMNS = 11
_MOST_LINES = 150
_GAP = "…"

# A table of many records leaves these out, to have room for the rest.
_MINOR_FIELDS = {"shoe", "rows", "stats", "insured_ev", "variance", "ev_per_decided_coup", "file", "line"}

# The program writes these lists as it goes, so its report has no text for them.
_STREAMED = ("law", "coups")

_ROUNDING = decimal.Context(
    prec=9, rounding=decimal.ROUND_HALF_EVEN, Emin=decimal.MIN_EMIN, Emax=decimal.MAX_EMAX, traps=[]
)


def _cell(value: object) -> Cell:
    if isinstance(value, Fraction):
        # Neither str() nor float() can take every Fraction.
        return f"{_ROUNDING.divide(value.numerator, value.denominator):g}", True
    if isinstance(value, float):
        return f"{value:.9g}", True
    text = "" if value is None else str(value)
    return text if text.isprintable() else repr(text), type(value) is int


def _ends(count: int, most: int) -> list[int | None]:
    """Which of so many things to show, with None for the gap."""
    return [*range(count)] if count <= most else [*range(most // 2), None, *range(count - most // 2, count)]


def _table(rows: list[_tidy.Row | None], count: int) -> list[Block]:
    names = list(dict.fromkeys(name for row in rows for name in row or ()))
    shown = names
    if len(names) > _MOST_COLUMNS:
        major = [name for name in names if _MINOR_FIELDS.isdisjoint(name.split(".")) and not name.startswith("counts.")]
        figures = [name for name in major or names if name not in ("label", "error")]
        shown = ["label"] * ("label" in names) + figures[:_MOST_COLUMNS] + ["error"] * ("error" in names)
    table = [[_cell(row.get(name) if row else _GAP) for name in shown] for row in rows]
    blocks: list[Block] = [[[(name, False) for name in shown], *table]]
    if None in rows or len(shown) < len(names):
        blocks.append(f"to_frame() has all {count} rows." if None in rows else "to_frame() has every column.")
    return blocks


def _matrix(lines: list[list[Any]], path: str) -> list[Block]:
    (down, top), (across, left) = _tidy.axes_of(lines, path)[0]
    columns = _ends(len(lines[0]), _MOST_COLUMNS)
    table = [[_cell(""), *(_cell(_GAP if column is None else left[column]) for column in columns)]]
    for row in _ends(len(lines), _MOST_ROWS):
        cells = (_GAP if row is None or column is None else lines[row][column] for column in columns)
        table.append([_cell(_GAP if row is None else top[row]), *map(_cell, cells)])
    return [f"{down} down, {across} across", table]


def _list(items: list[Any], path: str) -> list[Block]:
    named_axes = _tidy.axes_of(items, path)[0]
    if not items:
        return ["(none)"]
    if len(named_axes) == 2 and isinstance(items[0], list):
        return _matrix(items, path)
    shown = _ends(len(items), _MOST_ROWS)
    if isinstance(items[0], Mapping) and not named_axes:
        return _table([None if row is None else _record(items[row]) for row in shown], len(items))
    rows = list(_tidy.rows(items, path))
    return _table([None if row is None else rows[row] for row in _ends(len(rows), _MOST_ROWS)], len(rows))


def _is_short(value: object) -> bool:
    return not isinstance(value, Mapping) and (not isinstance(value, list) or type(value) is list)


def _short(value: object) -> object:
    return " ".join(_cell(item)[0] for item in value) if type(value) is list else value


def _record(record: Mapping[Any, Any]) -> _tidy.Row:
    return dict(_tidy.leaves({name: _short(item) for name, item in record.items()}))


def of_data(value: Mapping[Any, Any] | list[Any], path: str) -> list[Block]:
    if isinstance(value, list):
        return _list(value, path)
    if not value:
        return ["(none)"]
    if _frames.holds_arrays(value):
        arrays = dict(_tidy.leaves(value))
        return ["Arrays, with their shapes", [[_cell(name), _cell(array.shape)] for name, array in arrays.items()]]
    if _tidy.is_keyed(value, path):
        rows: list[_tidy.Row | None] = list(_tidy.rows(value, path))
        return _table(rows, len(rows))
    short = [[_cell(name), (_cell(_short(item))[0], False)] for name, item in value.items() if _is_short(item)]
    blocks: list[Block] = [short] if short else []
    for name, item in value.items():
        if not _is_short(item) and item and name != "stats":
            inner = f"{path}.{name}" if path else str(name)
            blocks += [*([""] if blocks else []), inner, *of_data(item, inner)]
    return blocks


def of_report(value: Mapping[Any, Any], lines: Lines) -> list[Block]:
    blocks: list[Block] = []
    first = next(iter(value))
    if first in _STREAMED and isinstance(value[first], list):
        blocks += [*_list(value[first], first), ""]
    for is_table, group in itertools.groupby(lines, key=lambda line: line[0]):
        if is_table:
            blocks.append([cells for _, cells in group])
        else:
            blocks += ["".join(text for text, _ in cells) for _, cells in group]
    return blocks


def shortened(blocks: list[Block]) -> list[Block]:
    room = _MOST_LINES
    for index, block in enumerate(blocks):
        size = 1 if isinstance(block, str) else len(block)
        if size > room:
            start = [] if isinstance(block, str) or not room else [block[:room]]
            return [*blocks[:index], *start, f"{_GAP} print() shows the rest."]
        room -= size
    return blocks


def _columns(table: Table) -> list[tuple[int, bool]]:
    """The width of each, and whether it holds a number."""
    columns = itertools.zip_longest(*table, fillvalue=("", False))
    return [(max(len(text) for text, _ in cells), any(is_number for _, is_number in cells)) for cells in columns]


def as_text(blocks: list[Block]) -> str:
    lines: list[str] = []
    for block in blocks:
        if isinstance(block, str):
            lines.append(block)
            continue
        columns = _columns(block)
        for row in block:
            cells = zip(row, columns, strict=False)
            lines.append(
                "".join(f"  {text:{'>' if right else '<'}{width}}" for (text, _), (width, right) in cells).rstrip()
            )
    return "\n".join(lines).strip("\n")


def _escaped(text: str) -> str:
    # A notebook reads what stands between two dollar signs as mathematics, unless a tag comes between them.
    return html.escape(text).replace("$", "<span>$</span>")


def as_html(blocks: list[Block]) -> str:
    parts: list[str] = []
    for block in blocks:
        if isinstance(block, str):
            parts += [f"<p>{_escaped(block)}</p>"] if block else []
            continue
        sides = ["right" if right else "left" for _, right in _columns(block)]
        parts.append("<table>")
        for row in block:
            cells = (
                f'<td style="text-align: {side}">{_escaped(text)}</td>'
                for (text, _), side in zip(row, sides, strict=False)
            )
            parts.append(f"<tr>{''.join(cells)}</tr>")
        parts.append("</table>")
    return "<div>" + "\n".join(parts) + "</div>"
