"""`series` and `check`."""

import csv
import io
import json
import shutil
import unittest
from fractions import Fraction

from harness import ProgramTest, exact, reference

TWO_COUPS = "K K K A / Q Q Q A\n9 9 9 5 / 8 8 8 7\n"


class SeriesTest(ProgramTest):
    def test_terms_equal_the_reference(self):
        for case in reference("series.json"):
            found = self.json("series", *case["args"], "--order", len(case["terms"]))
            self.assertEqual([term["term"]["exact"] for term in found["terms"]], case["terms"])

    def test_thirty_terms_on_the_fresh_shoe(self):
        found = self.json("series", "--order", 30)
        refait = exact(self.json("odds")["outcome"]["refait"])
        self.assertEqual(exact(found["exact"]), refait)
        self.assertEqual(exact(found["replacement"]), exact(self.json("odds", "--packs", "inf")["outcome"]["refait"]))
        self.assertTrue(found["convergence_guaranteed"])
        self.assertEqual(len(found["terms"]), 30)
        total = 0
        for term in found["terms"]:
            total += exact(term["term"])
            self.assertEqual((exact(term["sum"]), exact(term["error"])), (total, total - refait))
            share = abs(total - refait) / refait * 10 ** term["correct_digits"]
            self.assertTrue(Fraction(1, 10) < share <= 1)
        self.assertLess(abs(exact(found["terms"][19]["error"])), Fraction(1, 10**20))

    def test_other_targets_and_shoes(self):
        for args in (
            ["--targets", "31"],
            ["--targets", "31,1"],
            ["--targets", "4,6,5"],
            ["--targets", "7,35", "--packs", 1000000],
            ["--targets", "20,14", "--counts", "0,40,50,60,0,1,2,3,4,5,60,70"],
        ):
            found = self.json("series", *args, "--order", 25)
            self.assertEqual(found["exact"], self.json("urn", *args)["probability"])
            self.assertGreater(found["terms"][-1]["correct_digits"], 20)

    def test_an_exact_chance_out_of_reach_is_left_out(self):
        for case in reference("far.json")["series"]:
            args = ("series", "--counts", case["counts"], "--targets", case["targets"], "--order", len(case["terms"]))
            done = self.refait(*args, "--format", "json")
            found = json.loads(done.stdout)
            self.assertIn("left out", done.stderr)
            self.assertIsNone(found["exact"])
            self.assertEqual(
                [(term["term"]["exact"], term["error"], term["correct_digits"]) for term in found["terms"]],
                [(term, None, None) for term in case["terms"]],
            )

    def test_the_cache_gives_an_exact_chance_that_there_is_no_time_to_solve(self):
        series = ("series", "--targets", "70,60", "--order", 1, "--max-seconds", "0.000001")
        self.assertIsNone(self.json(*series)["exact"])
        chance = self.json("urn", "--targets", "70,60")["probability"]
        self.assertEqual(self.json(*series)["exact"], chance)

    def test_an_infinite_shoe_needs_one_term(self):
        found = self.json("series", "--packs", "inf", "--order", 2)
        self.assertEqual([exact(term["term"]) for term in found["terms"]], [exact(found["exact"]), 0])

    def test_says_when_convergence_is_not_guaranteed(self):
        for args, guaranteed in (
            (["--counts", "4,4,4,4,4,4,4,4,4,26"], True),
            (["--counts", "4,4,4,4,4,4,4,4,4,25"], False),
            (["--burn", 5], True),
            (["--burn", 300], False),
        ):
            self.assertEqual(self.json("series", *args, "--order", 1)["convergence_guaranteed"], guaranteed)
            self.assertEqual("is guaranteed" in self.refait("series", *args, "--order", 1).stdout, guaranteed)

    def test_a_diverging_series_stays_readable(self):
        text = self.refait("series", "--counts", "2,0,0,0,0,0,0,0,0,6", "--order", 200).stdout
        self.assertLessEqual(max(map(len, text.splitlines())), 100)

    def test_a_log_gives_the_first_orders_before_each_coup(self):
        found = self.json("series", "--log", "-", "--order", 5, stdin=TWO_COUPS)
        self.assertEqual([(coup["coup"], coup["shoe"]["cards"]) for coup in found["coups"]], [(1, 312), (2, 304)])
        second = self.json("series", "--seen", "K K K A Q Q Q A", "--order", 4)
        self.assertEqual(found["coups"][1]["terms"], second["terms"])
        self.assertEqual((sum(found["shoe"]["counts"]), len(found["terms"])), (296, 5))
        table = self.refait("series", "--log", "-", "--format", "csv", stdin=TWO_COUPS).stdout
        self.assertEqual([row["shoe.cards"] for row in csv.DictReader(io.StringIO(table))], ["312", "304"])

    def test_a_log_that_leaves_no_card(self):
        found = self.json("series", "--counts", "2,0,0,0,0,0,0,0,0,6", "--log", "-", stdin="K K K A K K K A")
        self.assertEqual(exact(found["exact"]), Fraction(4, 7))

    @unittest.skipUnless(shutil.which("gnuplot"), "needs gnuplot")
    def test_plots(self):
        self.refait("series", "--order", 3, "--log", "-", "--plot", "error.svg", stdin=TWO_COUPS)
        picture = (self.folder / "error.svg").read_text(encoding="utf-8")
        self.assertIn("with replacement", picture)
        self.assertIn("cards left", picture)
        self.refait("series", "--counts", "0,5", "--targets", 3, "--plot", "no error.svg")
        self.assertTrue((self.folder / "no error.svg").exists())
        far = ("--targets", "300,300,300", "--order", 2)
        self.refused("series", *far, "--plot", "far.svg", code=3, saying="exact chance")

    def test_refusals(self):
        self.refused("series", "--order", 0, saying="--order")
        self.refused("series", "--order", 501, code=3, saying="500")
        self.refused("series", "--targets", "500,300", "--order", 100, code=3, saying="limit")
        self.refused("series", "--max-memory", "100K", code=3, saying="--max-memory")
        self.refused("series", "--counts", "0,0,0,0,0,0,0,0,0,0", saying="empty")


class CheckTest(ProgramTest):
    SHOE = ("--remaining", "Ah As 2h 3c 5d 7h 7s 9c Kh Kd Qs Jc 10h 10d")

    def test_compares_what_odds_reports(self):
        found = self.json("check", *self.SHOE, "--joint")
        odds = self.json("odds", *self.SHOE, "--joint")
        self.assertIs(found["agree"], True)
        self.assertEqual(len(found["numbers"]), 109)
        for number in found["numbers"]:
            field = odds
            for step in number["name"].split("."):
                field = field[int(step) if step.isdigit() else step]
            self.assertEqual((number["recursion"], number["polynomial"]), (field, field))

    def test_solves_by_both_engines_whatever_is_cached(self):
        self.refait("odds", *self.SHOE, "--cache", "states.db")
        for _ in range(2):
            stats = self.json("check", *self.SHOE, "--cache", "states.db")["stats"]
            for engine in ("recursion", "polynomial"):
                self.assertEqual((stats[engine]["engine"], stats[engine]["source"]), (engine, "solved"))
                self.assertGreater(stats[engine]["states_solved"], 0)
        self.assertFalse((self.folder / "xdg").exists())

    def test_other_positions(self):
        for args in (
            ["--noir", "K 9 8 7", "--rouge", "4"],
            ["--noir", "K K K A", "--rouge", "K K K 2"],
            ["--packs", "inf"],
            ["--counts", "0,0,0,0,0,0,0,0,0,0"],
            ["--counts", "3,4,5", "--targets", "4,5"],
            ["--counts", "5,4,5,2", "--targets", "4,5,6,3", "--burn", 4],
        ):
            self.assertIn("The engines agree", self.refait("check", *args).stdout)

    def test_refusals(self):
        self.refused("check", "--max-memory", "1M", code=3)
        # The other engine would take many minutes.
        self.refused("check", "--targets", "140,140,140", code=3, saying="--max-memory")
        self.refused("check", "--targets", 31, "--joint", saying="--joint")
