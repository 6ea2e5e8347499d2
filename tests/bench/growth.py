"""Commands whose cost should follow the size of their input or output: `urn --overshoot` and `audit`.

Usage: python3 tests/bench/growth.py build/refait. Exits with 1 if a target is missed.
"""

import random
import sys
import tempfile
from pathlib import Path

from measure import Targets, Usage, usage


def cost_of(label: str, command: list[object]) -> Usage:
    """The median of three runs."""
    cost = sorted(usage([*command, "--no-cache", "--quiet"]) for _ in range(3))[1]
    print(f"{label:52}{cost.cpu_seconds:7.2f} s{cost.megabytes:7.0f} MB, printing {len(cost.output) / 1e6:.1f} MB")
    return cost


def endless_log(coups: int) -> str:
    cards = random.Random(1)
    words = []
    for _ in range(2 * coups):
        total = 0
        while total < 31:
            words.append(min(cards.randint(1, 13), 10))
            total += words[-1]
    return "\n".join(map(str, words))


def rigged_log(coups: int) -> str:
    """Tailles of two refaits each, so that their count lies far into the tail."""
    return "K K K A K K K A K K K A K K K A shuffle\n" * (coups // 2)


def main() -> int:
    refait = sys.argv[1]
    targets = Targets()
    for target, form in [(1, "text"), (1, "json"), (1, "csv"), (2, "text")]:
        words = ["urn", "--targets", ",".join([str(target)] * 6), "--overshoot", "--format", form]
        cost = cost_of(" ".join(words[:3] + words[4:]), [refait, *words])
        targets.at_most("  memory over output", cost.megabytes * 1e6 / len(cost.output), 5)
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "coups.log"
        for make_log, shoe in [(endless_log, "--packs inf"), (rigged_log, "--counts 4,0,0,0,0,0,0,0,0,14")]:
            seconds = []
            for coups in (6_000, 60_000):
                log.write_text(make_log(coups))
                seconds.append(cost_of(f"audit {shoe}, {coups} coups", [refait, "audit", log, *shoe.split()])[0])
            targets.at_most("  time for ten times the coups", seconds[1] / seconds[0], 15)
    return targets.exit_code()


if __name__ == "__main__":
    sys.exit(main())
