#include "solver/product/by_value/problem.hpp"

#include <algorithm>

namespace refait::by_value {

// The burn may hide the highest cards, and the first row may waste nine points.
bool Problem::may_run_out() const {
  std::int64_t dealable = cards() - burn;
  std::int64_t points = 0;
  for (int value = 1; value <= kValues && dealable > 0; ++value) {
    points += value * std::min(dealable, counts[value - 1]);
    dealable -= counts[value - 1];
  }
  return points < targets[0] + kValues - 1 + targets[1];
}

std::optional<Problem> problem_for(const Urn& urn, const Targets& targets, Wanted wanted) {
  if (urn.values() > kValues || std::ranges::max(targets) > kMostTarget) return std::nullopt;
  Problem problem{.burn = urn.burn, .wanted = wanted};
  std::ranges::copy(urn.counts, problem.counts.begin());
  std::ranges::copy_backward(targets, problem.targets.end());
  return problem;
}

}  // namespace refait::by_value
