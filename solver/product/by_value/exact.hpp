// Exact sums: the plan is run modulo enough primes, and the Chinese remainder theorem joins the results.
#pragma once

#include <gmpxx.h>

#include "solver/product/by_value/problem.hpp"
#include "solver/work.hpp"

namespace refait::by_value {

// Each chance is its ways over the total of its deal.
struct Chances {
  Sums<mpz_class> ways;
  std::array<mpz_class, kDeals.size()> totals;

  [[nodiscard]] const mpz_class& total(Deal deal) const { return totals[static_cast<std::size_t>(deal)]; }
  [[nodiscard]] mpq_class chance(int sum) const;
};

// Throws LimitError, or whatever the progress callback throws.
Chances solve(const Problem& problem, Work& work);

std::size_t primes_needed(const Problem& problem);

}  // namespace refait::by_value
