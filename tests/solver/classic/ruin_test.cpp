#include <algorithm>

#include "solver/classic/even_bet.hpp"
#include "solver/classic/ruin.hpp"
#include "state/combinatorics.hpp"
#include "tests/support/testing.hpp"

namespace refait::classic {
namespace {

// The law of A's purse, game by game.
std::vector<mpq_class> purse_law(const Purses& purses, int games, const mpq_class& skill) {
  std::vector<mpq_class> law(purses.a + purses.b + 1);
  law[purses.a] = 1;
  for (; games > 0; --games) {
    std::vector<mpq_class> next(law.size());
    next.front() = law.front();
    next.back() = law.back();
    for (std::size_t coins = 1; coins + 1 < law.size(); ++coins) {
      next[coins + 1] += law[coins] * skill;
      next[coins - 1] += law[coins] * (1 - skill);
    }
    law = next;
  }
  return law;
}

int side_of_even_bet(const Purses& purses, int games, const mpq_class& skill) {
  const std::vector<mpq_class> law = purse_law(purses, games, skill);
  return sgn(2 * (law.front() + law.back()) - 1);
}

TEST_CASE("ruin within so many games matches play, game by game") {
  for (const Purses purses : {Purses{1, 1}, {1, 2}, {4, 1}, {2, 3}, {4, 4}, {9, 6}}) {
    for (const char* text : {"0", "1/2", "3/10", "6/7", "1"}) {
      const mpq_class skill = testing::fraction(text);
      for (const int games : {0, 1, 2, 3, 4, 7, 8, 31}) {
        const std::vector<mpq_class> law = purse_law(purses, games, skill);
        const RuinOdds odds = solve_ruin(purses, games, skill);
        CHECK(odds.a_wins_all == law.back());
        CHECK(odds.b_wins_all == law.front());
      }
    }
  }
}

TEST_CASE("play to the end matches the closed formulas") {
  for (const Purses purses : {Purses{1, 1}, {2, 3}, {12, 12}, {40, 1}}) {
    const int all = purses.a + purses.b;
    const RuinOdds fair = solve_ruin(purses, 0, mpq_class(1, 2));
    CHECK(fair.a_wins_eventually == ratio(purses.a, all));
    CHECK(fair.mean_games == purses.a * purses.b);
    for (const mpq_class& skill : {mpq_class(9, 14), mpq_class(1, 10), mpq_class(1)}) {
      const mpq_class against = (1 - skill) / skill;
      const mpq_class wins = (1 - power(against, purses.a)) / (1 - power(against, all));
      const RuinOdds odds = solve_ruin(purses, 0, skill);
      CHECK(odds.a_wins_eventually == wins);
      CHECK(odds.mean_games == (all * wins - purses.a) / (2 * skill - 1));
    }
  }
}

void check_even_bets(const Purses& purses, int games, int digits) {
  CAPTURE(purses.a);
  CAPTURE(purses.b);
  CAPTURE(games);
  const std::vector<EvenBet> bets = solve_even_bet(purses, games, digits);
  const auto side = [&](const mpq_class& skill) { return side_of_even_bet(purses, games, skill); };
  const mpq_class unit = ratio(1, power(mpz_class(10), digits));
  for (const auto& [skill, odds] : bets) {
    if (skill.low == skill.high) {
      CHECK(side(skill.low) == 0);
      continue;
    }
    CHECK(skill.high - skill.low == unit);
    CHECK(odds.high - odds.low == unit);
    CHECK(side(skill.low) * side(skill.high) == -1);
    CHECK(side(odds.low / (1 + odds.low)) * side(odds.high / (1 + odds.high)) == -1);
  }
  // No crossing that a scan can see is missing.
  constexpr int kSteps = 15;
  for (int step = 0; step < kSteps; ++step) {
    const mpq_class from = ratio(step, kSteps);
    const mpq_class to = ratio(step + 1, kSteps);
    const auto within = [&](const EvenBet& bet) { return from <= bet.skill.high && bet.skill.low <= to; };
    if (side(from) != side(to)) CHECK(std::ranges::any_of(bets, within));
  }
}

TEST_CASE("each even-bet skill is enclosed, and none is missed") {
  for (int a = 1; a <= 6; ++a) {
    for (int b = 1; b <= 6; ++b) {
      for (const int games : {0, 1, 2, 3, 4, 5, 6, 9, 12, 17}) check_even_bets({a, b}, games, 7);
    }
  }
  check_even_bets({4, 4}, 6, 400);
  check_even_bets({25, 30}, 60, 20);
}

TEST_CASE("a fair game can be the even bet, exactly") {
  const std::vector<EvenBet> touching = solve_even_bet({2, 2}, 2, 9);  // p² + q² only touches 1/2
  REQUIRE(touching.size() == 1);
  CHECK(touching[0].skill.high == mpq_class(1, 2));
  CHECK(touching[0].ratio.low == 1);

  const std::vector<EvenBet> crossing = solve_even_bet({1, 2}, 1, 9);
  REQUIRE(crossing.size() == 1);
  CHECK(crossing[0].skill.low == mpq_class(1, 2));
}

}  // namespace
}  // namespace refait::classic
