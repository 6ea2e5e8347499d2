"""Runs the unit tests and the end-to-end tests on all cores, and ends with one count of both.

REFAIT_SUITES, a regular expression, keeps only the suites whose names match. With --has-python instead of a build
folder, it only tells by its exit code whether the Python package is needed.
"""

import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Callable, NamedTuple

TESTS = Path(__file__).resolve().parents[1]
LONGEST = ("python", "solver/engines_test", "solver/product/by_value/exact_test", "e2e/test_odds")  # started first, so that the cores finish together


class Tally(NamedTuple):
    passed: int = 0
    failed: int = 0
    skipped: int = 0


class Suite(NamedTuple):
    name: str
    command: list[str]
    read_tally: Callable[[list[str], str], Tally]


def number_in(pattern: str, output: str) -> int:
    found = re.findall(pattern, output, re.MULTILINE)
    return int(found[-1]) if found else 0


def count_doctest(command: list[str], output: str) -> Tally:
    passed, failed = (number_in(rf"test cases:.* (\d+) {verdict}", output) for verdict in ("passed", "failed"))
    # doctest's own count of skipped tests includes those of every other suite.
    listing = subprocess.run([*command, "--count", "--no-skip"], capture_output=True, text=True, check=False).stdout
    return Tally(passed, failed, max(number_in(r"current filters: (\d+)", listing) - passed - failed, 0))


def count_unittest(_command: list[str], output: str) -> Tally:
    failed = number_in(r"^FAILED.*failures=(\d+)", output) + number_in(r"^FAILED.*errors=(\d+)", output)
    skipped = number_in(r"^(?:OK|FAILED).*skipped=(\d+)", output)
    return Tally(max(number_in(r"^Ran (\d+) test", output) - failed - skipped, 0), failed, skipped)


def count_pytest(_command: list[str], output: str) -> Tally:
    summary = output.rstrip().rpartition("\n")[2]
    passed, failed, errors, skipped = (number_in(rf"(\d+) {word}", summary) for word in ("passed", "failed", "error", "skipped"))
    return Tally(passed, failed + errors, skipped)


def is_wanted(name: str) -> bool:
    return re.search(os.environ.get("REFAIT_SUITES", ""), name) is not None


def has_python() -> bool:
    """The Python package has a build of its own, with no sanitizer."""
    return is_wanted("python") and not os.environ.get("REFAIT_SANITIZED")


def find_suites(build: Path) -> list[Suite]:
    suites = [
        Suite(f"e2e/{path.stem}", [sys.executable, "-m", "unittest", path.stem], count_unittest)
        for path in sorted(TESTS.glob("e2e/test_*.py"))
    ]
    quick = [] if os.environ.get("REFAIT_SLOW") else ["--test-suite-exclude=slow"]
    for path in sorted(path for path in TESTS.glob("**/*.cpp") if b"TEST_CASE" in path.read_bytes()):
        name = path.relative_to(TESTS)
        program = "api-tests" if name.parts[0] == "api" else "unit-tests"
        command = [str(build / "tests" / program), f"--source-file=*tests/{name}", *quick]
        suites.append(Suite(str(name.with_suffix("")), command, count_doctest))
    for path in sorted(TESTS.parent.glob("data/releases/*/api_test.cpp")):
        release = path.parent.name
        suites.append(Suite(f"releases/{release}/api_test", [str(build / "tests" / f"release-{release}")], count_doctest))
    if has_python():
        pytest = TESTS.parent / "build-python" / "venv" / "bin" / "pytest"
        suites.append(Suite("python", [str(pytest), "--quiet", str(TESTS / "python")], count_pytest))
    suites.sort(key=lambda suite: suite.name not in LONGEST)
    return [suite for suite in suites if is_wanted(suite.name)]


def run_suite(suite: Suite) -> Tally:
    start = time.monotonic()
    done = subprocess.run(
        suite.command, cwd=TESTS / "e2e", stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT, encoding="utf-8", errors="replace",
    )
    tally = suite.read_tally(suite.command, done.stdout)
    # A crash, a sanitizer's report at exit, or a file that was left out of the build.
    if tally.failed == 0 and (done.returncode != 0 or tally == Tally()):
        tally = tally._replace(failed=1)
    verdict = f"FAILED\n{done.stdout}" if tally.failed else f"ok, {tally.skipped} skipped" if tally.skipped else "ok"
    print(f"{suite.name:44} {tally.passed:3} tests {time.monotonic() - start:6.1f} s  {verdict}", flush=True)
    return tally


def main() -> int:
    if sys.argv[1] == "--has-python":
        return int(not has_python())
    build = Path(sys.argv[1]).resolve()
    os.environ["REFAIT"] = str(build / "refait")
    # UBSan would otherwise report and carry on.
    os.environ.setdefault("UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1:exitcode=66")
    os.environ.setdefault("ASAN_OPTIONS", "exitcode=66")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        tallies = list(pool.map(run_suite, find_suites(build)))
    passed, failed, skipped = (sum(column) for column in zip(Tally(), *tallies))
    print(f"{passed} passed, {failed} failed" + (f", {skipped} skipped" if skipped else ""))
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main())
