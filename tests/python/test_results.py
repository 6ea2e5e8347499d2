"""How results are read, shown, pickled and turned into frames."""

import copy
import html
import io
import pickle
import re
import subprocess
from fractions import Fraction

import pytest
import refait

from support import PROGRAM, SAMPLE_LOG, SMALL, python
from test_answers import CASES, copy_files


def parts(value):
    """The value and all that is in it; of a list, only the ends."""
    if isinstance(value, refait.Result | refait.Listing):
        yield value
        for item in value.values() if isinstance(value, refait.Result) else [*value[:1], *value[-1:]]:
            yield from parts(item)


@pytest.mark.parametrize("command", CASES)
def test_every_part_is_shown_pickled_and_framed(command):
    copy_files()
    for part in parts(CASES[command]()):
        text = repr(part)
        assert 0 < len(text.splitlines()) < 200
        assert "object at" not in text and "Fraction(" not in text and not re.search("--[a-z]", text)
        assert part._repr_html_().startswith("<div><")
        for twin in (pickle.loads(pickle.dumps(part)), copy.deepcopy(part)):
            assert (type(twin), twin, repr(twin)) == (type(part), part, text)
        cells = part.to_frame().to_numpy().flatten()
        assert not any(isinstance(cell, Fraction | list | refait.Result) for cell in cells)


def test_a_result_reads_like_the_programs_text():
    assert str(refait.odds(seen="Kh", joint=True)) + "\n" == subprocess.check_output(
        [PROGRAM, "odds", "--seen", "Kh", "--joint"], text=True
    )
    assert "16/45" in repr(refait.odds(remaining="Tr*8 Ab*2", exact=True))
    assert repr(refait.odds(remaining="Tr*8 Ab*2").outcome).splitlines()[4].split() == ["refait", "0.355555556"]


def test_a_long_result_is_cut_short_only_in_its_repr():
    series = refait.series(counts=[1, 1], targets=2, order=300)
    assert len(repr(series).splitlines()) < 160 < 300 < len(str(series).splitlines())


def test_a_fraction_past_the_range_of_floats_is_shown_and_framed():
    huge = refait.Listing([Fraction(-(10**5000), 3)])
    assert "-3.33333333e+4999" in repr(huge)
    assert huge.to_frame()["value"].tolist() == [float("-inf")]


def test_fields_are_attributes_and_items():
    odds = refait.odds(counts=SMALL, lengths=True)
    assert isinstance(odds, refait.Odds)
    assert odds["bets"]["couleur"].ev == odds.to_dict()["bets"]["couleur"]["ev"]
    assert sum(odds.outcome.values()) == 1
    assert refait.odds(counts=SMALL, lengths=True) == odds != refait.odds(counts=SMALL, lengths=True, burn=1)
    assert sum(chance for cards, chance in odds.lengths.coup.items() if cards < 12) == 1 - odds.outcome.void
    assert {"outcome", "to_frame"} <= set(dir(odds))
    with pytest.raises(AttributeError, match="no field 'joint' here; the fields are: shoe, rows"):
        _ = odds.joint
    with pytest.raises(AttributeError):
        odds.outcome = None
    assert refait.simulate(tailles=1, no_solve=True, count=[1] * 9 + [-2], ramp={3: 1}).count.ramp.steps[0].from_ == 3


def test_frames_are_tidy():
    odds = refait.odds(counts=SMALL, joint=True, lengths=True, any_tie_pays=8, named_tie_pays=39)
    joint = odds.joint.to_frame(exact=True)
    assert list(joint.columns) == ["noir", "rouge", "probability"]
    assert joint.query("noir == 33 and rouge == 40").probability.item() == odds.joint[2][9] > 0
    assert odds.bets.to_frame().set_index("bet").ev["inverse"] == float(odds.bets.inverse.ev)
    assert odds.side_bets.to_frame().bet.tolist() == ["any_tie", *(f"named_tie_{total}" for total in range(31, 41))]
    assert list(odds.lengths.coup.to_frame().columns) == ["cards", "probability"]
    assert odds.to_frame()["outcome.refait"].tolist() == [float(odds.outcome.refait)]
    assert odds.joint[1][5:].to_frame(exact=True).iloc[0].to_dict() == {"rouge": 36, "probability": odds.joint[1][5]}
    assert odds.joint[::-2].to_frame().noir.unique().tolist() == [40, 38, 36, 34, 32]
    assert repr(odds.joint[2:4]).splitlines()[2].split()[0] == "33"
    assert list(odds.totals.to_frame().columns) == ["row", "total", "probability"]
    assert odds.lengths.to_frame().row.unique().tolist() == ["noir", "rouge", "coup"]
    grid = refait.urn(up_to=[3, 2])
    assert grid.to_frame(exact=True).iloc[-2].tolist() == [3, 1, grid.grid[3][1]]
    replay = refait.replay(SAMPLE_LOG)
    assert replay.to_frame().coup.tolist() == list(range(1, replay.summary.coups + 1))
    assert replay.coups[2:4].to_frame().coup.tolist() == [3, 4]


def test_a_users_text_stays_text():
    name = "<b>$x$ & 007"
    rules = "".join(f'[[side-bets."{bet}"]]\nmargin = 1\npays = 3\n' for bet in (name, "007", "items"))
    odds = refait.odds(counts=SMALL, rules=io.StringIO(rules))
    assert odds.side_bets[name] == odds.side_bets["007"] == odds.side_bets["items"]
    for shown in (odds, odds.side_bets, refait.batch([{"counts": SMALL, "label": name}])):
        page = shown._repr_html_()
        assert "<b>" not in page and "$x$" not in page
        assert name in html.unescape(re.sub("</?span>", "", page))
    assert "\x1b" not in repr(refait.batch([{"counts": SMALL, "label": "\x1b[2J"}]))


def test_numpy_and_pandas_are_optional():
    output = python("""
        import sys
        sys.modules["numpy"] = sys.modules["pandas"] = None
        import refait
        odds = refait.batch([[4] * 10])
        repr(odds), odds._repr_html_()
        for use in (odds.to_frame, lambda: refait.batch([], arrays=True)):
            try:
                use()
            except ImportError as error:
                print(error)
    """)
    assert re.findall("pip install (.*)", output) == ["pandas", "numpy"]
