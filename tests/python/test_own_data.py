"""A user's own Series, frames and files mean what they say, or are refused."""

import collections
import io
import json
import multiprocessing
import pickle
import resource
import subprocess
from fractions import Fraction
from pathlib import Path

import numpy
import pandas
import pytest
import refait

from support import PROGRAM, SAMPLE_LOG, SMALL, comparable, python

RANKS = "A,2,3,4,5,6,7,8,9,10"
ROW = ",".join(map(str, SMALL))
CARDS = [value for value, count in enumerate(SMALL, 1) for _ in range(count)]


def tallies(cards):
    series = pandas.Series(cards)
    yield series.value_counts()
    yield series.value_counts().sort_index()
    yield series.groupby(series).size()
    yield pandas.Series(collections.Counter(reversed(cards)))
    yield collections.Counter(cards)


def test_labels_of_counts_are_heeded():
    for cards in (CARDS, list(map(float, CARDS)), ["A", "A", "2", 4, 9, "T", "J", "Q", "K", "K", 10]):
        for counts in tallies(cards if cards[0] != "A" else list(map(str, cards))):
            assert refait.odds(counts=counts).shoe.counts == SMALL
    assert refait.odds(counts={2: 5}).shoe.counts == [0, 5] + [0] * 8
    assert refait.urn(counts={3: 1, 1: 2}, targets=2).shoe.counts == [2, 0, 1]
    assert refait.urn(counts=pandas.Series([2, 0, 1]), targets=2).shoe.counts == [2, 0, 1]


@pytest.mark.parametrize("worth", [5, 10])
def test_cards_worth_nothing_are_refused(worth):
    cards = [*range(worth), 1]
    for counts in (*tallies(cards), pandas.Series(cards).value_counts().reindex(range(worth))):
        with pytest.raises(refait.InputError, match="'0' is no value of card"):
            refait.urn(counts=counts, targets=3)
    with pytest.raises(refait.InputError, match="columns cannot be read"):
        refait.batch(pandas.crosstab(numpy.zeros(len(cards)), numpy.array(cards)))


def test_a_crosstab_of_cards_is_a_list_of_shoes():
    frame = pandas.crosstab(numpy.zeros(11), numpy.array([*range(1, 11), 10]))
    refait.table_build("list", from_=frame)
    assert refait.batch(frame)[0].shoe.counts == refait.table_export("list")[0].counts == [1] * 9 + [2]


def test_no_label_drops_a_row_of_a_frame():
    labels = ["# 1", "Total", "a\nb", "Media"]
    frame = pandas.DataFrame([SMALL] * 4, columns=RANKS.split(",")).assign(label=labels)
    refait.table_build("list", from_=frame)
    for positions in (frame, refait.table_export("list").to_frame(), pandas.DataFrame({"label": labels, "seen": None})):
        assert [odds.label for odds in refait.batch(positions)] == labels


@pytest.mark.parametrize("kind", ["float16", "float32", "Float32", "float64"])
def test_a_narrow_float_is_the_decimal_that_it_prints_as(kind):
    frame = pandas.DataFrame({"packs": [1, 1], "premium": [0.01, None]}).astype(kind)
    answers = [*refait.batch(frame, premium="1%"), refait.odds(packs=1, premium=frame.premium[0])]
    assert {odds.insurance.premium for odds in answers} == {Fraction(1, 100)}
    tags = pandas.Series([0.1] * 9 + [-0.2], dtype=kind)
    assert refait.simulate(tailles=1, packs=1, no_solve=True, count=tags).count.tags.black[0] == Fraction(1, 10)
    assert refait.urn(counts=[numpy.float16(4112)], targets=1).shoe.cards == 4112


@pytest.mark.parametrize(
    "text",
    [
        "name,seen,noir,burn,joint\nfresh,,,,\nmid-coup,Kh 7s,9,2,false\n3,10,,,0\n",
        ",Seen,Any Tie Pays,notes\n0,Kh,7.5,late\n1,,8,\n",
        f"name,{RANKS},burn\na,{ROW},\nb,24.0,{ROW[2:]},1\n,,,,,,,,,,,\n",
        f"date,{RANKS}\n2024-01-02,{ROW}\n",
        f"name,{RANKS},remaining\na,{ROW},\nb,,,,,,,,,,,K*8\n",
        "Ace,2,3,4,5,6,7,8,9,10,J,Q,K\n1,1,1,1,1,1,1,1,1,1,2,2,2\n",
        "date,seen\n2024-01-02,Kh\n2024-01-03,\n",
        f"name,{RANKS}\na,{ROW}\nTotal,{ROW}\n",
        "Tonight,,\nname,seen,noir\na,Kh,9\n",
        "seen,noir\nKh,\n# a comment\n7s,9h\n",
    ],
)
def test_a_frame_is_read_as_its_file_is(text):
    Path("a.csv").write_text(text)
    expected = refait.batch("a.csv", packs=1, quiet=True)
    assert comparable(refait.batch(pandas.read_csv("a.csv"), packs=1, quiet=True)) == comparable(expected)


def test_a_frames_cells_may_hold_any_value():
    Path("a.log").write_text("Kh")
    frame = pandas.DataFrame({"counts": [SMALL, None], "log": [None, Path("a.log")], "note": [[1], "a\nb"]})
    assert refait.batch(frame, packs=1) == [refait.odds(counts=SMALL), refait.odds(packs=1, log="a.log")]


def test_a_tables_export_is_a_batch():
    refait.table_build("t", removed_up_to=1, packs=1, joint=True)
    rows = refait.table_export("t")
    for frame in (rows.to_frame(), rows.to_frame(exact=True), refait.table_export("t", arrays=True).to_frame()):
        assert [odds.outcome for odds in refait.batch(frame)] == [row.outcome for row in rows]


@pytest.mark.parametrize("nothing", [None, numpy.nan, numpy.float32("nan"), pandas.NA, "", " "])
def test_a_missing_shoe_is_not_the_fresh_one(nothing):
    for key in ("counts", "remaining", "log"):
        for positions in ([{key: nothing, "seen": None}], pandas.DataFrame({key: [nothing], "label": "a"})):
            with pytest.raises(refait.InputError, match=rf"^positions\[0\]: {key}: .* no shoe"):
                refait.batch(positions)
    answers = refait.batch([{"seen": nothing}, {"counts": nothing, "packs": 2}], packs=1)
    assert [odds.shoe.cards for odds in answers] == [52, 104]


def test_an_empty_row_keeps_the_later_ones_in_their_places():
    frame = pandas.DataFrame([SMALL, [None] * 10, SMALL], columns=RANKS.split(","))
    assert ["error" in odds for odds in refait.batch(frame, errors="keep", quiet=True)] == [False, True, False]


def test_a_file_with_no_header_does_not_lose_its_first_shoe():
    bare = pandas.read_csv(io.StringIO(ROW), header=None)
    assert refait.batch(bare) == [refait.odds(counts=bare.iloc[0])] == [refait.odds(counts=SMALL)]
    with pytest.raises(refait.InputError, match="columns cannot be read"):
        refait.batch(pandas.read_csv(io.StringIO(f"{ROW}\n{ROW}\n")))
    assert [odds.label for odds in refait.batch(pandas.read_csv(io.StringIO(f"a,{ROW}\n"), header=None))] == ["a"]


def test_text_names_a_file_only_if_that_is_allowed():
    Path("a.log").write_text("Kh")
    for position in ({"log": "a.log"}, {"noir": "@a.log"}):
        for make in (lambda one: [one], lambda one: pandas.DataFrame([one]), lambda one: io.StringIO(json.dumps(one))):
            with pytest.raises(refait.InputError, match="allow_files=True"):
                refait.batch(make(position))
            assert refait.batch(make(position), packs=1, allow_files=True)[0].rows.noir.total == 10
    assert refait.batch([{"log": Path("a.log")}], packs=1)[0].rows.noir.total == 10


def test_cards_reveal_no_file():
    def refusal():
        with pytest.raises(refait.InputError) as caught:
            refait.odds(seen="./secret")
        return str(caught.value)

    before = refusal()
    Path("secret").touch()
    assert refusal() == before


def test_results_with_arrays_are_compared():
    def arrays(*more):
        return refait.batch([SMALL, {"seen": "Zz"}, *more], arrays=True, errors="keep", quiet=True)

    assert arrays() == arrays() == pickle.loads(pickle.dumps(arrays()))
    assert arrays() != arrays(SMALL) != arrays([1] * 10) != refait.odds(counts=SMALL)


def test_a_result_gives_the_programs_json():
    printed = subprocess.check_output([PROGRAM, "odds", "--packs", "1", "--lengths", "--format", "json"])
    odds = refait.odds(packs=1, lengths=True)
    assert comparable(json.loads(odds.to_json())) == comparable(json.loads(printed))
    assert json.loads(refait.batch([SMALL]).to_json())[0]["shoe"]["counts"] == SMALL
    arrays = refait.batch([{"seen": "Zz", "label": "a"}], arrays=True, errors="keep", quiet=True)
    assert json.loads(arrays.to_json())["outcome"]["tie"] == [None]
    assert len(json.loads(refait.urn(packs="inf", targets=5000).to_json())["probability"]["exact"]) > 10_000


@pytest.mark.parametrize(
    "call", ["urn(up_to=[5000, 9], packs='inf'", "urn(targets=[300] * 5, overshoot=True, packs='inf'"]
)
def test_running_out_of_memory_is_an_exception(call):
    output = python(f"""
        import resource, refait
        resource.setrlimit(resource.RLIMIT_AS, (180_000 << 10,) * 2)
        for limit in (None, "1000GiB", "1000GiB"):
            try:
                refait.{call}, max_memory=limit)
            except refait.LimitError as error:
                print("ran out" in str(error))
        print(refait.urn(counts=[9, 9, 2, 2], targets=[7, 2]).probability)
        """)
    assert output.split() == ["False", "True", "True", "141/476"]


def test_a_system_whose_threads_all_have_small_stacks_does_not_crash():
    script = """
        import refait
        try:
            refait.urn(counts=[2000], targets=1000, engine="recursion")
        except refait.LimitError as error:
            print(error)
        """
    limit = (128 << 10,) * 2
    assert "stack" in python(script, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_STACK, limit))


def test_a_replays_progress_runs_through_all_its_logs():
    shares = []
    refait.replay(*[SAMPLE_LOG] * 10, no_cache=True, progress=shares.append)
    assert shares == sorted(shares) and len(set(shares)) > 2


def test_a_log_is_resumed_while_a_child_forked_from_its_tracker_lives():
    with refait.track(packs=1, log="forked.log") as taille:
        taille.enter("Kh")
        pool = multiprocessing.get_context("fork").Pool(1)
    with pool, refait.track(log="forked.log") as resumed:
        assert resumed.enter("9s").cards_left == 50
