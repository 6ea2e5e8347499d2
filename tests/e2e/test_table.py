import csv
import io
import json
import os
import random
import shutil
import signal
import time
import unittest
from fractions import Fraction

from harness import ROOT, exact
from storage_harness import StorageTest

NINE = ("--left-up-to", 9)
EIGHT = ("--left-up-to", 8)
NINE_DIGEST = "10a2de052273b4c418a3489673e1472b"
SIX_TENS = ("--counts", "2,0,0,0,0,0,0,0,0,6")
SHOES = 'name;A;2;3;4;5;6;7;8;9;10\n=1+1;2;0;0;0;0;0;0;0;0;6\n"l\'été; ""x""";1;1;1;1;1;2;2;2;2;5\n007;0;0;0;0;0;0;0;0;0;0\n'


class TableTest(StorageTest):
    def build(self, name, *args):
        return self.json("table", "build", name, *args)

    def check_source(self, table, source, *question):
        looked_up = self.json("odds", *question, "--table", table, "--no-cache")
        solved = self.json("odds", *question, "--no-cache")
        self.assertEqual(looked_up.pop("stats")["source"], source)
        del solved["stats"]
        self.assertEqual(looked_up, solved)

    def check_finishes(self, name):
        """The file is sound as it stands, and the same command completes it. Returns the rows that it had."""
        rows = self.json("table", "verify", name, "--sample", 0)["rows"]
        self.assertEqual(self.build(name, *NINE)["digest"], NINE_DIGEST)
        self.assertTrue(self.json("table", "verify", name)["complete"])
        return rows


class BuildTest(TableTest):
    def test_one_digest_on_any_number_of_threads(self):
        for name, threads in (("all", ()), ("one", ("--threads", 1)), ("five", ("--threads", 5))):
            info = self.build(name, *NINE, *threads)
            self.assertEqual((info["rows"], info["complete"], info["digest"]), (92378, True, NINE_DIGEST))
        self.assertEqual(self.json("table", "info", "five"), info)
        self.assertEqual(self.json("table", "verify", "five")["sampled"], 20)

    def test_one_digest_by_either_engine(self):
        options = (*EIGHT, "--joint", "--couleur", "--shard", "3/20")
        by_polynomial = self.build("p", *options, "--engine", "polynomial")
        self.assertEqual(self.build("r", *options, "--engine", "recursion")["digest"], by_polynomial["digest"])
        self.assertEqual([self.sql(name, "SELECT DISTINCT engine FROM shoes") for name in "rp"], [[(1,)], [(2,)]])

    def test_sampled_rows_equal_odds(self):
        self.build("t", *NINE)
        columns = "counts, noir_text, rouge_text, tie_text, refait_text, void_text"
        rows = self.sql("t", f"SELECT {columns} FROM shoes WHERE void_text != '1'")
        for counts, *chances in random.Random(9).sample(rows, 20):
            outcome = self.json("odds", "--counts", counts, "--no-cache")["outcome"]
            self.assertEqual([outcome[name]["exact"] for name in ("noir", "rouge", "tie", "refait", "void")], chances)

    def test_it_says_what_to_expect(self):
        done = self.refait("table", "build", "t", *NINE)
        self.assertRegex(done.stderr, r"92378 rows in about [45]\.\d MiB")
        self.assertTrue(4 << 20 < (self.folder / "t").stat().st_size < 6 << 20)

    def test_little_memory_changes_nothing_but_the_time(self):
        self.assertEqual(self.build("t", *NINE, "--max-memory", "32M")["digest"], NINE_DIGEST)
        few = ("--left-up-to", 12, "--shard", "1/100")  # enough rows for sharing work to pay
        self.refait("table", "build", "roomy", *few, "--joint")
        done = self.refait("table", "build", "tight", *few, "--joint", "--max-memory", "32M")
        self.assertIn("one by one", done.stderr)
        self.assertEqual(*(self.json("table", "info", name)["digest"] for name in ("roomy", "tight")))

    def test_a_finished_table_is_left_alone(self):
        info = self.build("t", *EIGHT)
        before = (self.folder / "t").stat().st_mtime_ns
        self.assertEqual(self.build("t", *EIGHT), info)
        self.assertEqual(self.build("t", *EIGHT, "--force"), info)
        self.assertEqual((self.folder / "t").stat().st_mtime_ns, before)

    def test_another_table_needs_force(self):
        three = ("--left-up-to", 3)
        self.build("t", *three)
        before = (self.folder / "t").read_bytes()
        others = [(*three, *more) for more in (("--burn", 1), ("--packs", 8), ("--joint",), ("--couleur",))]
        for other in (*others, (*three, "--shard", "0/2"), ("--left-up-to", 4), ("--removed-up-to", 3)):
            self.refused("table", "build", "t", *other, saying=("another table", "--force"))
        self.refused("table", "build", "t", "--left-up-to", 200, "--force", code=3, saying="free on the disk")
        self.assertEqual((self.folder / "t").read_bytes(), before)
        self.assertEqual(self.build("t", "--left-up-to", 2, "--force")["rows"], 66)

    def test_refusals_make_no_file(self):
        (self.folder / "bad.csv").write_text("1,1,1,1,1,1,1,1,1,4\n1,1,x,1,1,1,1,1,1,4\n")
        for args, code, saying in (
            ((), 2, "--left-up-to"),
            ((*NINE, "--removed-up-to", 1), 2, "one of them"),
            (("--left-up-to", -1), 2, "-1"),
            (("--from", "bad.csv"), 2, "'x'"),
            (("--from", "bad.csv", "--packs", 2), 2, "--packs"),
            (("--from", "none.csv"), 4, "none.csv"),
            ((*NINE, "--shard", "3/3"), 2, "count from 0"),
            ((*NINE, "--shard", "3"), 2, "I/N"),
            ((*NINE, "--threads", 0), 2, "--threads"),
            ((*NINE, "--max-memory", "1M"), 3, "--max-memory"),
            (("--left-up-to", 150), 3, "--shard"),
            (("--left-up-to", 500, "--packs", 100), 3, "10^15"),
        ):
            self.refused("table", "build", "t", *args, code=code, saying=saying)
            self.assertFalse((self.folder / "t").exists())
        self.refused("table", "build", "no/folder", *EIGHT, code=4, saying="no/folder")


class LookupTest(TableTest):
    def test_it_answers_what_it_holds_and_solves_the_rest(self):
        self.build("t", "--removed-up-to", 1, "--burn", 5)
        self.check_source("t", "table", "--burn", 5)
        self.check_source("t", "table", "--burn", 4, "--seen", "K ?")
        for question in (("--seen", "K 2"), ("--seen", "Kh"), ("--noir", "K"), ("--joint",), ("--packs", "inf")):
            self.check_source("t", "solved", "--burn", 5, *question)
        self.check_source("t", "solved")
        self.refused("odds", "--table", "none", code=4, saying="no such file")

    def test_joint_and_couleur(self):
        self.build("t", "--removed-up-to", 1, "--packs", 1, "--joint", "--couleur")
        self.check_source("t", "table", "--packs", 1, "--seen", "7h", "--joint")
        self.build("end", *EIGHT, "--couleur")
        self.check_source("end", "table", "--remaining", "Kr*4 9r 8b As 7s")

    def test_a_list_keeps_its_order_and_labels(self):
        (self.folder / "shoes.csv").write_text(SHOES, encoding="utf-8")
        self.assertEqual(self.build("t", "--from", "shoes.csv", "--couleur")["rows"], 3)
        self.check_source("t", "table", *SIX_TENS)
        self.check_source("t", "solved", "--counts", "2,0,0,0,0,0,0,0,0,7")
        rows = [json.loads(line) for line in self.refait("table", "export", "t", "--format", "json").stdout.splitlines()]
        self.assertEqual([row["label"] for row in rows], ["=1+1", 'l\'été; "x"', "007"])
        self.assertEqual(exact(rows[0]["outcome"]["refait"]), Fraction(4, 7))
        sheet = list(csv.DictReader(io.StringIO(self.refait("table", "export", "t", "--exact").stdout)))
        self.assertEqual([row["label"] for row in sheet], ["'=1+1", 'l\'été; "x"', "007"])
        self.assertEqual([row["leads.9"] for row in sheet], [row["leads"][9]["exact"] for row in rows])
        self.refused("table", "build", "t", "--from", "-", "--couleur", stdin=SHOES.replace("007", "008"),
                     saying="another table")

    def test_a_shoe_smaller_than_the_burn_is_void(self):
        self.refait("table", "build", "t", "--from", "-", "--burn", 9, stdin=SHOES)
        self.assertEqual(self.sql("t", "SELECT void_text FROM shoes WHERE id != 1"), [("1",), ("1",)])
        self.assertEqual(self.json("table", "verify", "t")["sampled"], 3)

    def test_export_stops_at_a_closed_pipe(self):
        self.build("t", *EIGHT)
        process = self.start("table", "export", "t")
        self.assertTrue(process.stdout.readline().startswith("counts.0,"))
        os.dup2(os.open(os.devnull, os.O_RDONLY), process.stdout.fileno())
        self.finish(process, code=-signal.SIGPIPE)

    def test_a_table_is_read_from_a_read_only_folder(self):
        (self.folder / "shelf").mkdir()
        self.build("shelf/t", *EIGHT)
        (self.folder / "shelf/t").chmod(0o444)
        (self.folder / "shelf").chmod(0o555)
        for command in (("table", "verify", "shelf/t"), ("table", "build", "shelf/t", *EIGHT)):
            self.assertEqual(self.unprivileged("refait", *command).returncode, 0)
        self.assertEqual(self.unprivileged("refait", "table", "build", "shelf/new", *EIGHT).returncode, 4)

    def test_version_1_files_still_answer(self):
        for name in ("table-v1.sqlite", "table-list-v1.sqlite"):
            shutil.copy(ROOT / "data/formats" / name, self.folder)
            self.assertTrue(self.json("table", "verify", name, "--sample", 2)["complete"])
        self.check_source("table-v1.sqlite", "table", "--counts", "1,1,0,1,0,0,0,0,0,6", "--burn", 1)
        self.check_source("table-list-v1.sqlite", "table", "--remaining", "Ab*2 Tr*6", "--joint")


class MishapTest(TableTest):
    def test_it_resumes_after_a_kill(self):
        def killed():
            (self.folder / "t").unlink(missing_ok=True)
            return self.kill_inside_a_write("t", "table", "build", "t", *NINE, past=3 << 20)

        self.assertTrue(any(killed() for _ in range(20)))
        self.assertGreater(self.check_finishes("t"), 0)

    def test_it_resumes_after_a_full_disk(self):
        stdout, stderr = self.finish(self.start_on_a_small_disk(3 << 20, "table", "build", "t", *NINE), code=4)
        self.assertEqual(stdout, "")
        self.assertIn("full", stderr)
        self.check_source("t", "solved", "--counts", "9,0,0,0,0,0,0,0,0,0")
        self.refused("table", "merge", "whole", "t", saying="gap")
        self.assertIn("has only", self.refait("table", "verify", "t").stderr)
        self.assertTrue(0 < self.check_finishes("t") < 92378)

    def test_ctrl_c_keeps_the_rows(self):
        process = self.start("table", "build", "t", "--left-up-to", 14)
        while process.poll() is None and sum(file.stat().st_size for file in self.folder.glob("t")) < 100_000:
            time.sleep(0.001)
        process.send_signal(signal.SIGINT)
        self.assertIn("resumes", self.finish(process, code=130)[1])
        self.assertFalse((self.folder / "t-journal").exists())
        info = self.json("table", "verify", "t")
        self.assertTrue(0 < info["rows"] < info["expected_rows"])

    def test_eight_writers_make_one_table(self):
        for writer in [self.start("table", "build", "t", *NINE, "--threads", 1) for _ in range(8)]:
            self.assertIn(NINE_DIGEST, self.finish(writer)[0])
        self.assertEqual(self.check_finishes("t"), 92378)

    def test_verify_notices_any_change(self):
        self.build("sound", *EIGHT)
        row = "WHERE counts = '2,0,0,0,0,0,0,0,0,6'"
        for change in (
            f"UPDATE shoes SET refait_text = '3/7', void_text = '4/7' {row}",
            f"UPDATE shoes SET label = 'x' {row}",
            f"UPDATE shoes SET noir_text = NULL {row}",
            f"UPDATE shoes SET engine = 2 {row}",
            f"UPDATE shoes SET id = 50000 {row}",
            f"DELETE FROM shoes {row}",
            "DELETE FROM shoes WHERE id = 43757",
            "INSERT INTO shoes (id) VALUES (43758)",
            "UPDATE header SET burn = 1",
            "UPDATE header SET row_count = 5",
            "INSERT INTO header SELECT * FROM header",
            "DROP TABLE header",
        ):
            with self.subTest(change):
                shutil.copy(self.folder / "sound", self.folder / "t")
                self.sql("t", change)
                self.refused("table", "verify", "t", code=4, saying="damaged")

    def test_damage_never_becomes_an_answer(self):
        digest = self.build("t", *EIGHT)["digest"]
        sound = (self.folder / "t").read_bytes()
        for damaged in (sound.replace(b"0,60004/73/7", b"0,60005/72/7"), sound[: len(sound) // 2]):
            (self.folder / "t").write_bytes(damaged)
            self.refused("odds", *SIX_TENS, "--table", "t", code=4, saying="damaged")
            self.refused("table", "verify", "t", code=4, saying="damaged")
            self.refused("table", "merge", "copy", "t", code=4, saying="damaged")
            self.refait("table", "export", "t", code=4)
            self.assertFalse((self.folder / "copy").exists())
            self.assertEqual(self.build("t", *EIGHT, "--force")["digest"], digest)
            self.refait("table", "verify", "t")

    def test_foreign_and_later_files_are_left_alone(self):
        files = self.foreign_files()
        self.refait("odds", "--cache", "cache")
        self.build("later", "--left-up-to", 1)
        self.sql("later", "PRAGMA user_version = 6")
        files.update({name: (self.folder / name).read_bytes() for name in ("cache", "later")})
        for name, before in files.items():
            saying = "later format" if name == "later" else "not a refait table"
            for command in (("info",), ("verify",), ("export",), ("build", "--force", *EIGHT)):
                self.refused("table", *command, name, code=4, saying=saying)
            self.assertEqual((self.folder / name).read_bytes(), before)


class ShardTest(TableTest):
    @unittest.skipUnless(shutil.which("mpirun"), "needs Open MPI")
    def test_three_shards_under_mpirun(self):
        self.env.update(OMPI_MCA_oob_tcp_if_include="lo", OMPI_MCA_plm="isolated")
        done = self.unprivileged("mpirun", "--oversubscribe", "-n", 3,
                                 "refait", "table", "build", "part-{shard}", *NINE, "--shard", "auto")
        self.assertEqual(done.returncode, 0, done.stderr)
        merged = self.json("table", "merge", "t", "part-2", "part-0", "part-1")
        self.assertEqual((merged["rows"], merged["complete"], merged["digest"]), (92378, True, NINE_DIGEST))
        self.assertEqual(self.check_finishes("t"), 92378)
        work = [self.sql(f"part-{i}", "SELECT count(*) FROM shoes WHERE void_text != '1'")[0][0] for i in range(3)]
        self.assertLess(max(work), 1.15 * min(work))

    def test_a_slurm_array_gives_the_shard(self):
        build = ("table", "build", "p{shard}", "--left-up-to", 3, "--shard", "auto")
        self.env = {name: value for name, value in self.env.items() if not name.startswith(("SLURM", "OMPI"))}
        self.refused(*build, saying="neither")
        slurm = {"ID": 5, "MIN": 1, "MAX": 7, "STEP": 2, "COUNT": 4}
        self.env.update({f"SLURM_ARRAY_TASK_{name}": str(value) for name, value in slurm.items()})
        info = self.json(*build)
        self.assertEqual((info["file"], info["shard"], info["shards"]), ("p2", 2, 4))
        self.refused("table", "build", "p", *EIGHT, "--shard", "auto", saying="{shard}")
        self.env.update(OMPI_COMM_WORLD_RANK="1", OMPI_COMM_WORLD_SIZE="3")
        info = self.json(*build)
        self.assertEqual((info["shard"], info["shards"]), (7, 12))
        self.env["SLURM_ARRAY_TASK_MAX"] = "21"
        self.refused(*build, saying="one range")

    def test_merge_refuses_gaps_overlaps_and_strangers(self):
        four = ("--left-up-to", 4)
        for index in range(3):
            self.build("p{shard}", *four, "--shard", f"{index}/3")
        self.build("burned", *four, "--shard", "2/3", "--burn", 1)
        self.build("half", *four, "--shard", "1/2")
        for parts, saying in (
            (("p0", "p2"), "shard 1/3 is missing"),
            (("p0", "p1"), "shard 2/3 is missing"),
            (("p0", "p1", "p1", "p2"), "overlap"),
            (("p0", "p1", "burned"), "different tables"),
            (("p0", "half", "p2"), "different tables"),
        ):
            self.refused("table", "merge", "t", *parts, saying=saying)
        self.assertFalse((self.folder / "t").exists())
        self.refused("table", "merge", "./p0", "p0", "p1", "p2", "--force", saying="both a part")
        self.refused("table", "merge", "half", "p0", "p1", "p2", saying="--force")
        merged = self.json("table", "merge", "half", "p0", "p1", "p2", "--force")
        self.assertEqual(merged["digest"], self.build("t", *four)["digest"])

    def test_more_shards_than_shoes(self):
        for index in range(4):
            self.refait("table", "build", "p{shard}", "--from", "-", "--shard", f"{index}/4", stdin=SHOES)
        merged = self.json("table", "merge", "t", "p0", "p1", "p2", "p3")
        self.assertEqual(merged["digest"], self.json("table", "build", "u", "--from", "-", stdin=SHOES)["digest"])
        self.check_source("t", "table", *SIX_TENS)
