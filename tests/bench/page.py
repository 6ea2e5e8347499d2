"""The page in Chromium: from a tap to the odds, against one run of joint.gp, and the bytes of a first visit.

tests/bench/run page
"""

import json
import statistics
import sys
from pathlib import Path

from measure import JOINT_GP, Targets, run

BENCHMARK = Path(__file__).resolve().parents[1] / "web" / "benchmark.mjs"
ROUNDS = 3


def main() -> int:
    # The two take turns, so that a machine whose speed drifts treats them alike.
    rounds = [(run(JOINT_GP).seconds, json.loads(run(["node", BENCHMARK]).output)) for _ in range(ROUNDS)]
    joint_gp = statistics.median(seconds for seconds, _ in rounds)
    last = rounds[-1][1]
    print(f"Chromium {last['chromium']}; joint.gp takes {joint_gp * 1e3:.0f} ms")
    taps = {name: statistics.median(page["tap_ms"][name] for _, page in rounds) / 1e3 for name in last["tap_ms"]}
    targets = Targets()
    targets.faster("from a tap to the odds, the median of a taille", taps["median"], joint_gp, 10)
    targets.faster("  the 95th percentile", taps["p95"], joint_gp, 10)
    print(f"  the slowest: {taps['max'] * 1e3:.0f} ms")
    targets.at_most("a first visit, in MB", last["first_visit_bytes"] / 1e6, 1.5)
    return targets.exit_code()


if __name__ == "__main__":
    sys.exit(main())
