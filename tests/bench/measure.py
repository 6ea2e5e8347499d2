"""What every benchmark needs: running a command, and the medians of its time and memory."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple, Optional, Sequence

PEERS = Path(__file__).resolve().parent / "peers"
JOINT_GP = ["gp", "-q", "-f", "-s", "400000000", str(PEERS / "joint.gp")]


class Run(NamedTuple):
    seconds: float  # of the whole process, by the clock
    output: str

    def json(self) -> Any:
        return json.loads(self.output)

    def solving_seconds(self) -> float:
        return float(self.json()["stats"]["seconds"])


def run(command: Sequence[object], env: Optional[dict[str, str]] = None) -> Run:
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        subprocess.run(
            [str(word) for word in command], stdin=subprocess.DEVNULL, stdout=output, check=True,
            env={**os.environ, **(env or {})},
        )
        seconds = time.perf_counter() - start
        output.seek(0)
        return Run(seconds, output.read())


def runs(command: Sequence[object], count: int, env: Optional[dict[str, str]] = None) -> list[Run]:
    return [run(command, env) for _ in range(count)]


def whole_process(samples: Sequence[Run]) -> float:
    return statistics.median(sample.seconds for sample in samples)


def solving(samples: Sequence[Run]) -> float:
    return statistics.median(sample.solving_seconds() for sample in samples)


class Usage(NamedTuple):
    cpu_seconds: float  # of all threads
    megabytes: float
    output: str


def usage(command: Sequence[object], env: Optional[dict[str, str]] = None) -> Usage:
    """By GNU time: a child of Python would start with Python's own peak."""
    with tempfile.NamedTemporaryFile("r") as report:
        output = run(["time", "-f", "%U %S %M", "-o", report.name, *command], env).output
        user, system, kibibytes = map(float, report.read().split())
    return Usage(max(user + system, 0.01), kibibytes * 1024 / 1e6, output)


def peak_megabytes(command: Sequence[object], env: Optional[dict[str, str]] = None) -> float:
    return usage(command, env).megabytes


class Targets:
    """Prints each figure beside its target."""

    def __init__(self) -> None:
        self.missed = 0

    def _show(self, line: str, met: bool) -> None:
        print(f"{line:96}{'met' if met else 'MISSED'}", flush=True)
        self.missed += not met

    def faster(self, work: str, ours: float, theirs: float, least: float) -> None:
        self._show(f"{work:52}{ours * 1e3:10.2f} ms {theirs / ours:8.2f}x, at least {least:g}x", theirs / ours >= least)

    def at_most(self, work: str, figure: float, most: float) -> None:
        self._show(f"{work:52}{figure:10.3g}, at most {most:.3g}", figure <= most)

    def at_least(self, work: str, figure: float, least: float) -> None:
        self._show(f"{work:52}{figure:10.0f}, at least {least:g}", figure >= least)

    def exit_code(self) -> int:
        return 1 if self.missed else 0
