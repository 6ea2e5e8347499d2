"""Every command in awkward surroundings: closed pipes, full disks, no home, other locales, Ctrl-C."""

import os
import pty
import signal
import subprocess
import time
import unittest

from harness import PROGRAM, ROOT, ProgramTest

SAMPLE = str(ROOT / "data" / "sample-taille.log")
COMMANDS = [
    ["odds", "--packs", "1", "--joint"], ["urn", "--targets", "9,7", "--overshoot"], ["track"], ["replay", SAMPLE],
    ["removal", "--counts", "2,1,2,0,1,0,0,2,1,4"], ["simulate", "--tailles", "2", "--seed", "1", "--packs", "1"],
    ["series", "--order", "2"], ["audit", "--coups", "1200", "--refaits", "31"], ["check", "--targets", "9,9"],
    ["table", "export", str(ROOT / "data/formats/table-list-v1.sqlite")], ["cache", "info"], ["poker"],
    ["classic", "pool"], ["--help"], ["batch"], ["urn", "--up-to", "9,7"],
]


class Surroundings(ProgramTest):
    def start(self, command, stdout, stderr=subprocess.PIPE):
        process = subprocess.Popen(
            [PROGRAM, *command], stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr, cwd=self.folder, env=self.env
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def test_a_closed_pipe_ends_a_command_quietly(self):
        for command in COMMANDS:
            with self.subTest(command):
                reader, writer = os.pipe()
                os.close(reader)
                process = self.start(command, writer)
                os.close(writer)
                self.assertEqual(process.communicate()[1], b"")
                self.assertEqual(process.returncode, -signal.SIGPIPE)

    def test_a_full_disk_is_an_error(self):
        for command in COMMANDS:
            with self.subTest(command), open("/dev/full", "wb") as full:
                process = self.start(command, full)
                self.assertIn(b"No space left", process.communicate()[1])
                self.assertEqual(process.returncode, 4)

    @unittest.skipIf(os.environ.get("REFAIT_SANITIZED"), "sanitizers reserve terabytes of addresses")
    def test_a_system_out_of_memory_is_a_refusal(self):
        for question in ("--packs 100 --targets 35,35,15 --engine recursion",
                         "--packs inf --targets 300,300,300,300,300 --overshoot"):
            command = ["bash", "-c", f'ulimit -v 150000; exec "$0" urn --no-cache --max-memory 4G {question}', PROGRAM]
            done = subprocess.run(command, capture_output=True, encoding="utf-8")
            self.assertEqual((done.returncode, done.stdout), (3, ""))
            self.assertIn("out of memory", done.stderr)

    def test_no_home_and_a_french_locale_change_no_answer(self):
        commands = [command for command in COMMANDS if command[0] != "cache"]
        audit = ["audit", "--coups", "1200", "--refaits", "31", "--confidence", "0.995"]
        commands += [[*audit, "--format", name] for name in ("json", "csv")]
        plain = [self.refait(*command).stdout for command in commands]
        self.env = self.french_locale()
        self.assertEqual([self.refait(*command).stdout for command in commands], plain)

    def test_paths_with_spaces_and_accents(self):
        folder = self.folder / "été à l'hôtel"
        folder.mkdir()
        (folder / "déjà vu.txt").write_text("Kh 7s", encoding="utf-8")
        odds = ("odds", "--packs", 1, "--seen", f"@{folder}/déjà vu.txt", "--cache", folder / "file:mémoire?x")
        sources = [self.json(*odds, "--plot", folder / "à côté.svg")["stats"]["source"] for _ in range(2)]
        self.assertEqual(sources, ["solved", "cache"])
        self.assertEqual(sorted(os.listdir(folder)), ["déjà vu.txt", "file:mémoire?x", "à côté.svg"])

    def test_long_commands_show_progress_and_stop_at_ctrl_c(self):
        for command in (
            ["odds", "--engine", "recursion"], ["urn", "--targets", "680,680"], ["check"],
            ["removal", "--engine", "recursion"], ["simulate", "--tailles", "100000", "--seed", "1"],
            ["series", "--targets", "31,31,31", "--order", "10"], ["table", "build", "t", "--removed-up-to", "9", "--couleur"],
        ):
            with self.subTest(command):
                terminal, screen = pty.openpty()
                process = self.start(command, subprocess.PIPE, screen)
                os.close(screen)
                shown = b""
                deadline = time.monotonic() + 120
                while b"%" not in shown and time.monotonic() < deadline:
                    shown += os.read(terminal, 4096)
                self.assertRegex(shown, rb"\[[#.]+\] +\d+%")
                process.send_signal(signal.SIGINT)
                printed = process.communicate(timeout=60)[0]
                self.assertRegex(printed, rb"\A(Partial result|\Z)" if command[0] == "simulate" else rb"\A\Z")
                self.assertIn(process.returncode, (-signal.SIGINT, 128 + signal.SIGINT))
                os.close(terminal)
        self.refait("cache", "verify")
