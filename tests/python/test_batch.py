import io
import itertools
import json
from fractions import Fraction
from pathlib import Path

import numpy
import pandas
import pytest
import refait

from support import SMALL, comparable, program_lines

SHOES = numpy.random.default_rng(1).integers(0, 4, size=(40, 10))
POSITIONS = [{"seen": "Kh 7s", "noir": "9h", "label": "first"}, {"counts": SMALL, "joint": True, "any_tie_pays": 8}, {}]


def test_each_answer_is_that_of_odds():
    expected = comparable([refait.odds(counts=shoe, premium=0.02) for shoe in SHOES])
    Path("shoes.csv").write_text("\n".join(",".join(map(str, shoe)) for shoe in SHOES))
    named = pandas.DataFrame(SHOES, columns=["A", *range(2, 11)])
    for shoes in (
        SHOES,
        SHOES.astype(float),
        map(tuple, SHOES),
        pandas.DataFrame(SHOES),
        named.iloc[:, ::-1],
        "shoes.csv",
    ):
        assert comparable(refait.batch(shoes, premium=0.02, threads=3)) == expected


@pytest.mark.parametrize("approximate", [False, True])
def test_dicts_equal_the_programs_lines(approximate):
    lines = "\n".join(map(json.dumps, POSITIONS))
    expected = comparable(program_lines("batch --packs 2 --no-cache" + " --approximate" * approximate, lines))
    for positions in (POSITIONS, io.StringIO(lines)):
        assert comparable(refait.batch(positions, packs=2, approximate=approximate, no_cache=True)) == expected


def test_a_position_may_turn_off_what_the_batch_turns_on():
    assert ["joint" in odds for odds in refait.batch([{"joint": False}, {"joint": None}], packs=1, joint=True)] == [
        False,
        True,
    ]


def test_arrays_hold_the_nearest_doubles_or_come_with_a_bound():
    exact = refait.batch(SHOES, joint=True, named_tie_pays=39)
    arrays = refait.batch(SHOES, joint=True, named_tie_pays=39, arrays=True)
    assert arrays.shoe.counts.tolist() == SHOES.tolist()
    assert arrays.joint.tolist() == [[list(map(float, row)) for row in odds.joint] for odds in exact]
    assert arrays.side_bets.named_tie.ev[:, 3].tolist() == [float(odds.side_bets.named_tie[3].ev) for odds in exact]
    assert arrays.to_frame()["joint.2.5"].equals(exact.to_frame()["joint.2.5"])
    rough = refait.batch(SHOES, approximate=True, arrays=True, no_cache=True)
    for odds, value, bound in zip(exact, rough.bets.couleur.ev, rough.error_bound, strict=True):
        assert abs(Fraction(value) - odds.bets.couleur.ev) <= bound < 1e-9


def test_a_field_that_only_some_positions_have_is_nan_for_the_others():
    arrays = refait.batch(POSITIONS, packs=1, arrays=True)
    assert numpy.isnan(arrays.side_bets.any_tie.ev).tolist() == [True, False, True]
    assert arrays.label.tolist() == ["first", None, None]


def test_an_empty_batch_has_every_column():
    with pytest.warns(refait.RefaitWarning, match="no position"):
        assert refait.batch([]) == []
    assert refait.batch(SHOES[:0], arrays=True, joint=True, quiet=True).joint.shape == (0, 10, 10)


def test_a_refused_position_is_named_by_its_index():
    positions = [SMALL, {"seen": "Zz"}, SMALL]
    with pytest.raises(refait.InputError, match=r"^positions\[1\]: seen, column 1: 'Zz'"):
        refait.batch(positions)
    with pytest.raises(refait.InputError, match=r"^positions\[1\]: seen"):
        refait.batch(pandas.DataFrame({"seen": ["Kh", "Zz"]}))
    with pytest.raises(refait.LimitError, match=r"^positions\[0\]: .*max_memory"):
        refait.batch([{}], max_memory=1000)
    with pytest.warns(refait.RefaitWarning, match=r"1 of 3 .* positions\[1\]: seen"):
        kept = refait.batch(positions, errors="keep")
    assert ["error" in odds for odds in kept] == [False, True, False]
    assert kept[1].error.startswith("seen, column 1")
    arrays = refait.batch(positions, errors="keep", arrays=True, quiet=True)
    assert numpy.isnan(arrays.outcome.refait).tolist() == [False, True, False]
    assert arrays.error.tolist() == [None, kept[1].error, None]


@pytest.mark.parametrize(
    ("positions", "words"),
    [
        (SMALL, r"positions\[0\]: a position must be ten counts"),
        (["Kh 7s"], r'positions\[0\]: .*"seen"'),
        ({"seen": "Kh"}, "positions must be an iterable"),
        ([SMALL, SMALL[1:]], r"positions\[1\]: counts"),
        ([[1.5] * 10], "whole number"),
        (numpy.ones((2, 2, 10)), "must be a number"),
        ([{"sean": "Kh"}], "did you mean 'seen'"),
        ([{"plot": "a.svg"}], r"positions\[0\].*'plot'"),
        ([{"seen": "@file"}], "allow_files=True"),
        (pandas.DataFrame({"seen": ["@file"]}), "allow_files=True"),
        (pandas.DataFrame({"sen": ["Kh"]}), "columns cannot be read.*'sen'"),
        (pandas.DataFrame([SMALL, [numpy.nan] * 10]), r"positions\[1\].* not nan"),
        (pandas.DataFrame({"remaining": ["Kh", None]}), r"positions\[1\]: .* has no shoe"),
        ([pandas.Series(SMALL).sort_values()], "no value of card"),
    ],
)
def test_what_is_no_position_is_refused(positions, words):
    with pytest.raises(refait.InputError, match=words):
        refait.batch(positions)


def test_a_position_that_python_refuses_is_kept_in_its_place():
    positions = [SMALL, [1.5] * 10, {"sean": "Kh", "label": "a\nb"}, SMALL]
    with pytest.warns(
        refait.RefaitWarning, match=r"2 of 4 positions .* positions\[1\]: counts, item 1: .* whole number"
    ):
        kept = refait.batch(positions, errors="keep")
    assert kept[0] == kept[3] == refait.odds(counts=SMALL)
    assert (kept[2].label, "'sean'" in kept[2].error) == ("a\nb", True)


def test_a_frame_equals_its_records():
    frame = pandas.DataFrame({"remaining": ["K", None], "packs": [None, 1], "label": ["one left", None]})
    for positions in (frame, frame.to_dict("records")):
        assert [odds.shoe.cards for odds in refait.batch(positions)] == [1, 52]
    labelled = pandas.DataFrame([SMALL]).assign(label='a, "b"')
    assert refait.batch(labelled)[0].shoe.counts == SMALL
    refait.table_build("list", from_=labelled)
    assert [(row.label, row.counts) for row in refait.table_export("list")] == [('a, "b"', SMALL)]


def test_no_label_drops_a_listed_shoe():
    refait.table_build("list", from_=[{"counts": SMALL, "label": label} for label in ("a ", "# 1", "Total")])
    assert [row.label for row in refait.table_export("list")] == ["a", "# 1", "Total"]


def test_lengths_in_arrays_are_in_order_and_add_up():
    lengths = refait.batch([[4] * 9 + [0], [0] * 9 + [8]], lengths=True, arrays=True).lengths.noir
    assert list(lengths) == sorted(lengths)
    assert sum(lengths.values()).tolist() == pytest.approx([1, 1])


def test_the_answers_stay_within_the_memory_limit():
    with pytest.raises(refait.LimitError, match="max_memory"):
        refait.batch(itertools.repeat([1] * 10, 2000), max_memory="8MB", threads=1)
    assert (
        len(refait.batch(itertools.repeat([1] * 10, 2000), max_memory="8MB", threads=1, arrays=True).outcome.tie)
        == 2000
    )
