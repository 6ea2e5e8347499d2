"""refait poker: the reference cases, the closed formulas, the limits and the refusals."""

from fractions import Fraction
from itertools import combinations
from math import comb

from harness import ProgramTest, exact, reference

DECK = [rank + suit for rank in "AKQJT98765432" for suit in "shdc"]
KINGS = "Ks Kh 9d 8c 7s"


def poker_cases(problem):
    found = [case for case in reference("classics.json") if case["problem"] == problem]
    assert found, problem
    return found


def five_card_formulas(n, straights):
    return {
        "royal_flush": 4,
        "straight_flush": 4 * (straights - 1),
        "four_of_a_kind": n * (4 * n - 4),
        "full_house": n * 4 * (n - 1) * 6,
        "flush": 4 * (comb(n, 5) - straights),
        "straight": straights * (4**5 - 4),
        "three_of_a_kind": n * 4 * comb(n - 1, 2) * 4**2,
        "two_pair": comb(n, 2) * 6**2 * (4 * n - 8),
        "pair": n * 6 * comb(n - 1, 3) * 4**3,
        "high_card": (comb(n, 5) - straights) * (4**5 - 4),
    }


def seven_card_formulas(n, straights):
    """Sets of 5, 6 or 7 ranks, with and without a straight, times their suit patterns."""
    runs = [{rank % n for rank in range(top, top + 5)} for top in range(straights)]
    made = {k: sum(any(run <= set(ranks) for run in runs) for ranks in combinations(range(n), k)) for k in (5, 6, 7)}
    flush7, plain7, _, plain6, two_pairs5, trips5 = map(int, poker_cases("poker_suit_constants")[0]["exact"])
    royal, other = 4 * comb(4 * n - 5, 2), 4 * (straights - 1) * comb(4 * n - 6, 2)
    flush6, flush5 = 6 * 6 * 4**5 - plain6, 10 * 6**2 * 4**3 - two_pairs5 + 5 * 4**5 - trips5
    return {
        "royal_flush": royal,
        "straight_flush": other,
        "four_of_a_kind": n * comb(4 * n - 4, 3),
        "full_house": comb(n, 2) * 16 * (4 * n - 8) + 4 * n * (comb(n - 1, 2) * 36 + (n - 1) * 6 * comb(n - 2, 2) * 16),
        "flush": comb(n, 7) * flush7 + comb(n, 6) * flush6 + comb(n, 5) * flush5 - royal - other,
        "straight": made[7] * plain7 + made[6] * plain6 + made[5] * (two_pairs5 + trips5),
        "three_of_a_kind": (comb(n, 5) - made[5]) * trips5,
        "two_pair": (comb(n, 5) - made[5]) * two_pairs5 + comb(n, 3) * 6**3 * (4 * n - 12),
        "pair": (comb(n, 6) - made[6]) * plain6,
        "high_card": (comb(n, 7) - made[7]) * plain7,
    }


class PokerTest(ProgramTest):
    def poker(self, *more, ranks=13, wheel=True, cards=5, held="", dead="", **_):
        args = ["--ranks", ranks, "--cards", cards, "--held", held, "--dead", dead]
        return self.json("poker", *args, *([] if wheel else ["--no-wheel"]), *more)

    def test_reference_counts_and_completions(self):
        for case in poker_cases("poker_counts") + poker_cases("poker_completion"):
            with self.subTest(case["parameters"]):
                result = self.poker(**case["parameters"])
                self.assertEqual(result["counts"], case["exact"]["counts"])
                self.assertEqual(result["total"], case["exact"]["total"])
                or_better = 0
                for category, count in case["exact"]["counts"].items():
                    chance = Fraction(int(count), int(result["total"]))
                    or_better += chance
                    self.assertEqual(exact(result["probability"][category]), chance)
                    self.assertEqual(exact(result["at_least"][category]), or_better)
                if "completes" in case["exact"]:
                    self.assertEqual(result["at_least"]["straight"]["exact"], case["exact"]["completes"])

    def test_closed_formulas(self):
        for cards, formulas in (5, five_card_formulas), (7, seven_card_formulas):
            for ranks in range(8, 14):
                for wheel in False, True:
                    with self.subTest(cards=cards, ranks=ranks, wheel=wheel):
                        counts = self.poker(ranks=ranks, wheel=wheel, cards=cards)["counts"]
                        self.assertEqual({k: int(v) for k, v in counts.items()}, formulas(ranks, ranks - 4 + wheel))

    def test_the_flush_correction_holds_only_without_the_wheel(self):
        expected = poker_cases("poker_flush_correction")[0]["exact"]
        self.assertEqual(self.json("poker")["counts"]["flush"], expected["with_wheel"])
        self.assertEqual(self.json("poker", "--no-wheel")["counts"]["flush"], expected["without_wheel"])

    def test_better_hands_which_the_article_does_not_match(self):
        for case in poker_cases("poker_better_hand"):
            with self.subTest(case["parameters"]):
                result = self.poker(**case["parameters"])
                found = {"pair_" + rank.replace("10", "T"): q for rank, q in result["beats_pair"].items()}
                at_least = result["at_least"]
                found["three_of_a_kind"] = at_least["straight"]
                found["two_pair"] = at_least["three_of_a_kind"]
                found["draw"] = at_least["two_pair"]
                self.assertEqual({level: q["exact"] for level, q in found.items()}, case["exact"]["better_than"])
                self.assertGreater(float(case["printed"]["percent"]["pair_A"]) - 100 * found["pair_A"]["value"], 6)

    def test_reference_showdowns(self):
        # The average over every pair of kings is a unit test.
        cases = [c for c in poker_cases("poker_beats_all_opponents") if "random" not in c["parameters"]["hand"]]
        self.assertEqual(len(cases), 2)
        for case in cases:
            for opponents, word in enumerate(["one", "two", "three"], 1):
                result = self.poker("--opponents", opponents, held=case["parameters"]["hand"], **case["parameters"])
                self.assertEqual(result["showdown"]["win"]["exact"], case["exact"][word])
            shortcut = result["showdown"]["independence_shortcut"]
            self.assertEqual(shortcut["exact"], case["exact"]["independence_shortcut"])

    def test_a_royal_flush_from_52_cards_ties_only_with_another(self):
        showdown = self.poker("--opponents", 4, held="As Ks Qs Js Ts")["showdown"]
        one, two, three = comb(47, 5), comb(42, 5), comb(37, 5)
        tie = Fraction(4 * 3, one) - Fraction(6 * 3 * 2, one * two) + Fraction(4 * 3 * 2, one * two * three)
        self.assertEqual([exact(showdown[field]) for field in ("win", "tie", "lose")], [1 - tie, tie, 0])

    def test_cards_in_any_notation(self):
        clean = self.json("poker", "--held", "Kh Qd 10c", "--dead", "Js")
        (self.folder / "ma main.txt").write_bytes("K♥\r\nq♦\r\nTc".encode("utf-8-sig"))
        self.assertEqual(self.json("poker", "--held", "@ma main.txt", "--dead", "@-", stdin="J♠"), clean)
        self.assertEqual(self.json("poker", "--lang", "fr", "--held", "RC DK 10T", "--dead", "VP"), clean)
        self.assertEqual(self.json("poker", "--held", "KhQd10c", "--dead", "js,"), clean)

    def test_text_and_csv(self):
        draw = ["poker", "--held", "Kh 9h 6h 2h", "--dead", "Jc", "--exact"]
        self.assertRegex(self.refait(*draw).stdout, r"\n  flush +9 +9/47 +19.1489% +9/47\n")
        self.assertIn("probability.flush,9/47\n", self.refait(*draw, "--format", "csv").stdout)
        text = self.refait("poker", "--held", KINGS, "--dead", " ".join(DECK[8:20] + DECK[32:])).stdout
        self.assertIn("The hand is complete: pair.", text)
        self.assertLessEqual(max(map(len, text.splitlines())), 100)

    def test_bad_cards(self):
        self.refused("poker", "--held", "As Kd As", saying=["--held", "column 7", "'As'", "already held"])
        self.refused("poker", "--held", "As", "--dead", "A♠", saying=["--dead", "already held"])
        self.refused("poker", "--dead", "7h*2", saying="already dead")
        self.refused("poker", "--ranks", 8, "--dead", "7h 6h", saying=["'6h'", "down to the 7"])
        for card in "K", "7r", "10":
            self.refused("poker", "--held", card, saying=[f"'{card}'", "suit"])
        self.refused("poker", "--dead", "?", saying="leave it out")
        self.refused("poker", "--held", "As Kx", saying="'Kx'")
        self.refused("poker", "--held", "@-", "--dead", "@-", stdin="As", saying="standard input")
        self.refused("poker", "--held", "@absent.txt", code=4, saying="absent.txt")

    def test_hands_that_cannot_be_dealt(self):
        self.refused("poker", "--held", " ".join(DECK[:6]), saying="6 cards are held")
        self.assertEqual(self.poker(cards=7, dead=" ".join(DECK[7:]))["counts"]["four_of_a_kind"], "1")
        self.refused("poker", "--cards", 7, "--dead", " ".join(DECK[6:]), saying="has 6 left")
        self.refused("poker", "--cards", 6, saying="5, 7")
        self.refused("poker", "--opponents", 1, "--held", "Ks Kh", saying="five held cards")
        self.refused("poker", "--opponents", 1, "--held", KINGS, "--cards", 7, saying="--cards 7")
        held = " ".join(DECK[:5])
        self.assertEqual(exact(self.poker("--opponents", 2, held=held, dead=" ".join(DECK[15:]))["showdown"]["win"]), 1)
        self.refused("poker", "--opponents", 2, "--held", held, "--dead", " ".join(DECK[14:]), saying="has 9 left")

    def test_limits(self):
        self.refused("poker", "--ranks", 7, saying="at least 8")
        self.refused("poker", "--ranks", 14, saying="8 to 13")
        self.refused("poker", "--ranks", 32, saying="--ranks 8")
        self.refused("poker", "--held", KINGS, "--opponents", 0, saying="at least 1")
        self.refused("poker", "--held", KINGS, "--opponents", 6, code=3, saying="limit of 5")
        five = ["poker", "--held", "As Ks Qs Js Ts", "--opponents", 5, "--ranks", 11, "--dead"]
        self.assertEqual(self.json(*five, "6s 6h 6d 6c")["showdown"]["opponents"], 5)
        self.refused(*five, "6s 6h 6d", code=3, saying="35 unseen")
