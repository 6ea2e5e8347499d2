"""A call from Python against the library's, and the joint table against icepool's.

Usage: python3 tests/bench/python_calls.py build/refait, in a Python that has refait and icepool. Exits with 1 if a call
on 20 cards costs over a fifth more than the library's.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from fractions import Fraction
from pathlib import Path
from typing import Any

import icepool  # type: ignore[import-untyped]
import refait

from measure import PEERS, Targets
from paths import shuffled

ROUNDS = 21  # the machine's own speed drifts, so the two are run in turn
SHOES = [" ".join(shuffled(seed)[:20]) for seed in range(200)]
MOST_RATIO = 1.2
TOTALS = range(31, 41)

Timed = tuple[float, Fraction]


def compile_caller(build: Path, program: Path) -> None:
    flags = [f"-I{PEERS.parents[2] / 'io' / 'api'}", f"-I{build / 'io' / 'api'}", f"-L{build}", f"-Wl,-rpath,{build}"]
    subprocess.run(
        ["c++", "-std=c++20", "-O2", PEERS / "library_call.cpp", *flags, "-lrefait", "-lgmpxx", "-lgmp", "-o", program],
        check=True,
    )


def library_calls(program: Path, cache: Path | None) -> list[Timed]:
    output = subprocess.check_output([program, *([cache] if cache else [])], input="\n".join(SHOES), text=True)
    return [(float(seconds), Fraction(value)) for seconds, value in map(str.split, output.splitlines())]


def python_call(cards: str, cache: Path | None) -> Timed:
    start = time.perf_counter()
    couleur = refait.odds(remaining=cards, cache=cache, no_cache=not cache).bets.couleur.ev
    return time.perf_counter() - start, couleur


def compare_calls(targets: Targets, build: Path, folder: Path) -> None:
    program = folder / "library_call"
    compile_caller(build, program)
    for name, cached in (("no cache", False), ("new to the cache", True)):
        library: list[float] = []
        python: list[float] = []
        for turn in range(ROUNDS):
            theirs = library_calls(program, folder / f"library-{turn}" if cached else None)
            ours = [python_call(cards, folder / f"python-{turn}" if cached else None) for cards in SHOES]
            if [value for _, value in theirs] != [value for _, value in ours]:
                sys.exit("Python and the library differ")
            library.append(statistics.median(seconds for seconds, _ in theirs))
            python.append(statistics.median(seconds for seconds, _ in ours))
        ratio = statistics.median(mine / other for mine, other in zip(python, library, strict=True))
        times = f"{statistics.median(python) * 1e6:.0f} µs against {statistics.median(library) * 1e6:.0f}"
        targets.at_most(f"20 cards, {name}: {times}", ratio, MOST_RATIO)


def icepool_joint(counts: list[int]) -> list[list[Fraction]]:
    """A state is the two totals and the cards left, from which one card is drawn at each step."""

    def deal(state: Any) -> Any:
        noir, rouge, left = state
        if rouge > 30 or not any(left):
            return noir, rouge, ()
        after = {}
        for value, count in enumerate(left, 1):
            if count:
                totals = (noir + value, 0) if noir <= 30 else (noir, rouge + value)
                rest = (*left[: value - 1], count - 1, *left[value:]) if totals[1] <= 30 else ()
                after[(*totals, rest)] = count
        return icepool.Die(after)

    ends: Any = icepool.Die([(0, 0, tuple(counts))])
    while any(left for _, _, left in ends):
        ends = ends.map(deal, star=False)
    return [[Fraction(ends.quantity((noir, rouge, ())), ends.denominator()) for rouge in TOTALS] for noir in TOTALS]


def compare_with_icepool() -> None:
    for counts in ([1, 1, 1, 1, 1, 1, 1, 1, 1, 4], [2, 1, 2, 1, 2, 1, 2, 1, 2, 6]):
        name = f"{sum(counts)} cards"
        start = time.perf_counter()
        theirs = icepool_joint(counts)
        their_seconds = time.perf_counter() - start
        seconds = []
        for _ in range(ROUNDS):
            start = time.perf_counter()
            ours = refait.odds(counts=counts, joint=True, no_cache=True).joint
            seconds.append(time.perf_counter() - start)
            if ours != theirs:
                sys.exit(f"icepool's joint table differs for {name}")
        mine = statistics.median(seconds)
        print(
            f"joint table, {name}: {mine * 1e3:.2f} ms, icepool {their_seconds:.2f} s, {their_seconds / mine:.0f}x",
            flush=True,
        )


def main() -> int:
    targets = Targets()
    with tempfile.TemporaryDirectory() as folder:
        compare_calls(targets, Path(sys.argv[1]).resolve().parent, Path(folder))
    compare_with_icepool()
    return targets.exit_code()


if __name__ == "__main__":
    sys.exit(main())
