"""How small exact rows can be, and what a look-up then costs.

Usage: python3 tests/bench/table_size.py build/refait. Exits with 1 if a target is missed.
"""

import contextlib
import json
import lzma
import math
import random
import sqlite3
import statistics
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from measure import Targets, run

ROWS_IN_A_BLOCK = 1024
LOOK_UPS = 2000
SHARD = ["--left-up-to", 30, "--shard", "1/2000"]
TABLES: list[list[Any]] = [
    SHARD,
    ["--left-up-to", 30, "--shard", "1/20000", "--couleur"],
    ["--left-up-to", 30, "--shard", "1/20000", "--joint", "--couleur"],
    ["--left-up-to", 30, "--shard", "1/40000", "--targets", "20,11"],
    ["--removed-up-to", 4],
]
CODECS: dict[str, tuple[Callable[[bytes], bytes], Callable[[bytes], bytes]]] = {
    "": (bytes, bytes),
    ", by zlib": (zlib.compress, zlib.decompress),
    ", by LZMA": (lzma.compress, lzma.decompress),
}


def query(table: Path, sql: str) -> list[Any]:
    with contextlib.closing(sqlite3.connect(table)) as database:
        return database.execute(sql).fetchall()


def look_up_microseconds(program: str, table: Path, plain: Path, options: Sequence[object]) -> float:
    """In random order, within one process."""
    shoes = random.Random(1).choices(query(plain, "SELECT counts FROM shoes WHERE void_text != '1'"), k=LOOK_UPS)
    positions = table.with_name("positions")
    positions.write_text("".join(f"{counts}\n" for (counts,) in shoes))
    joint = [option for option in options if option == "--joint"]
    answers = run(
        [program, "batch", positions, "--table", table, "--format", "json", "--threads", 1, "--no-cache", *joint]
    )
    stats = [json.loads(line)["stats"] for line in answers.output.splitlines()]
    if {one["source"] for one in stats} != {"table"}:
        sys.exit("a shoe was not looked up")
    return 1e6 * statistics.median(float(one["seconds"]) for one in stats)


def whole_numerators(row: Sequence[str]) -> bytes:
    """Over the number of different orders of the shoe's values, which need not be stored."""
    counts = json.loads(f"[{row[0]}]")
    orders = math.factorial(sum(counts)) // math.prod(map(math.factorial, counts))
    numerators = [int(Fraction(chance) * orders) for chance in row[3:]]
    sizes = [(number.bit_length() + 7) // 8 for number in numerators]
    return b"".join(
        bytes([size]) + number.to_bytes(size, "big") for number, size in zip(numerators, sizes, strict=True)
    )


def compare_packings(plain: Path, compact: Path) -> None:
    rows = query(plain, "SELECT counts, noir_text, rouge_text, tie_text, refait_text, void_text FROM shoes")
    groups = [rows[first : first + ROWS_IN_A_BLOCK] for first in range(0, len(rows), ROWS_IN_A_BLOCK)]
    packings = {
        "the five fractions as text": [
            " ".join(chance for row in group for chance in row[1:]).encode() for group in groups
        ],
        "three numerators over the shoe's orders": [b"".join(map(whole_numerators, group)) for group in groups],
        "compact blocks": [data for (data,) in query(compact, "SELECT data FROM blocks")],
    }
    for packing, blocks in packings.items():
        for codec, (pack, unpack) in CODECS.items():
            packed = [pack(block) for block in blocks]
            start = time.perf_counter()
            for block in packed:
                unpack(block)
            microseconds = 1e6 * (time.perf_counter() - start) / len(packed)
            size = sum(map(len, packed)) / len(rows)
            print(f"  {packing + codec:52}{size:6.1f} bytes a row, {microseconds:6.0f} µs to expand a block")


def main() -> int:
    program, targets = sys.argv[1], Targets()
    for options in TABLES:
        with tempfile.TemporaryDirectory() as folder:
            plain, compact = Path(folder) / "plain", Path(folder) / "compact"
            build = [program, "table", "build", *options, "--format", "json", "-q"]
            builds = run([*build, plain]), run([*build, compact, "--compact"])
            as_text, packed = (one.json() for one in builds)
            if as_text["digest"] != packed["digest"]:
                sys.exit("the two tables differ")
            print(f"{' '.join(map(str, options))}: {packed['rows']} rows")
            for table, one in zip((plain, compact), builds, strict=True):
                size = one.json()["bytes"] / packed["rows"]
                print(f"  {table.name:8}{size:8.1f} bytes a row, built in {one.seconds:.1f} s")
            if options is SHARD:
                targets.at_least("  times smaller", as_text["bytes"] / packed["bytes"], 3)
                compare_packings(plain, compact)
            if "--targets" not in options:
                print(f"  microseconds for a plain look-up: {look_up_microseconds(program, plain, plain, options):.0f}")
                targets.at_most(
                    "  microseconds for a compact look-up", look_up_microseconds(program, compact, plain, options), 100
                )
    return targets.exit_code()


if __name__ == "__main__":
    sys.exit(main())
