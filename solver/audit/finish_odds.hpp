// The odds of coups, given that they are finished. Only such coups are audited.
#pragma once

#include <functional>
#include <span>

#include "solver/options.hpp"

namespace refait {

// P(refait)/(1 − P(void)), or 0 if no coup can be finished.
mpq_class refait_given_finish(const Outcomes& outcomes);

struct FinishOdds {
  mpq_class refait;
  ByTotals<double> totals{};
};

// Hands over the odds of each shoe with its index, in an order that the number of threads does not change.
// The cache is skipped, since a shoe seldom comes again.
void solve_finishes(std::span<const Urn> shoes, const SolveOptions& options,
                    const std::function<void(std::size_t, const FinishOdds&)>& use);

}  // namespace refait
