"""What people read uses their language's cards, names its shoe, and compares like with like."""

import csv
import io
import itertools
import json
import re
import select
import signal
import subprocess
from collections import Counter
from fractions import Fraction
from xml.etree import ElementTree

from harness import PROGRAM, ProgramTest, exact


class CardsInTheirLanguage(ProgramTest):
    def test_the_rows_are_shown_as_they_were_written(self):
        for language, cards in [("fr", "7T RC Dn"), ("it", "7F RC Dn"), ("en", "7c Kh Qb")]:
            for command in ("odds", "check", "removal"):
                with self.subTest(command, language=language):
                    options = ["--lang", language, "--noir", cards, "--packs", 1, "--burn", 42]
                    self.assertIn(f"Noir:  {cards} = 27\n", self.refait(command, *options).stdout)
            data = self.json("odds", *options)
            self.assertEqual(data["rows"]["noir"]["cards"], ["7c", "Kh", "Qb"])

    def test_removal_names_the_colours(self):
        options = ["removal", "--lang", "fr", "--remaining", "Rr*8 An*2"]
        text = self.refait(*options).stdout
        self.assertIn("(n black, r red)", text)
        self.assertRegex(text, r"\n  An ")
        self.assertEqual([effect["card"] for effect in self.json(*options)["effects"]], ["Ab", "10r"])

    def test_poker_names_cards_and_ranks(self):
        for language, held, dead, ranks in [("fr", "RC 7T", "VK", "ARDV"), ("it", "RC 7F", "FQ", "ARDF")]:
            options = ["poker", "--lang", language, "--held", held, "--dead", dead]
            text = self.refait(*options).stdout
            self.assertIn(f"Held: {held}\nDead: {dead}\n", text)
            self.assertEqual("".join(re.findall(r"^  ([A-Z]) ", text, re.M)), ranks)
            data = self.json(*options)
            self.assertEqual((data["held"], data["dead"]), (["Kh", "7c"], ["Jd"]))
            self.assertEqual(list(data["beats_pair"])[:4], list("AKQJ"))

    def test_an_error_names_no_card_in_another_notation(self):
        for options, typed, saying in [
            (["odds", "--packs", 1, "--seen", "7T 7T"], "", ["'7T'", "too many sevens of clubs"]),
            (["odds", "--packs", 1, "--seen", "6n*3"], "", ["too many black sixes"]),
            (["odds", "--remaining", "7P*9", "--noir", "RC"], "", ["'RC'", "no kings of hearts"]),
            (["replay", "-", "--packs", 1], "D D D D D", ["'D'", "too many queens"]),
            (["poker", "--held", "VK", "--dead", "VK"], "", ["'VK'", "one jack of diamonds"]),
        ]:
            with self.subTest(options):
                self.refused(*options, "--lang", "fr", stdin=typed, saying=saying)
        tracked = self.refait("track", "--lang", "it", "--packs", 1, "--burn", 46, stdin="7F 7F\n", code=2)
        self.assertIn("'7F': too many sevens of clubs", tracked.stderr)


class PlotsNameTheirShoe(ProgramTest):
    def drawn(self, *args, **options):
        self.refait(*args, "--plot", "a.svg", **options)
        return " ".join("".join(ElementTree.parse(self.folder / "a.svg").getroot().itertext()).split())

    def test_a_position(self):
        for command in ("odds", "removal"):
            words = self.drawn(command, "--remaining", "Rr*8 An*2 7T", "--noir", "7T", "--burn", 1, "--lang", "fr")
            for part in ("Shoe: 10 cards, of which 1 unseen", "first: 2 0 0 0 0 0 0 0 0 8", "noir: 7T = 7"):
                self.assertIn(part, words)
        self.assertIn("An 10r", words)
        self.assertIn("endless packs", self.drawn("odds", "--packs", "inf"))

    def test_each_taille_of_a_replay(self):
        coup = "K K K A Q Q Q A"
        words = self.drawn("replay", "-", "--packs", 1, stdin=f"{coup}\nshuffle\nburn 2 {coup}")
        self.assertEqual(words.count("Shoe before coup 1: 52 cards left of 1 pack"), 2)
        self.assertEqual(words.count("of which 2 unseen"), 1)

    def test_each_panel_of_a_series(self):
        options = ["series", "--counts", "3,0,0,0,0,0,0,0,0,9", "--order", 3]
        self.assertIn("Shoe: 12 cards", self.drawn(*options))
        words = self.drawn(*options, "--log", "-", stdin="K K K A K K K A")
        self.assertIn("Shoe left after the log: 4 cards; by value, ace first: 1 0 0 0 0 0 0 0 0 3", words)
        self.assertIn("convergence is not guaranteed", words)
        self.assertIn("Shoe before the first coup of the log: 12 cards", words)
        words = self.drawn(*options, "--log", "-", stdin="K K K A K K K A K K K A")
        self.assertIn("Shoe before the last coup of the log: 4 cards", words)

    def test_each_panel_of_a_simulation(self):
        words = self.drawn("simulate", "--tailles", 3, "--packs", 2, "--burn", 1, "--last", 20)
        self.assertEqual(words.count("3 tailles of 2 packs, 1 card burned"), 3)


class LikeBesideLike(ProgramTest):
    def test_the_first_coup_is_given_as_a_share_of_complete_coups(self):
        shoe = ["--packs", 1, "--burn", 43]
        outcome = self.json("odds", *shoe)["outcome"]
        refait = exact(outcome["refait"])
        if_complete = refait / (1 - exact(outcome["void"]))
        text = self.refait("simulate", "--tailles", 20, *shoe).stdout
        # Only first coups can be dealt, so the two figures are the same.
        self.assertRegex(text, rf"exact, for the first coup +{float(if_complete):.3%}")
        self.assertRegex(text, rf"before each coup studied +{float(if_complete):.3%}")
        self.assertIn(f"{float(refait):.3%} of all deals", text)
        data = self.json("simulate", "--tailles", 20, *shoe)["refait"]
        self.assertEqual((exact(data["first_coup"]), exact(data["first_coup_if_complete"])), (refait, if_complete))

    def test_the_memoir_tells_the_sum_of_two_terms_from_the_exact_chance(self):
        text = self.refait("memoir").stdout
        self.assertIn("his two terms sum to 0.021890911; he prints 0.021967", text)
        self.assertRegex(text, r"The exact chance of a refait.* is 0\.021891370")


class LongWork(ProgramTest):
    def start(self, *args):
        process = subprocess.Popen(
            [PROGRAM, *map(str, args)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            env=self.env,
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def forecast(self, process):
        self.assertTrue(select.select([process.stderr], [], [], 60)[0], "nothing was said")
        return process.stderr.readline()

    def test_the_expected_time_is_stated_into_a_pipe(self):
        process = self.start("urn", "--packs", 100, "--targets", "400,400")
        self.assertRegex(self.forecast(process), r"solving is expected to take about [\d.]+ \w+\n")

    def test_an_interrupted_simulation_equals_a_shorter_one(self):
        for form in ("json", "csv", "text"):
            with self.subTest(form):
                plan = ["simulate", "--packs", 1, "--last", 12, "--threads", 2, "--format", form, "--tailles"]
                process = self.start(*plan, 10**9)
                self.assertIn("dealing is expected to take about", self.forecast(process))
                process.send_signal(signal.SIGINT)
                printed = process.communicate(timeout=60)[0]
                self.assertEqual(process.returncode, 130)
                if form == "json":
                    data = json.loads(printed)
                    whole = json.loads(self.refait(*plan, data["tailles"]).stdout)
                    self.assertIs(whole["partial"], False)
                    self.assertEqual(data, whole | {"partial": True, "tailles_planned": 10**9})
                elif form == "csv":
                    tailles = next(csv.DictReader(io.StringIO(printed)))["tailles"]
                    self.assertIn(",partial\n", printed)
                    self.assertEqual(printed, self.refait(*plan, tailles).stdout.replace(",false\n", ",true\n"))
                else:
                    notice, rest = printed.split("\n", 1)
                    tailles = re.fullmatch(r"Partial result: interrupted after (\d+) of 1000000000 tailles.", notice)[1]
                    self.assertEqual(rest, self.refait(*plan, tailles).stdout)


class LongLaws(ProgramTest):
    def test_rows_with_equal_targets_match_every_ordering_played_out(self):
        cards = [1, 1, 1, 2, 2, 3, 4, 4]
        orderings = set(itertools.permutations(cards))
        for targets, burn in [((1, 1, 1, 1), 0), ((3, 2, 3, 2, 3), 0), ((2, 4, 4, 2), 2), ((4, 3, 4), 1)]:
            ways = Counter()
            for ordering in orderings:
                deal, totals = iter(ordering[burn:]), []
                for target in targets:
                    totals.append(next((total for total in itertools.accumulate(deal) if total >= target), None))
                ways[tuple(totals)] += None not in totals
            options = ["--counts", "3,2,1,2", "--targets", ",".join(map(str, targets)), "--burn", burn]
            law = self.json("urn", *options, "--overshoot")["law"]
            self.assertEqual(
                {tuple(cell["totals"]): exact(cell["probability"]) for cell in law},
                {totals: Fraction(count, len(orderings)) for totals, count in ways.items() if count},
            )

    def test_a_long_law_is_one_table_within_a_small_limit(self):
        text = self.refait("urn", "--targets", "1,1,1,1", "--overshoot", "--max-memory", "4MiB").stdout
        table = text.split("\n\n")[1].splitlines()
        self.assertEqual((len(table), len(set(map(len, table)))), (10_001, 1))


class CoupsCounted(ProgramTest):
    def test_audit_and_replay_leave_out_the_same_coups(self):
        refait, long_refait = "K K K A K K K A", "K K 9 A A K K K A"
        for counts, burn, log, coups, refaits in [
            ("4,0,0,0,0,0,0,0,0,12", 1, f"{refait} {refait}", 1, 1),
            # The burn lets a coup finish here, but not one of nine cards.
            ("3,0,0,0,0,0,0,0,1,6", 2, f"{long_refait}\nshuffle\n{refait}", 1, 1),
            ("3,0,0,0,0,0,0,0,1,6", 1, f"{long_refait}\nshuffle\n{refait}", 2, 2),
            ("3,0,0,0,0,0,0,0,1,6", 0, f"K K ? A / K K K A\nshuffle\n{refait}\nshuffle\nK K", 1, 1),
        ]:
            with self.subTest(log, burn=burn):
                options = ["-", "--counts", counts, "--burn", burn]
                audit = self.json("audit", *options, stdin=log)
                replay = self.json("replay", *options, stdin=log)["summary"]
                self.assertEqual((audit["coups"], audit["refaits"]), (coups, refaits))
                self.assertEqual(replay["coups"] - replay["coups_not_counted"], coups)
                self.assertEqual(replay["outcome"]["refait"]["observed"], refaits)
                self.assertAlmostEqual(replay["outcome"]["refait"]["expected"], audit["expected"]["value"])

    def test_an_audit_says_why_no_coup_counts(self):
        shoe = ["--counts", "2,0,0,0,0,0,0,0,0,6", "--burn", 1]
        self.refused("audit", "-", *shoe, stdin="K K K A K K K A", saying=["no coup to audit", "rules it out"])
