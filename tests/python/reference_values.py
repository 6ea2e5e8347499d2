"""Checks the installed package against data/reference, with nothing but Python. Usage: reference_values.py FOLDER"""

import json
import sys
from fractions import Fraction
from pathlib import Path

import refait


def keywords(case):
    names, values = case["args"][::2], case["args"][1::2]
    return {"no_cache": True, "quiet": True} | {name[2:]: value for name, value in zip(names, values, strict=True)}


def pairs(got, expected):
    if isinstance(expected, dict):
        for name, item in expected.items():
            yield from pairs(got[name], item)
    elif isinstance(expected, list):
        for both in zip(got, expected, strict=True):
            yield from pairs(*both)
    else:
        yield got, Fraction(expected)


def all_pairs(folder):
    def cases(name):
        return json.loads((Path(folder) / name).read_text(encoding="utf-8"))

    for case in cases("coups.json"):
        yield from pairs(
            refait.odds(**keywords(case), joint=True), {name: case[name] for name in ("outcome", "bets", "joint")}
        )
    for case in cases("urns.json"):
        yield from pairs(refait.urn(**keywords(case)).probability, case["probability"])
    for case in cases("series.json"):
        terms = refait.series(**keywords(case), order=len(case["terms"])).terms
        yield from pairs([term.term for term in terms], case["terms"])
    rules = cases("rules.json")
    for case in rules["reports"]:
        odds = refait.odds(**keywords(case), any_tie_pays=8, named_tie_pays=39, lengths=True)
        yield from pairs(odds.side_bets.any_tie.ev, case["any_tie_pays_8"])
        yield from pairs([bet.ev for bet in odds.side_bets.named_tie], case["named_tie_pays_39"])
        yield from pairs(odds.lengths.coup, case["coup_cards"])
    for case in rules["prisons"]:
        for prisons, worth in case["noir_worth"].items():
            yield from pairs(refait.prison(**keywords(case), prisons=prisons).bets.noir.worth, worth)
    for case in rules["grids"]:
        yield from pairs(refait.urn(**keywords(case), up_to=[case["up_to"]] * 2).grid, case["hit"])


def check(folder):
    found = list(all_pairs(folder))
    assert len(found) > 3000
    assert all(type(got) is Fraction and got == expected for got, expected in found)
    return len(found)


if __name__ == "__main__":
    print(check(sys.argv[1]), "reference values are right")
