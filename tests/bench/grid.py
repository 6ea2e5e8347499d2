"""The grid of hits up to 31, 31 from six packs against one refait, on each vector path.

Usage: python3 tests/bench/grid.py build/refait [PATH…]. Exits with 1 if the grid takes longer than five refaits. A path
that this machine cannot run is skipped.
"""

import sys

from measure import Run, Targets, run, solving, whole_process
from paths import QUERY, answer, paths_to_measure

ROUNDS = 101  # the machine's own speed drifts, so the two are run in turn
MOST_REFAITS = 5


def main() -> int:
    program = sys.argv[1]
    targets = Targets()
    first_grid = None
    for path in paths_to_measure(program, sys.argv[2:]):
        refaits: list[Run] = []
        grids: list[Run] = []
        for _ in range(ROUNDS):
            refaits.append(run([program, "urn", "--targets", "31,31", *QUERY], {"REFAIT_VECTOR": path}))
            grids.append(run([program, "urn", "--up-to", "31,31", *QUERY], {"REFAIT_VECTOR": path}))
        first_grid = first_grid or answer(grids[0])
        if answer(grids[0]) != first_grid or first_grid["grid"][31][31] != refaits[0].json()["probability"]:
            sys.exit(f"the grid on {path} differs from the refait, or from the grid on another path")
        print(f"\n{path}")
        for name, seconds in (("solving", solving), ("whole process", whole_process)):
            grid, refait = seconds(grids), seconds(refaits)
            targets.at_most(
                f"{name}: {grid * 1e3:.2f} ms, in refaits of {refait * 1e3:.2f} ms", grid / refait, MOST_REFAITS
            )
    return targets.exit_code()


if __name__ == "__main__":
    sys.exit(main())
