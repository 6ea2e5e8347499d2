"""refait classic: the reference cases, the sources' figures, the limits and the refusals."""

import sys
from fractions import Fraction

from harness import ProgramTest, exact, reference

if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)

DRAWINGS = {
    "one bag, no replacement": "one-bag",
    "one bag each, no replacement": "bag-each",
    "with replacement": "replacement",
}


def classic_cases(*problems):
    found = [(c["parameters"], c["exact"]) for c in reference("classics.json") if c["problem"] in problems]
    assert found, problems
    return found


def fractions(quantities):
    return {name: exact(quantity) for name, quantity in quantities.items()}


def in_order(quantities):
    return list(fractions(quantities).values())


class ClassicTest(ProgramTest):
    def classic(self, problem, *flags, **options):
        args = [word for name, value in options.items() for word in ("--" + name.replace("_", "-"), value)]
        return self.json("classic", problem, *flags, *args)

    def ruin(self, given, *flags, **options):
        coins = f"{given['coins_A']},{given['coins_B']}"
        return self.classic("ruin", *flags, coins=coins, games=given["games"], **options)

    def assert_fractions(self, found, expected):
        self.assertEqual(found, [Fraction(text) for text in expected])


class ReferenceTest(ClassicTest):
    def test_race(self):
        for given, expected in classic_cases("token_race"):
            result = self.classic("race", drawing=DRAWINGS[given.pop("mode")], **given)
            self.assert_fractions(in_order(result["win"]), expected["win"])
            if "terms_times_495" in expected:
                # With a player for each draw, the chances are the terms themselves.
                terms = in_order(self.classic("race", players=9)["win"])
                self.assert_fractions([495 * term for term in terms], expected["terms_times_495"])

    def test_handful(self):
        for given, expected in classic_cases("token_draw"):
            result = self.classic("handful", **given)
            self.assertEqual(result["probability"]["exact"], expected["probability"])
            self.assertEqual((result["favourable"], result["total"]), (expected["favourable"], "792"))

    def test_duel(self):
        for given, expected in classic_cases("dice_duel"):
            given["targets"] = ",".join(map(str, given["targets"].values()))
            result = self.classic("duel", **given)
            self.assert_fractions(in_order(result["win"]), expected["win"])
            self.assertEqual(result["mean_throws"]["exact"], expected["mean_throws"])

    def test_pool(self):
        for given, expected in classic_cases("pool"):
            with self.subTest(given):
                result = self.classic("pool", winners=given.pop("winners_so_far"), **given)
                self.assertEqual(result["mean_games_left"]["exact"], expected.pop("mean_games_left"))
                for field, values in expected.items():
                    self.assertEqual(fractions(result[field]), {name: Fraction(v) for name, v in values.items()})

    def test_pool_break_even(self):
        for given, expected in classic_cases("pool_break_even"):
            found = in_order(self.classic("pool", **given)["break_even_fine_over_stake"])
            self.assert_fractions(found, expected["fine_over_stake"].values())

    def test_pool_laws(self):
        [(given, expected)] = classic_cases("pool_neighbour_ratio")
        for players, ratio in zip(given["players"], expected["earlier_over_later"]):
            win = in_order(self.classic("pool", players=players)["win"])
            self.assertEqual({a / b for a, b in zip(win[1:], win[2:])}, {Fraction(ratio)})
        [(given, expected)] = classic_cases("pool_odds_first_two_against_third")
        a, b, c = in_order(self.classic("pool", **given)["win"])
        self.assertEqual((a + b) / c, Fraction(expected["odds"]))
        [(given, expected)] = classic_cases("pool_mean_duration")
        games = [exact(self.classic("pool", players=n)["mean_games_left"]) for n in given["players"]]
        self.assert_fractions(games, expected["games"])
        [(given, expected)] = classic_cases("pool_closed_formula")
        del given["formula"]
        self.assert_fractions(in_order(self.classic("pool", **given)["net_gain"]), expected["net_gain"])

    def test_duration_of_play(self):
        for given, expected in classic_cases("duration_of_play"):
            result = self.ruin(given, skill=given["p_A"])
            result.update(A_wins_all=result["wins_all"]["A"], B_wins_all=result["wins_all"]["B"])
            self.assert_fractions([exact(result[field]) for field in expected], expected.values())

    def test_montmort_differs_only_in_the_share_of_b(self):
        [(given, expected)] = classic_cases("duration_of_play_odds")
        result = self.ruin(given)
        self.assertEqual(result["source"]["recomputed"].replace(" ", ""), expected["ended_to_not_ended"])
        wrong = Fraction(expected["wrong_B_share"]) + exact(result["wins_all"]["A"])
        self.assertEqual(wrong / (1 - wrong), Fraction(result["source"]["printed"].replace(" : ", "/")))

    def test_even_bet(self):
        for given, expected in classic_cases("even_bet_skill_ratio"):
            weaker, stronger = self.ruin(given, "--even-bet", digits=12)["even_bets"]
            self.assert_fractions(in_order(stronger["ratio"]), expected["ratio_between"])
            self.assertEqual(exact(weaker["skill"]["low"]) + exact(stronger["skill"]["high"]), 1)

            low, high = in_order(self.ruin(given, "--even-bet", digits=400)["even_bets"][1]["ratio"])
            self.assertEqual(high - low, Fraction(1, 10**400))
            self.assertLess(abs(low - Fraction(expected["ratio_decimal"])), Fraction(1, 10**25))
            powers = list(enumerate(map(int, reversed(expected["polynomial_high_to_low"]))))
            self.assertLess(sum(c * low**k for k, c in powers) * sum(c * high**k for k, c in powers), 0)

            ratio, chance = map(Fraction, expected["ended_at_printed_ratio"].values())
            self.assertEqual(exact(self.ruin(given, skill=ratio / (1 + ratio))["ended"]), chance)


class SourceTest(ClassicTest):
    def test_no_arguments_give_the_historical_case(self):
        for problem, printed, recomputed in [
            ("race", "77 : 53 : 35", "77 : 53 : 35"),
            ("handful", "14 : 19", "14 : 19"),
            ("duel", "10355 : 12276", "10355 : 12276"),
            ("pool", "5 : 5 : 4", "5 : 5 : 4"),
            ("ruin", "13303 : 3081", "31171 : 1597"),
        ]:
            source = self.classic(problem)["source"]
            self.assertEqual((source["printed"], source["recomputed"]), (printed, recomputed))
            self.assertEqual(source["agrees"], printed == recomputed)
            text = self.refait("classic", problem).stdout
            verdict = "agrees" if source["agrees"] else "differs"
            self.assertRegex(text, f"exact +{recomputed}\n.* {printed} +{verdict}\n")
            self.assertLessEqual(max(map(len, text.splitlines())), 100)

    def test_the_errata_show(self):
        verdicts = [self.classic("pool", players=4, winners=w)["source"]["agrees"] for w in ("", "A", "AA")]
        self.assertEqual(verdicts, [True, True, False])
        sources = [self.classic("ruin", "--even-bet", coins="4,4", games=h)["even_bet_source"] for h in (4, 6)]
        self.assertEqual([(s["recomputed"], s["agrees"]) for s in sources], [("5.274", True), ("2.592", False)])

    def test_other_questions_have_no_source(self):
        for problem, options in [
            ("race", {"drawing": "bag-each"}),
            ("handful", {"exactly": 3}),
            ("duel", {"faces": 8}),
            ("pool", {"players": 4, "winners": "B"}),
            ("ruin", {"skill": "0,6"}),
        ]:
            self.assertIsNone(self.classic(problem, **options)["source"])


class InputTest(ClassicTest):
    def test_turns(self):
        self.assertEqual(self.classic("duel", prefix="a", cycle="b, b, a a"), self.classic("duel"))
        result = self.classic("duel", dice=1, targets="6,6,6")
        self.assertEqual((result["prefix"], result["cycle"]), ("", "ABC"))
        self.assert_fractions(in_order(result["win"]), ["36/91", "30/91", "25/91"])
        self.assert_fractions(in_order(self.classic("duel", cycle="B")["win"]), ["0", "1"])

    def test_edges(self):
        self.assertEqual(exact(self.classic("race", black=0, drawing="replacement")["win"]["A"]), 1)
        self.assertEqual(exact(self.classic("handful", exactly=5)["probability"]), 0)
        self.assertEqual(exact(self.classic("handful", white=0, black=0, drawn=0, at_least=0)["probability"]), 1)
        self.assertEqual(exact(self.classic("ruin", games=0)["ended"]), 0)
        self.assertEqual(self.classic("ruin", "--even-bet")["even_bets"], [])
        self.assertIsNone(self.classic("pool", winners="A")["break_even_fine_over_stake"]["A"])
        self.assertIn("exactly", self.refait("classic", "ruin", "--coins", "2,2", "--games", 2, "--even-bet").stdout)
        self.assertIn("win.C,2/7\n", self.refait("classic", "pool", "--format", "csv", "--exact").stdout)

    def test_bad_input(self):
        for words, saying in [
            ("race --white 0", "at least 1"),
            ("race --players 1", "at least 2"),
            ("race --drawing urn", "bag-each"),
            ("handful --drawn 13", "at most 12"),
            ("handful --exactly 1 --at-least 1", "one of them"),
            ("duel --targets 6", "two players"),
            ("duel --targets 6,13", "item 2"),
            ("duel --dice 7", "from 7 to 42"),
            ("duel --cycle ABC", "item 3: 'C'"),
            ("duel --prefix Aé", "item 2: 'é'"),
            ("duel --cycle ,", "nobody throws"),
            ("pool --players 2", "at least 3"),
            ("pool --winners AB", "'B' cannot win game 2, which A plays against C"),
            ("pool --winners AAB", "took the pot in game 2"),
            ("pool --fine=-1", "'-1'"),
            ("ruin --coins 3", "two purses"),
            ("ruin --coins 0,3", "item 1"),
            ("ruin --skill 3/2", "more than 1"),
        ]:
            with self.subTest(words):
                self.refused("classic", *words.split(), saying=saying)

    def test_each_limit_from_both_sides(self):
        def skill(digits):
            return f"1/{10**digits - 1}"

        for words, within, past, limit in [
            ("race --white", 5000, 5001, 5000),
            ("race --black", 5000, 5001, 5000),
            ("race --players", 26, 27, 26),
            ("handful --white 5000 --black 5000 --drawn", 10000, 10001, 10000),
            ("duel --targets 20,21 --dice", 20, 21, 20),
            ("duel --faces", 100, 101, 100),
            ("duel --targets", ",".join("7" * 26), ",".join("7" * 27), 26),
            ("duel --prefix", "A" * 100, "A" * 101, 100),
            ("duel --cycle", "AB" * 50, "AB" * 50 + "A", 100),
            ("pool --players", 26, 27, 26),
            ("pool --winners", "ACB" * 3333 + "A", "ACB" * 3333 + "AC", 10000),
            ("ruin --coins", "500,500", "500,501", 500),
            ("ruin --games", 10000, 10001, 10000),
            ("ruin --coins 25,25 --skill", skill(100), skill(101), 5000),
            ("ruin --coins 1,1 --games 10000 --skill", skill(20), skill(21), 200000),
            ("ruin --even-bet --games", 2000, 2001, 2000),
            ("ruin --even-bet --games 1000 --digits", 500, 501, 500000),
        ]:
            with self.subTest(words):
                self.assertNotEqual(self.refait("classic", *words.split(), within).stdout, "")
                self.refused("classic", *words.split(), past, code=3, saying=f"limit of {limit}")
