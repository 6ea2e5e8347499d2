#include <random>
#include <stdexcept>

#include "solver/support/absorbing_chain.hpp"
#include "state/combinatorics.hpp"
#include "tests/support/testing.hpp"

namespace refait {
namespace {

// Up to four moves from each state, loops and repeats included, of at most 1/5 each.
std::vector<Move> seeded_chain_moves(std::mt19937& random, std::size_t states) {
  std::vector<Move> moves;
  for (std::size_t from = 0; from < states; ++from) {
    for (auto left = random() % 5; left > 0; --left)
      moves.push_back({from, random() % states, ratio(1, 5 + random() % 9)});
  }
  return moves;
}

TEST_CASE("the chain's answers satisfy their equations") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const std::size_t states = 1 + random() % 12;
    const std::vector<Move> moves = seeded_chain_moves(random, states);
    const AbsorbingChain chain(states, moves);

    std::vector<mpq_class> reward(states);
    for (mpq_class& amount : reward) amount = ratio(random() % 7, 3) - 1;
    const std::vector<mpq_class> sums = chain.expected_sums(reward);
    std::vector<mpq_class> one_step_on = reward;
    for (const Move& move : moves) one_step_on[move.from] += move.chance * sums[move.to];
    CHECK(sums == one_step_on);

    const std::size_t start = random() % states;
    const std::vector<mpq_class> visits = chain.expected_visits(start);
    std::vector<mpq_class> arrivals(states);
    arrivals[start] = 1;
    for (const Move& move : moves) arrivals[move.to] += visits[move.from] * move.chance;
    CHECK(visits == arrivals);
  }
}

TEST_CASE("a chain that never ends is refused, not divided by zero") {
  CHECK_THROWS_AS(AbsorbingChain(1, {{0, 0, 1}}), std::invalid_argument);
  CHECK_THROWS_AS(AbsorbingChain(3, {{0, 1, mpq_class(1, 2)}, {1, 2, 1}, {2, 1, 1}}), std::invalid_argument);
}

}  // namespace
}  // namespace refait
