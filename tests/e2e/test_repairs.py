"""Repairs in `track`, and logs that are read by their first line."""

import json
import re
import select
import shutil
import signal
import subprocess

from harness import PROGRAM, ROOT, ProgramTest
from table_side import Terminal

COUP = "Kh 9s 7d 8c Qs Jh 5c 6d"


def odds_in(data):
    return data["shoe"], data["rows"], data["outcome"], data["bets"], data["side_bets"]


def object_shown(screen):
    (line,) = re.findall(r'{"line".*', screen)
    return json.loads(line)


class RepairTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.log = self.folder / "tonight.log"

    def terminal(self, *args):
        terminal = Terminal([PROGRAM, "track", "--log", str(self.log), *args], self.folder, self.env)
        self.addCleanup(terminal.close)
        return terminal

    def tracked(self, lines, *args):
        done = self.refait("track", "--format", "json", *args, stdin="".join(line + "\n" for line in lines))
        return json.loads(done.stdout.splitlines()[-1])

    def test_each_repair_at_a_terminal_survives_a_kill(self):
        options = ["--packs", "2", "--lang", "fr", "--any-tie-pays", "8"]
        steps = [
            # What is typed, and then the cards seen, the burn and the two rows that it must leave.
            (["burn 40", "5C 6C", "coup"], "5C 6C", 40, "", ""),
            (["RC 9P 7K", "2T", "fix 7K 3K"], "5C 6C", 40, "RC 9P 3K 2T", ""),
            (["fix 5 8P DP"], "5C 6C", 40, "RC 8P DP 3K", "2T"),
            (["fix 3K -"], "5C 6C", 40, "RC 8P DP 2T", ""),
            (["4C", "4K", "4P", "undo 2"], "5C 6C", 40, "RC 8P DP 2T 4C", ""),
            (["burn 7C"], "5C 6C 7C", 40, "RC 8P DP 2T 4C", ""),
            (["fix burn 30"], "5C 6C 7C", 30, "RC 8P DP 2T 4C", ""),
            (["? VC VK 9P", "AC", "fix 9P 9P /"], "5C 6C 7C RC 8P DP 2T 4C VC VK 9P", 31, "AC", ""),
            (["fix ? 2P"], "5C 6C 7C RC 8P DP 2T 4C 2P VC VK 9P", 30, "AC", ""),
            (["undo"], "5C 6C 7C RC 8P DP 2T 4C VC VK 9P", 31, "AC", ""),
        ]
        terminal = self.terminal("--format", "json", *options)
        for lines, seen, burn, noir, rouge in steps:
            for line in lines:
                state = object_shown(terminal.enter(line))
                self.assertIsNone(state["error"], line)
            position = ["--seen", seen, "--burn", burn, "--noir", noir, "--rouge", rouge]
            expected = odds_in(self.json("odds", *options, *position))
            self.assertEqual(odds_in(state), expected, lines)
            terminal.process.kill()
            self.assertEqual(terminal.process.wait(), -signal.SIGKILL)
            terminal = self.terminal("--format", "json")
            self.assertEqual(odds_in(object_shown(terminal.greeting)), expected, lines)
            self.assertEqual(odds_in(self.json("odds", *options, "--log", self.log)), expected, lines)
        history = object_shown(terminal.enter("history"))["history"]
        self.assertEqual(history[0], {"at": "@1", "words": "burn 30", "coup": 1, "row": None})
        self.assertEqual(history[-1], {"at": "@14", "words": "Ah", "coup": 2, "row": "noir"})
        self.assertIn("fix @6 3K # was 7K\n", self.log.read_text(encoding="utf-8"))

    def test_a_person_is_shown_the_history_and_the_other_cards(self):
        terminal = self.terminal("--packs", "1")
        terminal.enter(COUP)
        self.assertIn("entered before as card 3 (7d, coup 1, noir)", terminal.enter("7d"))
        self.assertRegex(terminal.enter("history"), r"noir +34 +1:Kh +2:9s +3:7d +4:8c\n")
        screen = terminal.enter("fix 3 4d")
        self.assertIn("Fixed card 3: 7d is now 4d.\nCoup 1: refait.", screen)
        self.assertIn("prison", screen)

    def test_brief_gives_one_line_a_card(self):
        cards = [*COUP.split(), "fix 7d 4d", "Kd", "?", "undo 2"]
        lines = self.refait("track", "--brief", stdin="\n".join(cards)).stdout.splitlines()
        self.assertEqual(len(lines), len(cards))
        value = self.json("odds", "--noir", "Kh")["bets"]["noir"]["ev"]["value"]
        self.assertTrue(lines[0].startswith(f"10/0  311 left | noir {value:+.4f} "), lines[0])
        self.assertIn("rouge and couleur win", lines[7])
        self.assertRegex(lines[8], "7d is now 4d.*refait.*noir half")

    def test_the_first_line_supplies_what_is_not_given(self):
        for shoe in (
            ["--packs", "inf"],
            ["--packs", "2", "--burn", "5", "--premium", "2%", "--named-tie-pays", "45", "--prisons", "stays"],
            ["--seen", "Kh 7r 7 ? 2s", "--premium-returned", "none"],
            ["--counts", "4,4,4,4,4,4,4,4,4,9"],
            ["--remaining", "Kh*9 9s*4 9 7*5 2r*9"],
        ):
            with self.subTest(shoe):
                self.log.unlink(missing_ok=True)
                kept = self.tracked(["Kh 9s"], "--log", self.log, *shoe)
                self.assertEqual(odds_in(self.tracked([], "--log", self.log)), odds_in(kept))
                self.tracked(["9h"] if shoe[0] != "--remaining" else ["Kh"], "--log", self.log)
                self.assertEqual(self.refait("replay", self.log).stdout, self.refait("replay", self.log, *shoe).stdout)

    def test_an_option_overrides_a_rule_but_not_the_shoe(self):
        self.tracked([COUP], "--log", self.log, "--packs", "2", "--premium", "2%")
        resumed = self.tracked([], "--log", self.log, "--premium", "3%")
        self.assertEqual(resumed["insurance"]["premium"]["exact"], "3/100")
        self.refused("replay", self.log, "--packs", "6", saying="--packs 2")
        self.log.write_text("# refait log: --lang en --packs two\nKh\n", encoding="utf-8")
        self.refused("track", "--log", self.log, saying=["line 1", "'two'"])

    def test_the_rules_of_a_log_are_used(self):
        kept = self.tracked([COUP], "--log", self.log, "--packs", "2", "--any-tie-pays", "8", "--any-tie-from", "32")
        self.assertEqual(odds_in(self.tracked(self.log.read_text(encoding="utf-8").splitlines())), odds_in(kept))
        self.assertEqual(odds_in(self.json("odds", "--log", self.log)), odds_in(kept))
        from_31 = self.tracked([], "--log", self.log, "--any-tie-from", "31")
        self.assertEqual(odds_in(from_31), odds_in(self.tracked([COUP], "--packs", "2", "--any-tie-pays", "8")))
        self.refused("track", "--log", "new.log", "--any-tie-from", "32", saying="any-tie-pays")
        self.assertFalse((self.folder / "new.log").exists())

    def test_each_log_of_a_replay_has_its_own_shoe(self):
        other = self.folder / "other.log"
        self.tracked([COUP], "--log", self.log, "--packs", "1")
        self.tracked(["RC 9P 7K 8T DP VC 5T 6K"], "--log", other, "--lang", "fr", "--prisons", "3")
        coups = self.json("replay", "-", other, "--prisons", 1, stdin=self.log.read_text(encoding="utf-8"))["coups"]
        self.assertEqual([coup["before"]["shoe"]["cards"] for coup in coups], [52, 312])
        self.assertEqual(coups[0]["noir_cards"], coups[1]["noir_cards"])

    def test_a_live_replay_refuses_to_repair_what_it_has_reported(self):
        command = [PROGRAM, "replay", "-", "--format", "csv", "--no-cache"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(command, encoding="utf-8", **pipes) as replay:
            replay.stdin.write(f"{COUP}\n# a remark\n\n")
            replay.stdin.flush()
            self.assertTrue(select.select([replay.stdout], [], [], 60)[0])
            _, errors = replay.communicate("fix 7d 4d\n", timeout=60)
        self.assertEqual(replay.returncode, 2)
        self.assertIn("replay the log from a file", errors)

    def test_a_log_of_version_2_opens(self):
        shutil.copy(ROOT / "data" / "formats" / "log-v2.log", self.log)
        replayed = self.json("replay", self.log)
        self.assertEqual([coup["noir_cards"] for coup in replayed["coups"]], ["Kh 9s 7d 8c", "Kh Kh Kh Ah"])
        self.assertEqual(replayed["coups"][1]["before"]["shoe"]["burn"], 90)
        self.assertEqual(list(replayed["summary"]["side_bets"]), ["any_tie"])
        self.assertEqual(self.tracked([], "--log", self.log)["rows"]["noir"]["cards"], ["Kd", "2c", "9d"])
        self.assertEqual(self.tracked(["undo 2"], "--log", self.log)["rows"]["noir"]["cards"], ["3d", "9d"])
