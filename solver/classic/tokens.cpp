#include "solver/classic/tokens.hpp"

#include <algorithm>

#include "state/combinatorics.hpp"

namespace refait::classic {
namespace {

// For a product that the divisor is known to divide.
void scale_exactly(mpz_class& number, long multiplier, long divisor) {
  number *= multiplier;
  mpz_divexact_ui(number.get_mpz_t(), number.get_mpz_t(), divisor);
}

// Of the C(w + b, w) orders of a bag, C(w + b − k, w) start with k black tokens.
FirstSuccess race_without_replacement(const Bag& bag, int players, int bags) {
  const mpz_class orders = power(binomial(bag.white + bag.black, bag.white), bags);
  std::vector<mpz_class> won(players);
  mpz_class draws;
  mpz_class undecided = orders;
  for (int turn = 0; undecided != 0; ++turn) {
    const int black = bag.black - turn / bags;
    mpz_class& wins = won[turn % players];
    draws += undecided;
    wins += undecided;
    scale_exactly(undecided, black, bag.white + black);
    wins -= undecided;
  }
  FirstSuccess result{{}, ratio(draws, orders)};
  for (const mpz_class& wins : won) result.win.push_back(ratio(wins, orders));
  return result;
}

}  // namespace

FirstSuccess solve_race(const Bag& bag, int players, Drawing drawing) {
  if (drawing == Drawing::replacement) {
    return solve_turns(std::vector(players, ratio(bag.white, bag.white + bag.black)), each_in_turn(players));
  }
  return race_without_replacement(bag, players, drawing == Drawing::bag_each ? players : 1);
}

// Σ C(w, k)·C(b, d − k), each term from the one before.
mpz_class count_handfuls(const Bag& bag, int drawn, int fewest, int most) {
  const int first = std::max(fewest, drawn - bag.black);
  mpz_class term = binomial(bag.white, first) * binomial(bag.black, drawn - first);
  mpz_class handfuls;
  for (long k = first; k <= most && term != 0; ++k) {
    handfuls += term;
    scale_exactly(term, (bag.white - k) * (drawn - k), (k + 1) * (bag.black - drawn + k + 1));
  }
  return handfuls;
}

}  // namespace refait::classic
