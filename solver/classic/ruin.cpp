#include "solver/classic/ruin.hpp"

#include <utility>

#include "solver/support/absorbing_chain.hpp"
#include "state/combinatorics.hpp"
#include "state/say.hpp"

namespace refait::classic {
namespace {

void require_short_skill(const mpq_class& skill, const char* things, int count, int limit) {
  const std::int64_t digits = std::ssize(skill.get_den().get_str());
  if (count * digits <= limit) return;
  throw LimitError(
      say("{} {} times the {} digits of the skill's denominator is past the limit of {}; round the skill",
          count, things, digits, limit));
}

// To take c coins after losing l games is to win c + l: the chance is p^c·Σ courses[l]·(p·q)^l.
mpq_class chance_of_taking(const std::vector<mpz_class>& courses, int coins, const mpq_class& skill) {
  if (courses.empty()) return 0;
  const mpz_class& wins = skill.get_num();
  const mpz_class& whole = skill.get_den();
  return ratio(power(wins, coins) * homogeneous_sum(courses, wins * (whole - wins), whole * whole),
               power(whole, coins + 2 * (courses.size() - 1)));
}

// The state is A's purse, less one.
void add_endless_play(RuinOdds& odds, const Purses& purses, const mpq_class& skill) {
  const std::size_t states = purses.a + purses.b - 1;
  std::vector<Move> moves;
  for (std::size_t state = 1; state < states; ++state) {
    moves.push_back({state - 1, state, skill});
    moves.push_back({state, state - 1, 1 - skill});
  }
  const std::vector<mpq_class> visits = AbsorbingChain(states, moves).expected_visits(purses.a - 1);
  odds.a_wins_eventually = visits.back() * skill;
  for (const mpq_class& games : visits) odds.mean_games += games;
}

}  // namespace

RuinOdds solve_ruin(const Purses& purses, int games, const mpq_class& skill) {
  require_short_skill(skill, "coins", purses.a + purses.b, kMaxCoinDigits);
  require_short_skill(skill, "games", games, kMaxGameDigits);
  const Courses courses = count_courses(purses, games);
  RuinOdds odds;
  odds.a_wins_all = chance_of_taking(courses.a_wins_all, purses.b, skill);
  odds.b_wins_all = chance_of_taking(courses.b_wins_all, purses.a, 1 - skill);
  add_endless_play(odds, purses, skill);
  return odds;
}

// Pascal's triangle, cut off where A leads by b games or trails by a.
Courses count_courses(const Purses& purses, int games) {
  Courses courses;
  std::vector<mpz_class>& row = courses.unfinished;
  row.resize(games + 1);
  row[0] = 1;
  int fewest = 0;  // games that A has won in an unfinished course
  int most = 0;
  for (int game = 1; game <= games && fewest <= most; ++game) {
    ++most;
    for (int won = most; won > fewest; --won) row[won] += row[won - 1];
    if (2 * most - game == purses.b) courses.a_wins_all.push_back(std::exchange(row[most--], 0));
    if (game - 2 * fewest == purses.a) courses.b_wins_all.push_back(std::exchange(row[fewest++], 0));
  }
  return courses;
}

// By halves, so that GMP multiplies numbers of like size.
mpz_class homogeneous_sum(std::span<const mpz_class> coefficients, const mpz_class& x, const mpz_class& y) {
  if (coefficients.size() == 1) return coefficients.front();
  const std::size_t half = coefficients.size() / 2;
  return homogeneous_sum(coefficients.first(half), x, y) * power(y, coefficients.size() - half) +
         homogeneous_sum(coefficients.subspan(half), x, y) * power(x, half);
}

}  // namespace refait::classic
