"""Nested results as rows and columns, for frames and for display alike."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ._native import LOWEST_TOTAL

Row = dict[str, Any]

LENGTHS = ("lengths.noir", "lengths.rouge", "lengths.coup")

# What each index of a list counts, with its labels; and what the list's numbers are.
Axes = tuple[list[tuple[str, range]], str]

_TOTALS = range(LOWEST_TOTAL, sys.maxsize)
_FROM_0 = range(sys.maxsize)
_CARDS = ("card", range(1, sys.maxsize))

# By the end of a list's path.
_AXES: dict[str, Axes] = {
    "joint": ([("noir", _TOTALS), ("rouge", _TOTALS)], "probability"),
    "grid": ([("target", _FROM_0), ("second_target", _FROM_0)], "probability"),
    **dict.fromkeys(["totals.noir", "totals.rouge"], ([("total", _TOTALS)], "probability")),
    "named_tie": ([("total", _TOTALS)], "value"),
    "black_chance": ([_CARDS], "probability"),
    "leads": ([_CARDS], "value"),
    **dict.fromkeys(["tags.black", "tags.red"], ([_CARDS], "tag")),
}
NO_AXES: Axes = ([], "value")

# Likewise for a mapping: what its keys are, and what its numbers are.
_KEYS = {
    "outcome": ("outcome", "probability"),
    "bets": ("bet", "value"),
    "side_bets": ("bet", "value"),
    **dict.fromkeys(LENGTHS, ("cards", "probability")),
}


_LAWS_BY_ROW = ("totals", "lengths")


def _ending(path: str, known: Iterable[str]) -> str | None:
    return next((end for end in known if f".{path}".endswith(f".{end}")), None)


def axes_at(path: str) -> Axes:
    return _AXES.get(_ending(path, _AXES) or "", NO_AXES)


def axes_of(items: list[Any], path: str) -> Axes:
    """A listing knows its own, since it may be a row or a slice of another."""
    return getattr(items, "_axes", None) or axes_at(path)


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


def _list_rows(items: list[Any], named_axes: list[tuple[str, range]], name: str, depth: int = 0) -> Iterator[Row]:
    axis, labels = named_axes[depth] if depth < len(named_axes) else ("index" + "_" * depth, _FROM_0)
    for index, item in zip(labels, items, strict=False):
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
        yield from _list_rows(value, *axes_of(value, path))
    elif _ending(path, _LAWS_BY_ROW):
        for key, law in value.items():
            yield from ({"row": key, **row} for row in rows(law, f"{path}.{key}"))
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
