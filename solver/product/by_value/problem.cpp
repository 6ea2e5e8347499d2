#include "solver/product/by_value/problem.hpp"

#include <algorithm>

namespace refait::by_value {

// The burn may hide the highest cards, and the first row may waste nine points.
bool Problem::may_run_out() const {
  const std::int64_t most_burnt = most_points(counts, cards() - burn);
  return most_points(counts, 0) - most_burnt < targets[0] + kValues - 1 + targets[1];
}

std::optional<Problem> problem_for(const Urn& urn, const Targets& targets, Wanted wanted) {
  if (urn.values() > kValues || std::ranges::max(targets) > kMostTarget) return std::nullopt;
  Problem problem{.burn = urn.burn, .wanted = wanted};
  std::ranges::copy(urn.counts, problem.counts.begin());
  std::ranges::copy_backward(targets, problem.targets.end());
  return problem;
}

}  // namespace refait::by_value
