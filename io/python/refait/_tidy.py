"""Nested results as rows and columns, for frames and for display alike."""

from collections.abc import Iterator, Mapping
from typing import Any

from ._native import LOWEST_TOTAL

Row = dict[str, Any]

LENGTHS = ("lengths.noir", "lengths.rouge", "lengths.coup")

# By the end of a list's path: what each of its indices counts and from where, and what its numbers are.
_AXES: dict[str, tuple[list[tuple[str, int]], str]] = {
    "joint": ([("noir", LOWEST_TOTAL), ("rouge", LOWEST_TOTAL)], "probability"),
    "grid": ([("target", 0), ("second_target", 0)], "probability"),
    "totals.noir": ([("total", LOWEST_TOTAL)], "probability"),
    "totals.rouge": ([("total", LOWEST_TOTAL)], "probability"),
    "named_tie": ([("total", LOWEST_TOTAL)], "value"),
    "black_chance": ([("card", 1)], "probability"),
    "leads": ([("card", 1)], "value"),
    "tags.black": ([("card", 1)], "tag"),
    "tags.red": ([("card", 1)], "tag"),
}

# Likewise for a mapping: what its keys are, and what its numbers are.
_KEYS = {
    "outcome": ("outcome", "probability"),
    "bets": ("bet", "value"),
    "side_bets": ("bet", "value"),
    **dict.fromkeys(LENGTHS, ("cards", "probability")),
}


def _ending(path: str, known: Mapping[str, object]) -> str | None:
    return next((end for end in known if f".{path}".endswith(f".{end}")), None)


def axes(path: str) -> tuple[list[tuple[str, int]], str]:
    return _AXES.get(_ending(path, _AXES) or "", ([], "value"))


def leaves(value: Any, name: str = "") -> Iterator[tuple[str, Any]]:
    """Named as the program's CSV names them. The cards of a row are one leaf."""
    if isinstance(value, list) and name.endswith("cards") and all(isinstance(item, str) for item in value):
        yield name, " ".join(value)
    elif isinstance(value, Mapping | list):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from leaves(item, f"{name}.{key}" if name else str(key))
    else:
        yield name, value


def _cells(item: Any, name: str) -> Row:
    return dict(leaves(item, "" if isinstance(item, Mapping) else name))


def _list_rows(items: list[Any], named_axes: list[tuple[str, int]], name: str, depth: int = 0) -> Iterator[Row]:
    axis, first = named_axes[depth] if depth < len(named_axes) else ("index" + "_" * depth, 0)
    for index, item in enumerate(items, first):
        if isinstance(item, list):
            yield from ({axis: index, **row} for row in _list_rows(item, named_axes, name, depth + 1))
        elif isinstance(item, Mapping) and not named_axes:
            yield _cells(item, name)
        else:
            yield {axis: index, **_cells(item, name)}


def is_keyed(value: Mapping[Any, Any], path: str) -> bool:
    """Whether its fields are several things of one kind, such as the bets, rather than the fields of one thing."""
    kinds = {tuple(item) if isinstance(item, Mapping) else None for item in value.values()}
    return _ending(path, _KEYS) is not None or (len(value) > 1 and len(kinds) == 1 and None not in kinds)


def rows(value: Mapping[Any, Any] | list[Any], path: str) -> Iterator[Row]:
    if isinstance(value, list):
        yield from _list_rows(value, *axes(path))
    elif is_keyed(value, path):
        key_name, name = _KEYS.get(_ending(path, _KEYS) or "", ("name", "value"))
        for key, item in value.items():
            if key == "named_tie" and isinstance(item, list):
                yield from (
                    {key_name: f"{key}_{total}", **_cells(bet, name)} for total, bet in enumerate(item, LOWEST_TOTAL)
                )
            else:
                yield {key_name: key, **_cells(item, name)}
    else:
        yield dict(leaves(value))
