"""`refait track`, at a pseudo-terminal and from a pipe."""

import csv
import io
import json
import re
import resource
import signal
import subprocess
import termios

from harness import PROGRAM, ProgramTest, encoding_option
from table_side import Terminal, cut, points, shuffled

HEADING = "# refait log: --lang en --packs 6\n"


def odds_in(data):
    return data["shoe"], data["outcome"], data["bets"]


def noir_row(data):
    return " ".join(data["rows"]["noir"]["cards"])


def object_shown(screen):
    (line,) = re.findall(r'{"line".*', screen)
    return json.loads(line)


class TrackTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.log = self.folder / "ce soir é.log"

    def terminal(self, *args):
        terminal = Terminal([PROGRAM, "track", "--log", str(self.log), *args], self.folder, self.env)
        self.addCleanup(terminal.close)
        return terminal

    def piped(self, lines, *args, code=0):
        done = self.refait("track", "--format", "json", *args, stdin="".join(line + "\n" for line in lines), code=code)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def test_a_whole_taille_with_a_typo_an_undo_a_kill_and_a_resume(self):
        cards = shuffled(7)
        terminal = self.terminal("--format", "json")
        dealt = 0
        for number, (noir, rouge) in enumerate(cut(cards), 1):
            for card in noir:
                state = object_shown(terminal.enter(card))
            if number == 3:
                screen = terminal.enter(f"{rouge[0]} Kx")
                self.assertIn("'Kx'", screen)
                self.assertEqual(odds_in(object_shown(screen)), odds_in(state))
            if number == 5:
                self.assertNotEqual(odds_in(object_shown(terminal.enter("9h 9d"))), odds_in(state))
                self.assertEqual(odds_in(object_shown(terminal.enter("undo"))), odds_in(state))
            if number == 12:
                terminal.process.kill()
                self.assertEqual(terminal.process.wait(), -signal.SIGKILL)
                terminal = self.terminal("--format", "json")
                self.assertTrue(terminal.greeting.endswith("rouge> "))
                self.assertEqual(odds_in(object_shown(terminal.greeting)), odds_in(state))
            state = object_shown(terminal.enter(" ".join(rouge)))
            dealt += len(noir) + len(rouge)
            (coup,) = state["completed"]
            self.assertEqual((coup["coup"], coup["noir_total"], coup["rouge_total"]), (number, points(noir), points(rouge)))
            self.assertEqual(state["cards_left"], 312 - dealt)
            self.assertEqual(odds_in(state), odds_in(self.json("odds", "--log", self.log, "--no-cache")))
        self.assertEqual(object_shown(terminal.enter(" ".join(cards[dealt:])))["outcome"]["void"]["exact"], "1")
        terminal.press("\x04")
        self.assertEqual(terminal.process.wait(30), 0)
        kept = [line for line in self.log.read_text().splitlines() if not line.startswith("#")]
        self.assertEqual(" ".join(kept).split(), cards)

    def test_the_prompt_edits_recalls_and_keeps_suit_symbols_in_any_locale(self):
        self.env["LC_ALL"] = "C"
        terminal = self.terminal()
        terminal.enter("Kx\x7f♥")
        terminal.enter("\x1b[A")
        self.assertIn("Insurance does not pay", terminal.enter("2c\x015d "))
        self.assertEqual(self.log.read_text(encoding="utf-8"), HEADING + "K♥\nK♥\n5d 2c\n")
        self.assertIn("Coup 1: rouge and couleur win.", terminal.enter("9 K K K A"))
        self.assertIn("take back the last line", terminal.enter("help"))
        self.assertRegex(terminal.enter("shoe"), r"not yet seen +23 +23 +24 +24 +23 +24 +24 +24 +23 +91")

    def test_an_interrupt_leaves_the_terminal_as_it_was(self):
        terminal = self.terminal()
        terminal.press("K")
        terminal.read_until(b"K")
        self.assertFalse(termios.tcgetattr(terminal.screen)[3] & termios.ECHO)
        terminal.process.send_signal(signal.SIGINT)
        terminal.process.wait(30)
        self.assertTrue(termios.tcgetattr(terminal.screen)[3] & termios.ECHO)
        self.assertEqual(self.log.read_text(), HEADING)

    def test_a_pipe_gets_one_object_for_each_line(self):
        lines = ["undo", "burn 5", "Kh 9s", "", "7d 8c / /", "shoe", "help", "# note", "undo", "shuffle", "quit", "K"]
        states = self.piped(lines, code=2)
        self.assertEqual([state["line"] for state in states], list(range(1, 11)))
        self.assertEqual([state["line"] for state in states if state["error"]], [1, 5])
        self.assertIn("standard input, line 5, column 9", states[4]["error"])
        self.assertEqual([state["cards_left"] for state in states], [312, 312] + [310] * 6 + [312, 312])
        self.assertEqual(odds_in(states[4]), odds_in(self.json("odds", "--burn", 5, "--noir", "Kh 9s")))
        self.assertEqual(states[-1]["taille"], 2)

    def test_a_missed_card_costs_one_coups_odds(self):
        states = self.piped(["K ?", "9 5", "/ K K K 2"], "--log", self.log)
        self.assertEqual([state["outcome"] for state in states[:2]], [None, None])
        self.assertEqual(states[0]["rows"]["noir"], {"cards": ["K", "?"], "total": None})
        self.assertEqual(list(states[0]), list(states[2]))
        self.assertIsNone(states[2]["completed"][0]["result"])
        self.assertEqual(odds_in(states[2]), odds_in(self.json("odds", "--seen", "K ? 9 5 K K K 2")))
        self.assertIn("rows unknown", self.refait("track", stdin="K ?\n").stdout)
        table = self.refait("track", "--format", "csv", stdin="K\n?\n9 5 / K*4\nK*8\n").stdout
        rows = list(csv.DictReader(io.StringIO(table)))
        self.assertEqual([(bool(row["outcome.tie"]), row["result"]) for row in rows],
                         [(True, ""), (False, ""), (True, ""), (True, "tie")])

    def test_it_says_when_insurance_pays_and_when_the_taille_is_over(self):
        text = self.refait("track", "--remaining", "T*6 A*2", stdin="\nT T T T\n").stdout
        self.assertRegex(text, r"(?s)Insurance pays: \+0\.2857.*cannot finish a coup")

    def test_a_log_from_elsewhere_is_resumed_and_undo_erases_nothing(self):
        for encoding in ["utf-8-sig", "utf-16", "cp1252"]:
            with self.subTest(encoding):
                self.log.write_bytes("Kh 9s\r\n7d # déjà\r\n# fin".encode(encoding))
                log = "--log", self.log, *encoding_option(encoding)
                states = self.piped(["\ufeffundo", "undo", "2c", "3c", "undo", "4c"], *log)
                self.assertEqual([noir_row(state) for state in states], ["Kh 9s", "", "2c", "2c 3c", "2c", "2c 4c"])
                self.assertEqual(self.log.read_bytes().decode(encoding),
                                 "# undone: Kh 9s\r\n# undone: 7d # déjà\r\n# fin\n2c\n# undone: 3c\n4c\n")
                self.assertEqual(noir_row(self.piped([], *log)[0]), "2c 4c")

    def test_a_log_is_not_resumed_in_another_language_or_after_a_mistake(self):
        self.piped(["7C"], "--log", self.log, "--lang", "fr")
        self.refused("track", "--log", self.log, "--lang", "en", stdin="2\n", saying="--lang fr")
        self.log.write_text("Kh\nKx\n")
        self.refused("track", "--log", self.log, stdin="2\n", saying="line 2, column 1")
        self.assertEqual(self.log.read_text(), "Kh\nKx\n")

    def test_cards_that_wait_on_the_page_are_left_out_with_one_warning(self):
        self.log.write_text("# refait log: --lang en --packs 1\n7r 7r\n# waiting: 7r\n# waiting: 2b\n")
        for command in [["odds", "--log"], ["track", "--log"], ["replay"]]:
            with self.subTest(command[0]):
                done = subprocess.run([PROGRAM, *command, self.log, "--no-cache"], input="", capture_output=True,
                                      text=True, check=True)
                self.assertEqual(re.findall(r"line (\d), column 1: the page refused this card", done.stderr), ["3"])
        self.assertEqual(noir_row(self.piped([], "--log", self.log)[0]), "7r 7r")
        piped = self.refait("track", stdin=self.log.read_text())
        self.assertEqual(re.findall(r"line (\d), column 1: the page refused this card", piped.stderr), ["3"])

    def test_a_sheet_is_tracked_with_every_marker_that_a_replay_takes(self):
        coup = "Kh 9s 7d 8c,Qs Jh 5c 6d"
        for marker, number, left in [("Taille n° 2", 1, 304), ("Shoe #2", 1, 304), ("burn 7h", 3, 295)]:
            with self.subTest(marker):
                sheet = f"coup,noir,rouge\n1,{coup}\n{marker}\n{number},{coup}\n"
                self.assertEqual(len(self.json("replay", "-", stdin=sheet)["coups"]), 2)
                last = self.refait("track", "--format", "json", stdin=sheet).stdout.splitlines()[-1]
                self.assertEqual(json.loads(last)["shoe"]["cards"], left)
        self.refait("track", "--log", self.log, stdin=f"coup,noir,rouge\n1,{coup}\nburn 5 # dropped\n")
        self.assertEqual(self.log.read_text().splitlines()[-1], "burn 5 # dropped")

    def test_a_log_has_one_writer(self):
        terminal = self.terminal()
        self.refused("track", "--log", self.log, stdin="2\n", code=4, saying="another tracker")
        self.log.write_text(HEADING + "Kh\n")
        terminal.press("2\n")
        self.assertEqual(terminal.process.wait(30), 4)
        self.assertEqual(self.log.read_text(), HEADING + "Kh\n")

    def test_a_full_disk_leaves_no_half_line(self):
        self.log.write_text("Kh\n")
        for line in ["10h", "undo"]:
            done = subprocess.run(
                [PROGRAM, "track", "--no-cache", "--log", self.log], input=line, capture_output=True, text=True,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4, 4)),
            )
            self.assertEqual((done.returncode, done.stdout, self.log.read_text()), (4, "", "Kh\n"))

    def test_a_log_that_cannot_be_kept_is_refused(self):
        self.refused("track", "--log", "absent/t.log", code=4, saying="absent/t.log")
        self.refused("track", "--log", "-", saying="standard input")
        self.refused("track", "--log", self.log, "--packs", 0)
        self.assertFalse(self.log.exists())
