#include "solver/recursion/target_rule.hpp"

#include <algorithm>
#include <numeric>

#include "solver/recursion/state_key.hpp"
#include "solver/values.hpp"

namespace refait::recursion {

std::vector<std::int64_t> most_drawn_within(const Urn& urn, int points) {
  std::vector<std::int64_t> most{most_cards_within(urn, points)};
  for (int value = 1; value <= urn.values(); ++value)
    most.push_back(std::min<std::int64_t>(urn.count(value), points / value));
  return most;
}

TargetRule::TargetRule(const Urn& urn, int points) {
  most_drawn = most_drawn_within(urn, points);
  if_too_deep = {"the polynomial engine", "engine", "polynomial"};
  // One sorting for each highest target: the values above it can only miss.
  sortings.assign(urn.values() + 1, Sorting(urn.values() + 1));
  for (int highest = 1; highest <= urn.values(); ++highest)
    std::iota(sortings[highest].begin(), sortings[highest].begin() + highest + 1, 0);
}

int TargetRule::goal_for(Targets targets) {
  std::erase(targets, 0);
  return number_of(targets);
}

int TargetRule::after(int goal, int card) {
  if (card > open_[goal]->front()) return kMiss;
  rest_ = *open_[goal];
  rest_.front() -= card;
  if (rest_.front() == 0) rest_.erase(rest_.begin());
  return number_of(rest_);
}

int TargetRule::sorting_of(int goal) const {
  return std::min(std::ranges::max(*open_[goal]), static_cast<int>(sortings.size()) - 1);
}

std::optional<std::string> TargetRule::stored_as(int goal, const Urn& left) const {
  constexpr int kLeastPointsKept = 10;  // fewer are quicker to solve than to read
  if (sum_of(*open_[goal]) < kLeastPointsKept) return {};
  const auto [urn, targets] = plainest(StateKind::hit, {left, *open_[goal]});
  return state_key(StateKind::hit, static_cast<int>(Engine::recursion), urn, targets);
}

int TargetRule::number_of(const Targets& open) {
  if (open.empty()) return kHit;
  const auto [goal, is_new] = goals_.try_emplace(open, static_cast<int>(open_.size()));
  if (is_new) open_.push_back(&goal->first);
  return goal->second;
}

}  // namespace refait::recursion
