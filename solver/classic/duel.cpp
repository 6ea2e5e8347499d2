#include "solver/classic/duel.hpp"

#include "state/combinatorics.hpp"

namespace refait::classic {

// n dice of f faces show t in Σ (−1)^k·C(n, k)·C(t − k·f − 1, n − 1) ways.
mpq_class chance_of_total(int dice, int faces, int total) {
  mpz_class ways;
  for (int k = 0; k <= dice; ++k) {
    ways += (k % 2 == 0 ? 1 : -1) * binomial(dice, k) * binomial(total - k * faces - 1, dice - 1);
  }
  return ratio(ways, power(mpz_class(faces), dice));
}

FirstSuccess solve_duel(const Duel& duel) {
  std::vector<mpq_class> success;
  success.reserve(duel.targets.size());
  for (const int target : duel.targets) success.push_back(chance_of_total(duel.dice, duel.faces, target));
  return solve_turns(success, duel.order);
}

}  // namespace refait::classic
