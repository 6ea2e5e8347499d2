"""The program, a batch's line, Python and the library, on the seeded table. tests/web does the same for the page."""

import json
import re
import runpy
import shlex
import subprocess
from fractions import Fraction
from pathlib import Path

import pytest
import refait

from support import PROGRAM, ROOT, comparable, program_lines

REQUESTS = list(runpy.run_path(str(ROOT / "tests" / "front_ends" / "seeded_requests.py"))["seeded_requests"]())


def by_program(ask, fields):
    texts = {name: ",".join(map(str, value)) if isinstance(value, list) else value for name, value in fields.items()}
    try:
        return program_lines(shlex.join([ask, "--no-cache", *(f"--{name}={text}" for name, text in texts.items())]))[0]
    except subprocess.CalledProcessError as ended:
        return [{2: "input", 3: "limit"}[ended.returncode], re.match(r"refait: error: --([\w-]+)", ended.stderr)[1]]


def by_python(ask, fields):
    try:
        return getattr(refait, ask)(**{name.replace("-", "_"): value for name, value in fields.items()}, quiet=True)
    except refait.Error as error:
        return [error.kind, error.field]


@pytest.fixture(scope="module")
def answers():
    return [by_program(request["ask"], request["fields"]) for request in REQUESTS]


def test_the_program_refuses_just_the_bad_requests(answers):
    assert len(REQUESTS) > 140
    for request, answer in zip(REQUESTS, answers, strict=True):
        assert (answer if isinstance(answer, list) else None) == request.get("refused"), request


def test_python_agrees(answers):
    for request, answer in zip(REQUESTS, answers, strict=True):
        assert comparable(by_python(request["ask"], request["fields"])) == comparable(answer), request


def test_a_line_of_a_batch_agrees(answers):
    for request, answer in zip(REQUESTS, answers, strict=True):
        if request["ask"] != "odds":
            continue
        Path("line.jsonl").write_text(json.dumps(request["fields"]))
        try:
            given = refait.batch("line.jsonl", quiet=True)[0]
        except refait.Error as error:
            given = [error.kind, error.field]
        assert comparable(given) == comparable(answer), request


def test_the_library_agrees(answers):
    asked = [(request, answer) for request, answer in zip(REQUESTS, answers, strict=True) if request["typed"]]
    lines = "".join(json.dumps(request) + "\n" for request, _ in asked)
    asker = Path(PROGRAM).parent / "tests" / "library-asker"
    printed = subprocess.run([asker], input=lines, capture_output=True, text=True, check=True).stdout.splitlines()
    for (request, answer), given in zip(asked, map(json.loads, printed), strict=True):
        if isinstance(given, list) or isinstance(answer, list):
            assert given == answer, request
            continue
        assert given
        for path, fraction in given.items():
            part = answer
            for name in path.split("."):
                part = part[int(name) if name.isdigit() else name]
            assert part == (fraction and Fraction(fraction)), (request, path)


def test_an_error_and_a_warning_are_data():
    with pytest.raises(refait.InputError) as caught:
        refait.odds(seen="Kh RP")
    error = caught.value
    assert (error.kind, error.field, error.place["column"], error.values[0]) == ("input", "seen", 4, "'RP'")
    assert (error.remedy["field"], error.remedy["value"]) == ("lang", "fr")
    assert error.cause.count("{}") == len(error.values) and "RP" not in error.cause
    with pytest.warns(refait.RefaitWarning) as warned:
        refait.odds(counts=[1] * 10, burn=20)
    assert (warned[0].message.kind, warned[0].message.values) == ("warning", ("20", "10"))


@pytest.mark.parametrize(
    ("field", "cards", "item"),
    [
        ("seen", ["xx"], 1),
        ("seen", ["K♥", "10♠ 7♦", 7, "xx", "2"], 4),
        ("seen", ["Kh", "7s xx"], 2),
        ("seen", ["Kh"] * 7, 7),
        ("remaining", ["K", "?"], 2),
        ("noir", ["K", "K", "K", "K", 2], 5),
    ],
)
def test_a_fault_in_a_list_of_cards_is_placed_by_its_item(field, cards, item):
    with pytest.raises(refait.InputError, match=f"^{field}, item {item}: ") as caught:
        refait.odds(**{field: cards})
    assert (caught.value.field, caught.value.place["item"], caught.value.place["column"]) == (field, item, None)


@pytest.mark.parametrize(
    ("field", "keywords"),
    [
        ("ramp", {"ramp": {1: -1}}),
        ("ramp", {"ramp": "2:1,1:3"}),
        ("ramp", {"ramp": {1: 0}}),
        ("count", {"count": [0] * 10}),
        ("count", {"count": [10**10] + [0] * 9}),
        ("bet", {"bet": "none"}),
        ("level", {"level": 2}),
        ("bankroll", {"bankroll": 0}),
        ("bankroll", {"bankroll": 10**10}),
    ],
)
def test_a_bad_point_count_names_its_field(field, keywords):
    with pytest.raises(refait.InputError) as caught:
        refait.simulate(tailles=1, **{"count": [1] * 9 + [-2]} | keywords)
    assert caught.value.field == field


@pytest.mark.parametrize(
    ("ask", "keywords", "field"),
    [
        (refait.urn, {"up_to": [1, 2, 3]}, "up-to"),
        (refait.urn, {"up_to": [400, 400]}, "up-to"),
        (refait.series, {"targets": [31] * 3, "order": 400}, "order"),
        (refait.check, {"targets": [1] * 9}, "targets"),
    ],
)
def test_targets_and_orders_past_their_limits_name_their_field(ask, keywords, field):
    with pytest.raises(refait.Error) as caught:
        ask(**keywords)
    assert caught.value.field == field
