"""What the program does for a user who has not read the manual, or on a system with tight limits."""

import json
import os
import re
import subprocess
import unittest

from harness import PROGRAM, ROOT, ProgramTest

SANITIZED = os.environ.get("REFAIT_SANITIZED")
LARGE_GRID = "urn --up-to 5000,9 --packs inf"


class ShellTest(ProgramTest):
    def shell(self, line, *before):
        command = [*before, "bash", "-c", f'refait() {{ "$0" "$@"; }}; {line}', PROGRAM]
        options = {"cwd": self.folder, "env": self.env, "timeout": 120}
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)

    def write(self, name, text):
        (self.folder / name).write_text(text)

    def errors(self, positions, *options):
        lines = "".join(json.dumps(position) + "\n" for position in positions)
        done = self.refait("batch", "--format", "json", *options, stdin=lines, code=2, timeout=60)
        return [json.loads(line).get("error") for line in done.stdout.splitlines()]


class FilesOfABatch(ShellTest):
    def test_a_line_learns_nothing_of_any_file(self):
        keys = ["seen", "remaining", "counts", "noir", "rouge", "log"]
        positions = [{"log": "a.txt"}, {"rules": "a.txt"}, *({key: "@a.txt"} for key in keys), {"seen": "a.txt"}]
        without = self.errors(positions)
        self.write("a.txt", "secret")
        self.assertEqual(self.errors(positions), without)
        for error in without[:-1]:
            self.assertIn("--allow-files", error)

    def test_an_allowed_file_is_no_pipe_cache_or_table(self):
        self.write("g.log", "Kh 7s")
        self.write("house.toml", "prisons = 1")
        os.mkfifo(self.folder / "pipe")
        self.refait("table", "build", "t", "--left-up-to", 1)
        positions = [{"log": "g.log", "rules": "house.toml"}, {"log": "pipe"}, {"seen": "@./c"}, {"log": "t"}]
        errors = self.errors(positions, "--allow-files", "--cache", "c", "--table", "t", "--rules", "house.toml")
        self.assertIsNone(errors[0])
        for error, words in zip(errors[1:], ["not a regular file", "the cache", "--table"], strict=True):
            self.assertIn(words, error)

    def test_an_allowed_file_that_is_the_output_is_left_as_it_was(self):
        self.write("positions", '{"packs": 1}\n' * 40 + '{"log": "g.log"}\n{}\n')
        for streams in (">> g.log", "2>> g.log", ">> g.log 2>&1"):
            with self.subTest(streams):
                self.write("g.log", "Kh 7s\n")
                self.assertEqual(self.shell(f"refait batch positions --allow-files {streams}").returncode, 2)
                self.assertEqual((self.folder / "g.log").read_text(), "Kh 7s\n")

    def test_an_empty_shoe_is_not_the_fresh_one(self):
        errors = self.errors([{"remaining": " "}, {"remaining": []}, {"counts": "", "packs": 1}, {"seen": ""}])
        self.assertEqual([error and "no shoe" in error for error in errors], [True, True, None, None])


class Words(ShellTest):
    def test_a_comma_that_may_mark_thousands_is_refused(self):
        for line in (
            "urn --targets 9,000",
            "urn --targets 3,1,500",
            "urn --up-to 10,000",
            "urn --targets 3 --counts 2,000",
            "simulate --bands 1,000",
        ):
            with self.subTest(line):
                self.refused(*line.split(), saying=("ambiguous", "space"))
        for text, targets in (("9, 100", [9, 100]), ("31,100", [31, 100]), ("9,0", [9, 0])):
            self.assertEqual(self.json("urn", "--packs", "inf", "--targets", text)["targets"], targets)
        self.assertEqual(self.json("odds", "--counts", "4,4,4,4,4,4,4,4,4,100")["shoe"]["cards"], 136)

    def test_an_urn_says_that_its_rows_start_empty(self):
        for question in (["--targets", "3,3"], ["--targets", "3", "--overshoot"], ["--up-to", "3"]):
            with self.subTest(question):
                asked = ["urn", "--packs", 1, *question, "--noir", "9 5"]
                self.assertIn("rows start empty", self.refait(*asked).stdout)
                self.assertIs(self.json(*asked)["rows_start_empty"], True)
                done = self.refait(*asked, "--format", "csv")
                self.assertRegex(done.stdout + done.stderr, "rows.start.empty")
                self.assertNotIn("rows_start_empty", self.json(*asked[:-2]))

    def test_help_is_a_word_too(self):
        for words in ("help", "help odds", "odds help", "table help", "help table build"):
            with self.subTest(words):
                usual = [word for word in words.split() if word != "help"]
                self.assertEqual(self.refait(*words.split()).stdout, self.refait(*usual, "--help").stdout)

    def test_a_stray_word_gets_its_true_remedy(self):
        for line, remedy in {
            "odds Kh 7s": "such as --seen",
            "odds tonight.log": "such as --log",
            "urn 31,31": "such as --targets",
            "urn --targets 31 31": "commas",
            "odds --decks 8": "did you mean --packs",
            "odds --max_memory=1G": "did you mean --max-memory",
        }.items():
            with self.subTest(line):
                self.assertNotIn("quotes", self.refused(*line.split(), saying=remedy).stderr)


class LongWork(ShellTest):
    def start(self, *args):
        options = {"cwd": self.folder, "env": self.env, "encoding": "utf-8"}
        return subprocess.Popen([PROGRAM, *args], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, **options)

    def test_a_long_file_gets_an_estimate(self):
        self.write("shoes", "".join(f"{24 + n},24,24,24,24,24,24,24,24,96\n" for n in range(1000)) * 200)
        self.write("tailles", ((ROOT / "data" / "sample-taille.log").read_text() + "\nshuffle\n") * 3000)
        for command in (["batch", "shoes", "--threads", "1"], ["replay", "tailles"]):
            with self.subTest(command), self.start(*command, "--no-cache") as process:
                first = process.stderr.readline()
                process.kill()
                self.assertIn("is expected to take", first)

    @unittest.skipIf(SANITIZED, "sanitizers have threads of their own")
    def test_a_batch_has_only_the_threads_that_its_memory_allows(self):
        command = [PROGRAM, "batch", "--threads", "40", "--max-memory", "32M", "--no-cache", "--format", "json"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            process.stdin.write(b"{}\n")
            process.stdin.flush()
            process.stdout.readline()
            self.assertLessEqual(len(os.listdir(f"/proc/{process.pid}/task")), 2)


@unittest.skipIf(SANITIZED, "sanitizers need far more stack and addresses")
class TightLimits(ShellTest):
    def test_a_small_stack_gives_a_refusal(self):
        done = self.shell("ulimit -s 128; refait urn --counts 2000 --targets 1000 --engine recursion")
        self.assertEqual(done.returncode, 3)
        self.assertIn("stack", done.stderr)

    def limit_named(self, done):
        self.assertEqual(done.returncode, 3)
        return float(re.search(r"past the memory limit \(--max-memory\) of ([\d.]+) MiB", done.stderr)[1])

    def test_the_default_memory_limit_is_within_the_processs(self):
        for flag in "vd":
            self.assertLess(self.limit_named(self.shell(f"ulimit -{flag} 180000; refait {LARGE_GRID}")), 180)
        self.assertEqual(self.limit_named(self.shell(f"ulimit -v 180000; refait {LARGE_GRID} --max-memory 900M")), 900)

    def test_the_default_memory_limit_is_within_the_containers(self):
        # The limits are mocked, in mounts that only this shell sees.
        private = ["unshare", "--map-root-user", "--mount"]
        mock = "mount -t tmpfs none /sys/fs/cgroup && cd /sys/fs/cgroup && mkdir memory"
        if self.shell(mock, *private).returncode != 0:
            self.skipTest("no private mounts")
        limit = "echo 200000000 | tee memory.max > memory/memory.limit_in_bytes"
        self.assertLess(self.limit_named(self.shell(f"{mock} && {limit} && refait {LARGE_GRID}", *private)), 200)
