"""`odds` and `urn` against the reference values, and what they print and refuse."""

import csv
import io
import os
import unittest
from fractions import Fraction
from math import comb

from harness import ProgramTest, exact, reference


def fractions_of(data):
    """The same JSON with each quantity replaced by its fraction's text."""
    if isinstance(data, list):
        return [fractions_of(item) for item in data]
    return data["exact"] if "exact" in data else {name: fractions_of(item) for name, item in data.items()}


def quick_for_recursion(case):
    """Whether the recursion solves the coup in a few seconds."""
    kinds = sum(count > 0 for count in case["counts"])
    return sum(case["counts"]) <= 54 or kinds <= 5 or "--rouge" in case["args"] or "stands at" in case["name"]


def hit_by_hand(counts, target):
    """The chance that one row stops on the target, card by card."""
    if target == 0:
        return 1
    return sum(
        Fraction(count, sum(counts)) * hit_by_hand([*counts[: value - 1], count - 1, *counts[value:]], target - value)
        for value, count in enumerate(counts[:target], 1) if count
    )


class ReferenceValues(ProgramTest):
    def check_coup(self, case, *options):
        with self.subTest(case["name"], options=options):
            odds = self.json("odds", *case["args"], "--no-cache", *options)
            self.assertEqual(odds["shoe"]["counts"], case["counts"])
            for bet in odds["bets"].values():
                del bet["variance"], bet["ev_per_decided_coup"]
            for field in ["outcome", "bets"] + ["joint"] * ("--joint" in options):
                self.assertEqual(fractions_of(odds[field]), case[field])
            for chance in odds["outcome"].values():
                self.assertEqual(chance["value"], float(exact(chance)))

    def test_coups_by_the_polynomial(self):
        for case in reference("coups.json"):
            self.check_coup(case, "--engine", "polynomial", "--joint")
            self.check_coup(case)

    def test_coups_by_the_recursion(self):
        for case in filter(quick_for_recursion, reference("coups.json")):
            self.check_coup(case, "--engine", "recursion", "--joint")

    @unittest.skipUnless(os.environ.get("REFAIT_SLOW"), "minutes")
    def test_large_coups_by_the_recursion(self):
        for case in reference("coups.json"):
            if not quick_for_recursion(case):
                self.check_coup(case, "--engine", "recursion", "--joint", "--max-memory", "4GiB")

    def test_urns(self):
        for case in reference("urns.json"):
            rows = case["args"][-1].count(",") + 1
            for engine in ["recursion", "polynomial"][: 2 if rows <= 2 else 1]:
                with self.subTest(case["args"], engine=engine):
                    urn = self.json("urn", *case["args"], "--engine", engine, "--no-cache")
                    self.assertEqual(urn["probability"]["exact"], case["probability"])
                    self.assertEqual(urn["stats"]["engine"], engine)


class Odds(ProgramTest):
    def test_endless_packs_give_the_values_with_replacement(self):
        odds = self.json("odds", "--packs", "inf", "--joint")
        self.assertIsNone(odds["shoe"]["counts"])
        self.assertEqual([round(chance["value"], 7) for chance in odds["totals"]["noir"][::9]], [0.1480609, 0.0517991])
        self.assertEqual(exact(odds["outcome"]["refait"]), exact(odds["totals"]["rouge"][0]) ** 2)

    def test_a_million_packs_lie_between_a_thousand_and_endless(self):
        refaits = [
            exact(self.json("odds", "--packs", packs)["outcome"]["refait"]) for packs in (1000, 1000000, "inf")
        ]
        self.assertEqual(refaits, sorted(set(refaits)))

    def test_the_text_fits_a_screen_and_echoes_the_shoe(self):
        text = self.refait("odds", "--seen", "Kh 7s 2d 10c", "--noir", "9h 5c").stdout
        self.assertLessEqual(len(text.splitlines()), 24)
        self.assertLessEqual(max(map(len, text.splitlines())), 80)
        for words in ("306 cards left of 6 packs", "9h 5c = 14", "of all deals", "of the stake"):
            self.assertIn(words, text)

    def test_digits_and_fractions(self):
        shoe = ("odds", "--counts", "2,0,0,0,0,0,0,0,0,6")
        self.assertIn(" 0." + "571428" * 66 + "5714 ", self.refait(*shoe, "--digits", 400).stdout)
        self.assertIn(" 4/7 ", self.refait(*shoe, "--exact").stdout)
        fields = dict(csv.reader(io.StringIO(self.refait(*shoe, "--format", "csv", "--exact").stdout)))
        self.assertEqual((fields["outcome.refait"], fields["outcome.void"]), ("4/7", "3/7"))

    def test_every_spelling_of_the_premium(self):
        shoe = ("odds", "--counts", "0,0,0,0,0,0,0,0,0,8", "--premium-returned", "refait", "--premium")
        for premium in ("2%", "0.02", "0,02", "1/50", ".020", "02/0100"):
            odds = self.json(*shoe, premium)
            self.assertEqual(exact(odds["bets"]["noir"]["insured_ev"]), Fraction(-1, 50))
            self.assertFalse(odds["insurance"]["pays"])
        for premium in ("1/0", "-1%", "one", "", "2", "0.1.2"):
            self.refused(*shoe, premium, saying="--premium")

    def test_the_joint_table_is_drawn(self):
        odds = self.json("odds", "--plot", "joint.svg")
        self.assertNotIn("joint", odds)
        self.assertIn(">2.19<", (self.folder / "joint.svg").read_text(encoding="utf-8"))

    def test_bad_usage_names_the_word(self):
        self.refused(saying="a command is required")
        self.refused("ods", saying=("'ods'", "odds"))
        self.refused("odds", "--pack", "6", saying="'--pack'")
        self.refused("odds", "--seen", "Kh", "7s", saying=("'7s'", "quotes"))
        self.refused("odds", "--packs", "6", "--packs", "8", saying="--packs")
        self.refused("odds", "--packs", "six", saying="'six'")
        self.refused("odds", "--engine", "fast", saying=("'fast'", "recursion"))
        self.refused("odds", "--max-memory", "lots", saying="'lots'")
        self.refused("urn", saying="--targets")
        self.refused("urn", "--targets", "3,,4", saying="item 2")
        self.refused("urn", "--targets", "3,4,5", "--threads", 0, saying="--threads")


class Urns(ProgramTest):
    def test_the_law_of_the_totals(self):
        # Of the three orders of 1, 2, 2, only "2 2 1" leaves the second row a 1.
        urn = self.json("urn", "--counts", "1,2", "--targets", "3,1", "--overshoot")
        law = {tuple(cell["totals"]): exact(cell["probability"]) for cell in urn["law"]}
        self.assertEqual(law, {(3, 2): Fraction(2, 3), (4, 1): Fraction(1, 3)})
        self.assertEqual(exact(urn["probability"]), 0)
        burned = self.json("urn", "--counts", "1,2", "--targets", "3,1", "--overshoot", "--burn", 1)
        self.assertEqual((burned["law"], exact(burned["void"])), ([], 1))

    def test_each_limit_just_below_and_just_above(self):
        def five_from(packs):
            return hit_by_hand([4 * packs] * 9 + [16 * packs], 5)

        eight_aces = Fraction(comb(24, 8), comb(312, 8))
        for within, chance, past in [
            (("--packs", 10**6, "--targets", 5), five_from(10**6), ("--packs", 10**6 + 1, "--targets", 5)),
            (("--counts", 10**9, "--targets", 5), 1, ("--counts", 10**9 + 1, "--targets", 5)),
            (("--counts", "1," * 99 + "1", "--targets", 5), hit_by_hand([1] * 100, 5),
             ("--counts", "1," * 100 + "1", "--targets", 5)),
            (("--targets", "1," * 7 + "1"), eight_aces, ("--targets", "1," * 8 + "1")),
            (("--counts", 10**4, "--targets", "9999,1"), 1, ("--counts", 10**4, "--targets", "9999,2")),
            (("--targets", 5, "--digits", 10**5), five_from(6), ("--targets", 5, "--digits", 10**5 + 1)),
        ]:
            with self.subTest(within):
                self.assertEqual(exact(self.json("urn", *within, "--engine", "recursion")["probability"]), chance)
                self.refused("urn", *past, code=3, saying="limit")

    def test_a_refusal_for_time_says_if_memory_would_help(self):
        urn = ("urn", "--threads", 1, "--targets")
        self.refused(*urn, "20,21,22,23,24", code=3, saying=("--max-seconds", "--max-memory", "refait series"))
        self.assertNotIn("memory", self.refused(*urn, "300,300,300", code=3, saying="--max-seconds").stderr)

    def test_what_cannot_fit_is_refused(self):
        for options in (
            ("--targets", "31,31,31,31,31,31,31,31"),
            ("--packs", 1000, "--targets", "5000,5000"),
            ("--packs", 1000, "--targets", "2000,2000", "--engine", "polynomial"),
            ("--targets", "31,31", "--engine", "recursion", "--max-memory", "20MiB"),
            ("--targets", "2,2,2,2,2,2,2", "--overshoot"),
            ("--packs", "inf", "--targets", "31,31,31,31,31", "--overshoot", "--max-memory", "64MiB"),
        ):
            self.refused("urn", *options, code=3, saying="limit")
