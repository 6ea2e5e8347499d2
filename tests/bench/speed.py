"""The product beside both baselines: equal answers first, then medians, ratios and peak memory.

Usage: python3 tests/bench/speed.py build/refait. Exits with 1 if a target is missed.
"""

import json
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from measure import JOINT_GP, PEERS, Run, Targets, peak_megabytes, run, runs, solving, whole_process

# The machine's own speed drifts, so whatever is compared is run in turn, round after round.
ROUNDS = 7
QUICK_RUNS_PER_ROUND = 5


class Shoe:
    """The joint table is asked for by --counts, as the baseline sees the shoe; the bets with the colours seen."""

    def __init__(self, program: str, options: list[str]) -> None:
        query = [program, "odds", "--no-cache", "--format", "json"]
        self.bets_command = [*query, *options]
        counts = comma_list(run(self.bets_command).json()["shoe"]["counts"])
        self.joint_command = [*query, "--counts", counts, "--joint"]
        self.env = {"SHOE": f"[{counts}]"}
        theirs = [line.split()[2] for line in run(JOINT_GP, self.env).output.splitlines()[:100]]
        if [cell["exact"] for row in run(self.joint_command).json()["joint"] for cell in row] != theirs:
            sys.exit(f"the answers differ on {counts}")
        self.megabytes = max(peak_megabytes(self.joint_command), peak_megabytes(self.bets_command))
        self.baseline: list[Run] = []
        self.joint: list[Run] = []
        self.bets: list[Run] = []

    def time_a_round(self) -> None:
        self.joint += runs(self.joint_command, QUICK_RUNS_PER_ROUND)
        self.baseline.append(run(JOINT_GP, self.env))
        self.bets += runs(self.bets_command, QUICK_RUNS_PER_ROUND)


def comma_list(numbers: list[int]) -> str:
    return ",".join(map(str, numbers))


def reference_shoe(name: str) -> list[str]:
    cases = json.loads((PEERS.parents[2] / "data" / "reference" / "coups.json").read_text(encoding="utf-8"))
    return [str(word) for case in cases if case["name"] == name for word in case["args"]]


def time_table(program: str, table: Path, *options: object) -> Run:
    table.unlink(missing_ok=True)
    return run([program, "table", "build", table, "-q", *options])


def measure_threads(program: str, folder: Path, targets: Targets) -> None:
    def build(threads: int, name: str = "table") -> Run:
        return time_table(program, folder / name, "--removed-up-to", 4, "--threads", threads)

    one, two, apart = [], [], []
    with ThreadPoolExecutor(2) as pool:
        for _ in range(ROUNDS):
            one.append(build(1))
            two.append(build(2))
            apart += list(pool.map(build, (1, 1), "ab"))
    targets.faster("table --removed-up-to 4, two threads against one", whole_process(two), whole_process(one), 1.8)
    # What the cores themselves allow: they may share a cache, or be two halves of one.
    print(f"  two separate processes do {2 * whole_process(one) / whole_process(apart):.2f} times the work of one")


def main() -> int:
    program = sys.argv[1]
    shoes = {
        "fresh": Shoe(program, []),
        "half dealt, with suits": Shoe(program, reference_shoe("half the shoe, with suits")),
        "40 cards, with suits": Shoe(program, reference_shoe("forty left")),
        "60 packs": Shoe(program, ["--packs", "60"]),
        "1,000 packs, with suits": Shoe(program, ["--packs", "1000", "--seen", "Kh 7s 2d 10c"]),
    }
    fresh, sixty = shoes["fresh"], shoes["60 packs"]
    refait = [program, "urn", "--targets", "31,31", "--no-cache", "--format", "json"]
    for _round in range(ROUNDS):
        for shoe in shoes.values():
            shoe.time_a_round()

    print(f"{'shoe':24}{'joint.gp':>11}{'--joint':>11}{'ratio':>7}{'process':>11}{'four bets':>11}{'memory':>9}")
    for name, shoe in shoes.items():
        theirs, ours = whole_process(shoe.baseline), solving(shoe.joint)
        print(f"{name:24}{theirs * 1e3:8.0f} ms{ours * 1e3:8.2f} ms{theirs / ours:7.0f}"
              f"{whole_process(shoe.joint) * 1e3:8.2f} ms{solving(shoe.bets) * 1e3:8.2f} ms{shoe.megabytes:6.0f} MB")
    print(f"joint.gp takes {peak_megabytes(JOINT_GP):.0f} MB on the fresh shoe\n")

    targets = Targets()
    gp_fresh = whole_process(fresh.baseline)
    targets.at_most("60 packs over six, --joint", solving(sixty.joint) / solving(fresh.joint), 4)
    targets.at_most("60 packs over six, four bets", solving(sixty.bets) / solving(fresh.bets), 4)
    targets.at_most("megabytes for an odds query", max(shoe.megabytes for shoe in shoes.values()), 64)

    with tempfile.TemporaryDirectory() as folder:
        plain = Path(folder) / "plain"
        libraries = run(["pkg-config", "--libs", "absl_flat_hash_map", "gmpxx"]).output.split()
        subprocess.run(["c++", "-O2", "-std=c++20", PEERS / "plain_recursion.cpp", "-o", plain, *libraries], check=True)
        recursion = [*refait, "--engine", "recursion"]
        plains, recursions = zip(*((run([plain]), run(recursion)) for _ in range(3)))
        if plains[0].output.strip() != recursions[0].json()["probability"]["exact"]:
            sys.exit("the recursions' answers differ")
        targets.faster("the refait by recursion, against plain_recursion.cpp", whole_process(recursions), whole_process(plains), 8)
        targets.at_most(f"  megabytes (the baseline takes {peak_megabytes([plain]):.0f})", peak_megabytes(recursion), 200)
        end_games = [time_table(program, Path(folder) / "end", "--left-up-to", 12) for _ in range(3)]
        targets.faster("table --left-up-to 12, against 50 joint.gp", whole_process(end_games), 50 * gp_fresh, 1)
        measure_threads(program, Path(folder), targets)
    return targets.exit_code()


if __name__ == "__main__":
    sys.exit(main())
