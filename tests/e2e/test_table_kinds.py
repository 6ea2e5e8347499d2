"""Tables of targets, compact tables, several tables at once, and tables in other programs."""

import contextlib
import csv
import functools
import io
import itertools
import json
import os
import random
import resource
import shutil
import sqlite3
import struct
import subprocess
import time
import unittest
from fractions import Fraction

from harness import PROGRAM, ROOT, exact
from storage_harness import StorageTest

TARGETS = ("--left-up-to", 9, "--targets", "40,33")
OUTCOMES = ("noir", "rouge", "tie", "refait", "void")


class KindTest(StorageTest):
    def build(self, name, *args):
        return self.json("table", "build", name, *args)

    def urn(self, *args):
        answer = self.json("urn", "--no-cache", *args)
        return exact(answer["probability"]), answer["stats"]["source"]

    def npy(self, name):
        """The shape, and the doubles."""
        data = subprocess.run(
            [PROGRAM, "table", "export", name, "--format", "npy"], cwd=self.folder, capture_output=True, check=True
        ).stdout
        self.assertEqual(data[:10], b"\x93NUMPY\1\0\x76\0")
        return data[10:128].split(b"'shape': ")[1].rstrip(b", }\n").decode(), [
            double for (double,) in struct.iter_unpack("<d", data[128:])
        ]


class TargetsTest(KindTest):
    def kill_after_some_rows(self, name, *args):
        process = self.start("table", "build", name, *args)
        while process.poll() is None:
            # The reader's lock keeps the build from committing more before it is killed.
            with self.connect(name) as database, contextlib.suppress(sqlite3.OperationalError):
                database.execute("PRAGMA busy_timeout = 0")
                database.execute("BEGIN")
                if database.execute("SELECT row_count FROM header").fetchone()[0] > 0:
                    process.kill()
                    process.wait()
            time.sleep(0.001)

    def test_one_digest_whole_resumed_or_merged_and_plain_or_compact(self):
        digest = self.build("whole", *TARGETS)["digest"]
        for form in ((), ("--compact",)):
            name = f"killed{len(form)}"
            self.kill_after_some_rows(name, *TARGETS, *form, "--threads", 1)
            self.assertFalse(self.json("table", "verify", name, "--sample", 0)["complete"])
            self.assertEqual(self.build(name, *TARGETS, *form)["digest"], digest)
            self.assertEqual(self.json("table", "verify", name)["sampled_in_full"], 20)
        for shard, form in enumerate(((), ("--compact",), ("--compact",))):
            self.build("part{shard}", *TARGETS, "--shard", f"{shard}/3", *form)
        merges = (
            ("a", ("part2", "part0", "part1"), 5),
            ("b", ("part0", "part1", "part2", "--compact"), 3),
            ("c", ("b",), 3),
            ("d", ("b", "--plain"), 5),
        )
        for name, parts, version in merges:
            merged = self.json("table", "merge", name, *parts)
            self.assertEqual((merged["digest"], merged["version"], merged["targets"]), (digest, version, [40, 33]))
        self.assertTrue(self.npy("whole") == self.npy("c"))

    def test_urn_answers_from_each_family(self):
        (self.folder / "list").write_text("a,9,9,2,2,0,0,0,0,0,0\nb,1,1,1,1,1,1,1,1,1,4\n")
        for name, family, shoe in (
            ("left", ("--left-up-to", 5), ("--counts", "1,2,0,0,1")),
            ("removed", ("--removed-up-to", 1), ("--seen", "2h")),
            ("listed", ("--from", "list"), ("--counts", "9,9,2,2")),
        ):
            self.build(name, *family, "--targets", "7,2")
            solved, _ = self.urn(*shoe, "--targets", "7,2", "--engine", "recursion")
            self.assertGreater(solved, 0)
            self.assertEqual(self.urn(*shoe, "--targets", "7,2", "--table", name), (solved, "table"))
            self.assertEqual(self.urn(*shoe, "--targets", "7", "--table", name)[1], "solved")
        record = json.loads(self.refait("table", "export", "listed", "--format", "json").stdout.splitlines()[0])
        self.assertEqual((record["label"], exact(record["probability"])), ("a", solved))

    def test_three_rows_are_built_by_either_engine_and_checked_by_the_other(self):
        for engine in ("recursion", "polynomial"):
            self.build(engine, "--left-up-to", 4, "--targets", "3,4,5", "--engine", engine)
            self.assertIn("The other engine agrees on a sample of 20", self.refait("table", "verify", engine).stdout)

    def test_targets_past_the_recursion_are_checked_by_a_fresh_solve(self):
        self.build("t", "--removed-up-to", 0, "--targets", "90,80")
        self.assertIn("A fresh solve agrees on a sample of 1", self.refait("table", "verify", "t").stdout)

    def test_a_sample_may_take_the_recursion_some_seconds(self):
        for name, question in (("coups", ("--packs", 1)), ("hits", ("--targets", "37,36"))):
            self.build(name, "--removed-up-to", 0, *question)
            self.assertIn("The other engine agrees", self.refait("table", "verify", name, "--sample", 1).stdout)

    def test_targets_past_the_time_limit_are_refused(self):
        fresh = ("table", "build", "t", "--removed-up-to", 0, "--targets", "90,80")
        self.refused(*fresh, "--max-seconds", "0.0001", code=3, saying="--max-seconds")
        self.assertEqual(self.json(*fresh)["rows"], 1)

    def test_damage_is_found(self):
        small = ("--left-up-to", 4, "--targets", "3,2")
        self.build("plain", *small)
        self.build("compact", *small, "--compact")
        shoe = ("--counts", "2,1,1", "--targets", "3,2")
        for sound, change, seen_by_urn in (
            ("plain", "UPDATE shoes SET probability_text = '1/7' WHERE counts = '2,1,1,0,0,0,0,0,0,0'", True),
            ("plain", "DELETE FROM shoes WHERE id = 500", False),
            ("plain", "UPDATE header SET targets = '2,3'", True),
            (
                "compact",
                "UPDATE blocks SET data = CAST(substr(data, 1, 20) || x'ff' || substr(data, 22) AS BLOB)",
                True,
            ),
            ("compact", "UPDATE blocks SET id = 1 WHERE id = 0", True),
            ("compact", "INSERT INTO blocks SELECT id + 5, data, checksum FROM blocks", True),
            ("compact", "DELETE FROM blocks", False),
        ):
            with self.subTest(change):
                shutil.copy(self.folder / sound, self.folder / "t")
                self.sql("t", change)
                self.refused("table", "verify", "t", code=4, saying="damaged")
                if seen_by_urn:
                    self.refused("urn", *shoe, "--table", "t", code=4, saying="damaged")

    def test_what_cannot_go_together_is_refused(self):
        (self.folder / "list").write_text("1,1,1,1,1,1,1,1,1,4\n")
        self.refused("table", "build", "t", *TARGETS, "--joint", saying="--joint")
        self.refused("table", "build", "t", "--from", "list", "--compact", saying="a list cannot be compact")
        self.refused("table", "build", "t", "--left-up-to", 2, "--targets", "9000,9000", code=3, saying="limit")
        self.assertFalse((self.folder / "t").exists())
        for shard, targets in enumerate(("1", "2")):
            self.build("p{shard}", "--left-up-to", 2, "--targets", targets, "--shard", f"{shard}/2")
        self.refused("table", "merge", "t", "p0", "p1", saying="different tables")
        self.refused("table", "build", "p0", "--left-up-to", 2, "--shard", "0/2", saying="targets 1")


class StoredFormatsTest(KindTest):
    def test_the_kept_files_of_versions_2_to_5_open(self):
        for name, version, rows, digest in (
            ("table-targets-v2.sqlite", 2, 286, "e00b0456222458afbd158118182d83aa"),
            ("table-targets-v3.sqlite", 3, 286, "e00b0456222458afbd158118182d83aa"),
            ("table-v3.sqlite", 3, 33, "8e2a0e6e1938a38119f618287a0bc47a"),
            ("table-v4.sqlite", 4, 185, "b86dd1a4aec5b8398cd3df0b4d5f92cf"),
            ("table-targets-v5.sqlite", 5, 286, "e00b0456222458afbd158118182d83aa"),
        ):
            shutil.copy(ROOT / "data" / "formats" / name, self.folder)
            info = self.json("table", "verify", name, "--sample", 3)
            self.assertEqual((info["version"], info["rows"], info["digest"]), (version, rows, digest))
        for version in (2, 3, 5):
            self.assertEqual(
                self.urn("--counts", "1,1,1", "--targets", "3,3", "--table", f"table-targets-v{version}.sqlite"),
                (Fraction(2, 3), "table"),
            )

    def test_an_old_shard_is_resumed_in_its_format_and_merged_with_a_new_one(self):
        for old, options, versions in (
            ("table-unfinished-v1.sqlite", ("--removed-up-to", 1, "--packs", 1), (1, 4)),
            ("table-unfinished-v2.sqlite", ("--removed-up-to", 1, "--targets", "31,31"), (2, 5)),
        ):
            parts = self.folder / f"parts-{old}"
            parts.mkdir()
            shutil.copy(ROOT / "data" / "formats" / old, parts / "0")
            self.assertFalse(self.json("table", "verify", parts / "0", "--sample", 0)["complete"])
            built = [self.build(parts / "{shard}", *options, "--shard", f"{shard}/2") for shard in range(2)]
            self.assertEqual(tuple(part["version"] for part in built), versions)
            self.assertEqual(self.json("table", "verify", parts / "0", "--sample", 0)["version"], versions[0])
            whole = self.build("whole", *options, "--force")
            merged = self.json("table", "merge", "merged", parts, "--force")
            self.assertEqual((merged["version"], merged["digest"]), (versions[1], whole["digest"]))
            self.assertEqual(*(self.refait("table", "export", name, "--exact").stdout for name in (parts, "whole")))


class SeveralTablesTest(KindTest):
    def with_open_files(self, most, *args, code=0):
        limit = functools.partial(resource.setrlimit, resource.RLIMIT_NOFILE, (most, most))
        return self.finish(self.start(*args, preexec_fn=limit, stdin=subprocess.DEVNULL), code)

    def test_there_may_be_more_shards_than_the_process_may_open(self):
        (self.folder / "parts").mkdir()
        for shard in range(150):
            self.refait("table", "build", "parts/{shard}", "--left-up-to", 4, "--shard", f"{shard}/150")
        shoes = [counts for counts in itertools.product(range(2), repeat=10) if sum(counts) == 4]
        (self.folder / "shoes").write_text("".join(json.dumps({"counts": counts}) + "\n" for counts in shoes))
        answers, warnings = self.with_open_files(64, "batch", "shoes", "--table", "parts", "--format", "json")
        self.assertEqual([json.loads(line)["stats"]["source"] for line in answers.splitlines()], ["table"] * 210)
        self.assertEqual(warnings, "")
        self.assertIn("1001, complete", self.with_open_files(64, "table", "merge", "whole", "parts")[0])
        self.assertEqual(*(self.with_open_files(64, "table", "export", name) for name in ("parts", "whole")))

    @unittest.skipIf(os.environ.get("REFAIT_SANITIZED"), "the sanitizers open files of their own")
    def test_too_few_open_files_are_named_as_the_cause(self):
        self.build("t", "--left-up-to", 2)
        for command in (("build", "new", "--left-up-to", 2), ("merge", "copy", "t")):
            self.assertIn("ulimit -n", self.with_open_files(4, "table", *command, code=4)[1])

    def test_a_folder_may_hold_more_shards_than_stay_open_and_other_files(self):
        (self.folder / "parts").mkdir()
        family = ("--left-up-to", 3, "--targets", "2,1")
        self.refused("urn", "--targets", "2,1", "--table", "parts", code=4, saying="holds no table")
        for shard in range(70):
            self.refait(
                "table", "build", "parts/p{shard}", *family, "--shard", f"{shard}/70", *["--compact"] * (shard % 2)
            )
        for name, content in (("slurm-1.out", "done\n"), ("empty", ""), ("p1.12345678.draft", "")):
            (self.folder / "parts" / name).write_text(content)
        self.assertEqual(
            self.build("whole", *family)["digest"], self.json("table", "merge", "merged", "parts")["digest"]
        )
        self.assertEqual(*(self.refait("table", "export", name).stdout for name in ("parts", "whole")))
        self.assertEqual(self.npy("parts"), self.npy("whole"))
        for counts in ("1,1", "2,1", "1,2", "3", "1,1,1"):
            question = ("--counts", counts, "--targets", "2,1")
            self.assertEqual(self.urn(*question, "--table", "parts"), (self.urn(*question)[0], "table"))
        self.refused("urn", "--targets", "2,1", "--table", "parts", "--cache", "parts/p3", saying="parts/p3")
        (self.folder / "parts" / "p7").unlink()
        self.refused("table", "export", "parts", saying="shard 7/70 is missing")

    def test_each_question_finds_the_table_that_holds_it(self):
        self.build("hits", "--removed-up-to", 0, "--packs", 1, "--targets", "5")
        self.build("odds", "--removed-up-to", 0, "--packs", 1)
        self.build("joint", "--removed-up-to", 0, "--packs", 1, "--joint", "--compact")
        tables = ("--packs", 1, "--table", "hits", "--table", "odds", "--table=joint", "--no-cache")
        for question in (("odds",), ("odds", "--joint"), ("urn", "--targets", 5)):
            self.assertEqual(self.json(*question, *tables)["stats"]["source"], "table")
        self.refused("odds", *tables, "--table", "missing", code=4, saying="missing")


class OtherProgramsTest(KindTest):
    def check_view(self, name, columns):
        for column in columns:
            with self.assertRaisesRegex(sqlite3.OperationalError, "no such column"):
                self.sql(name, f"SELECT {column} * 1.0 FROM shoes")
        both = ", ".join(f"shoes.{column}_text, odds.{column}" for column in columns)
        rows = self.sql(name, f"SELECT {both} FROM shoes JOIN odds USING (id, counts)")
        pairs = [(Fraction(text), real) for row in rows for text, real in zip(row[::2], row[1::2], strict=True)]
        for fraction, real in pairs:
            self.assertIsInstance(real, float)
            self.assertLessEqual(abs(Fraction(real) - fraction), fraction / 10**15)
        return [fraction for fraction, _ in pairs]

    def test_the_view_gives_true_numbers_for_any_size_of_fraction(self):
        draw = random.Random(4)
        shoes = [[draw.randrange(most) for _ in range(10)] for most in (2, 2, 3, 3, 5, 30, 10**4, 10**8)]
        shoes += [[2, *[0] * 8, 6], [0, 2, *[0] * 6, 2, 10**8], [10**8, *[1] * 9]]
        (self.folder / "list").write_text("".join(",".join(map(str, shoe)) + "\n" for shoe in shoes))
        self.assertEqual(self.build("odds", "--from", "list")["version"], 4)
        fractions = self.check_view("odds", OUTCOMES)
        self.assertGreater(max(fraction.denominator for fraction in fractions), 10**320)
        self.assertLess(min(filter(None, fractions)), 1e-15)
        self.build("hits", "--from", "list", "--targets", "12,9")
        self.assertEqual(len(self.check_view("hits", ["probability"])), len(shoes))

    def test_npy_holds_the_nearest_doubles_in_the_order_of_the_csv(self):
        for name, options, shape in (
            ("odds", ("--removed-up-to", 1, "--packs", 1, "--burn", 40, "--joint", "--couleur"), "(11, 115)"),
            ("hits", ("--removed-up-to", 1, "--targets", "20,9", "--compact"), "(11,)"),
        ):
            self.build(name, *options)
            _, *rows = csv.reader(io.StringIO(self.refait("table", "export", name, "--exact").stdout))
            self.assertEqual(self.npy(name), (shape, [float(Fraction(cell)) for row in rows for cell in row[10:]]))
        self.build("part", "--left-up-to", 2, "--shard", "0/2")
        self.refused("table", "export", "part", "--format", "npy", saying="needs every shoe")
        self.refused("table", "export", "odds", "--format", "npy", "--exact", saying="--exact")
        self.refused("table", "info", "odds", "--format", "npy", saying="not one of")


if __name__ == "__main__":
    unittest.main()
