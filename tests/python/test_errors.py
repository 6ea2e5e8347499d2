"""Errors and warnings speak of keywords, and no value gets past them."""

import collections
import inspect
import io
import itertools
import pickle
import re
import warnings
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy
import pandas
import pytest
import refait

from support import SMALL

TALLY = pandas.Series([10, 10, *range(1, 11)]).value_counts()
FLAG = re.compile(r"--[a-z]|@ in front|@FILE|standard input")


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: refait.odds(seen="Kh Zz"), ValueError, "^seen, column 4: 'Zz': not a card"),
        (lambda: refait.odds(seen="--packs"), refait.InputError, "'--packs'"),
        (lambda: refait.odds(seen="Kh", counts=SMALL), refait.InputError, "^counts cannot be used with seen"),
        (lambda: refait.odds(seen="RP DC"), refait.InputError, r'\(lang="fr"\)'),
        (lambda: refait.odds(sean="Kh"), TypeError, r"odds\(\) has no keyword 'sean'; did you mean 'seen'"),
        (lambda: refait.odds("Kh"), TypeError, "takes only keywords"),
        (lambda: refait.odds(joint="no"), TypeError, "joint must be True or False, not str"),
        (lambda: refait.odds(seen=5), TypeError, "seen must be a string, a list or a file, not int"),
        (lambda: refait.odds(lang=1), TypeError, "lang: this must be a word"),
        (lambda: refait.replay(["Kh"], ["zz"]), refait.InputError, "^<logs 2>, line 1"),
        (lambda: refait.table_build("t", from_=[SMALL, [-1] * 10]), refait.InputError, "^from_, item 2: .*negative"),
        (lambda: refait.odds(packs=True), TypeError, "packs: this must be a whole number, not true or false"),
        (lambda: refait.odds(packs=1.5), refait.InputError, "packs: '3/2' is not a whole number"),
        (lambda: refait.odds(packs=10**7), refait.LimitError, "^packs"),
        (lambda: refait.odds(max_memory=1000), refait.LimitError, r"the memory limit \(max_memory\)"),
        (lambda: refait.odds(log="missing.log"), OSError, "cannot read missing.log"),
        (lambda: refait.odds(log="a\0b"), refait.InputError, "null character"),
        (lambda: refait.odds(seen="@cards"), refait.InputError, "pathlib.Path"),
        (lambda: refait.odds(seen="a.txt"), refait.InputError, "pass it as a pathlib.Path"),
        (lambda: refait.odds(seen=collections.Counter(Kh=2)), TypeError, "not Counter"),
        (lambda: refait.odds(counts={"K": -1, "Q": 2}), refait.InputError, "count of 'K'"),
        (lambda: refait.odds(counts=pandas.DataFrame([SMALL])), TypeError, "not DataFrame"),
        (lambda: refait.odds(seen=["Kh", "#", "7s"]), refait.InputError, "seen, item 2: '#' is not a card"),
        (lambda: refait.odds(remaining=TALLY), refait.InputError, "may be counts"),
        (lambda: refait.odds(log=io.TextIOWrapper(io.BytesIO(b"\xff"), "utf-8")), refait.InputError, "binary mode"),
        (lambda: refait.odds(log=io.BufferedWriter(io.BytesIO())), refait.FileError, "cannot read the open file"),
        (lambda: refait.odds(seen=["10", "h"]), refait.InputError, "'h'"),
        (lambda: refait.odds(seen=itertools.repeat("K")), refait.LimitError, "1000000 items"),
        (refait.urn, refait.InputError, "^targets is required, or up_to for a grid"),
        (refait.replay, TypeError, "logs: give at least one"),
        (refait.table_info, TypeError, "needs its file"),
        (lambda: refait.table_build("t"), refait.InputError, "removed_up_to, left_up_to or from_"),
        (lambda: refait.simulate(records="r", cache="r"), refait.InputError, "'r' is both records and the cache"),
    ],
)
def test_an_error_names_its_cause_in_keywords(call, error, words):
    with pytest.raises(error, match=words) as caught:
        call()
    assert isinstance(caught.value, refait.Error)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_warning_points_to_the_call_and_quiet_stops_it():
    with pytest.warns(refait.RefaitWarning, match="the burn of 20") as caught:
        refait.odds(counts=SMALL, burn=20)
    assert caught[0].filename == __file__
    assert refait.odds(counts=SMALL, burn=20, quiet=True).outcome.void == 1


def test_no_help_names_a_flag():
    for name in refait.__all__:
        assert not FLAG.search(getattr(refait, name).__doc__), name


def odd_values():
    yield from (True, -1, 0, 2**63, -(10**5000), 10**300_000, 1e308, float("nan"), 1j, Fraction(-1, 3))
    yield from (Decimal("1e999999999"), Decimal("sNaN"), "", " ", "\0", "\ud800", "-", "@-", "%s{}", "9" * 300_000)
    yield from (b"\xff", [], [None], [[1]], [-1] * 10, [2**70] * 10, (1, 0), {1}, {1: None}, object(), Path("."))
    yield from (numpy.array(3), numpy.ones((2, 2)), numpy.float32("inf"), pandas.NA, io.BytesIO(b"\0\xff" * 9))


# Enough for each function to reach its work, which is small.
USUAL = {
    "batch": {"positions": [SMALL]},
    "urn": {"counts": SMALL, "targets": 3},
    "simulate": {"tailles": 1, "packs": 1, "last": 10, "count": [1] * 9 + [-2]},
    "audit": {"coups": 10, "counts": SMALL},
    "table_build": {"file": "built", "left_up_to": 1, "force": True},
    "table_merge": {"file": "merged", "force": True},
    **{name: {"file": "table"} for name in ("table_info", "table_verify", "table_export")},
    **{
        name: {"counts": SMALL}
        for name in ("odds", "prison", "compare", "track", "replay", "removal", "series", "check")
    },
}
FILES = {"compare": ["rules"], "replay": [["K"] * 3]}


@pytest.mark.parametrize("name", [name for name in refait.__all__ if name.islower() and name != "memoir"])
def test_any_value_of_any_keyword_gives_an_answer_or_one_of_our_errors(name):
    Path("rules").write_text("prisons = 1")
    refait.table_build("table", left_up_to=1)
    function = getattr(refait, name)
    refusals = 0
    for keyword, parameter in inspect.signature(function).parameters.items():
        for value in odd_values():
            files, keywords = FILES.get(name, []), dict(USUAL.get(name, {}))
            if name == "table_merge":
                files = [keywords.pop("file"), "table"]
            if parameter.kind == parameter.VAR_POSITIONAL:
                files = [*files[: name == "table_merge"], value]
            elif name == "table_merge" and keyword == "file":
                files[0] = value
            else:
                keywords[keyword] = value
            try:
                with warnings.catch_warnings(action="ignore"):
                    function(*files, **keywords)
            except refait.Error as error:
                assert type(error) is not refait.Error and not FLAG.search(str(error)), (keyword, error)
                refusals += 1
    assert refusals > 100
