"""Far targets and many rows from six packs, in CPU time with AVX2 at most, against one run of joint.gp (P).

Usage: python3 tests/bench/far.py build/refait. Exits with 1 if a target is missed.
"""

import json
import statistics
import sys
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from measure import JOINT_GP, Targets, Usage, usage
from paths import QUERY, can_run

REFERENCE = json.loads((Path(__file__).resolve().parents[2] / "data/reference/far.json").read_text())
SIX_PACKS = "24,24,24,24,24,24,24,24,24,96"
SERIES_IS_WITHIN = Fraction(1, 10**6)  # of the chance, at order 8


class Case(NamedTuple):
    command: str
    targets: str
    most_p: float
    most_megabytes: float | None = None
    rounds: int = 5


CASES = [
    Case("urn", "200,200", 3.5, 64),
    Case("urn", "500,300", 50, 128, rounds=3),
    Case("urn", "680,680", 100, 128, rounds=3),
    Case("urn", "31,31,31", 2, 64),
    Case("urn", "31,31,31,31", 300, 256, rounds=1),
    Case("series --order 4", "500,300", 1),
]


def is_right(program: str, case: Case, sample: Usage) -> bool:
    """By the reference value, or else by the series, which shares no step with the exact methods."""
    answer = json.loads(sample.output)
    known = REFERENCE["series" if "terms" in answer else "hits"]
    reference = next((row for row in known if (row["counts"], row["targets"]) == (SIX_PACKS, case.targets)), None)
    if reference is None:
        series = json.loads(usage([program, "series", "--targets", case.targets, "--order", 8, "-q", *QUERY]).output)
        ratio = Fraction(series["terms"][-1]["sum"]["exact"]) / Fraction(answer["probability"]["exact"])
        return abs(ratio - 1) < SERIES_IS_WITHIN
    if "terms" in answer:
        return bool([term["term"]["exact"] for term in answer["terms"]] == reference["terms"])
    return bool(answer["probability"]["exact"] == reference["probability"])


def main() -> int:
    program = sys.argv[1]
    path = {"REFAIT_VECTOR": "avx2"} if can_run(program, "avx2") else None
    targets = Targets()
    for case in CASES:
        baselines, samples = [usage(JOINT_GP)], []
        for _ in range(case.rounds):  # the machine's own speed drifts, so the two are run in turn
            samples.append(usage([program, *case.command.split(), "--targets", case.targets, "-q", *QUERY], path))
            baselines.append(usage(JOINT_GP))
        name = f"{case.command} {case.targets}"
        if not all(is_right(program, case, sample) for sample in samples):
            sys.exit(f"{name} gave a wrong answer")
        p, seconds = (statistics.median(one.cpu_seconds for one in some) for some in (baselines, samples))
        targets.at_most(f"{name}: {seconds:.2f} s, in P of {p:.2f} s", seconds / p, case.most_p)
        if case.most_megabytes:
            targets.at_most("  megabytes", max(sample.megabytes for sample in samples), case.most_megabytes)
    return targets.exit_code()


if __name__ == "__main__":
    sys.exit(main())
