#include "solver/recursion/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>

#include "solver/recursion/packed_key.hpp"
#include "solver/recursion/target_rule.hpp"

namespace refait::recursion {
namespace {

// Rough figures, checked by tests/bench/engine_choice.py. Only their ratios to the polynomial engine's
// figures matter.
constexpr double kSecondsPerState = 150e-9;
constexpr double kSecondsPerQuestion = 200e-9;
constexpr double kSecondsPerGoal = 600e-9;

// The states of a hit are looked up all over the memo, which is slower once that outgrows the processor's
// caches.
double slowdown_among(double states) { return std::clamp(std::pow(states / 1e5, 0.28), 1.0, 4.0); }

constexpr double kMostCountingSteps = 3e7;

// A state is a hand of cards drawn, so states are counted as partitions of the points drawn.
class HandCounter {
 public:
  HandCounter(const Urn& urn, int points)
      : urn_(urn), hands_(urn.values() + 1, std::vector<double>(points + 1)) {
    hands_[0][0] = 1;
    for (int value = 1; value <= urn.values(); ++value) {
      const std::vector<double>& fewer = hands_[value - 1];
      std::vector<double>& hands = hands_[value];
      for (int sum = 0; sum <= points; ++sum) {
        const std::int64_t too_many = sum - (urn.count(value) + 1) * value;
        hands[sum] =
            fewer[sum] + (sum >= value ? hands[sum - value] : 0) - (too_many >= 0 ? fewer[too_many] : 0);
        hands[sum] = std::max(hands[sum], 0.0);
      }
    }
    const int cards = most_cards_within(urn, points);
    const bool cut_short = urn.burn > 0 && cards == dealable_cards(urn);
    if (cut_short && 1.0 * cards * points * urn.values() <= kMostCountingSteps)
      count_only_hands_of(cards, points);
    std::partial_sum(hands_.back().begin(), hands_.back().end(), std::back_inserter(hands_within_));
  }

  // States with so many points drawn, when no open target is above `highest`.
  [[nodiscard]] double states(int drawn, int highest) const {
    const double distinct = hands_.back()[drawn];
    if (highest >= urn_.values()) return distinct;
    // The higher cards are known only by their number.
    double lumped = 0;
    for (int low = 0; low <= drawn; ++low) {
      const int high = drawn - low;
      const int numbers = high / (highest + 1) - (high + urn_.values() - 1) / urn_.values() + 1;
      lumped += hands_[highest][low] * std::max(numbers, 0);
    }
    return std::min(distinct, lumped);
  }

  // The same with any number of points drawn, up to `most_drawn`.
  [[nodiscard]] double states_within(int most_drawn, int highest) const {
    const double distinct = hands_within_[most_drawn];
    if (highest >= urn_.values()) return distinct;
    double lumped = 0;
    for (int low = 0; low <= most_drawn; ++low) {
      const int numbers = (most_drawn - low) / (highest + 1) + 1;
      lumped += hands_[highest][low] * numbers;
    }
    return std::min(distinct, lumped);
  }

 private:
  // The same recurrence with the number of cards as well, for when a burn limits it.
  void count_only_hands_of(int most_cards, int points) {
    std::vector<std::vector<double>> hands(most_cards + 1, std::vector<double>(points + 1));
    hands[0][0] = 1;
    for (int value = 1; value <= urn_.values(); ++value) {
      const std::int64_t too_many = urn_.count(value) + 1;
      for (std::int64_t cards = most_cards; cards >= too_many; --cards) {
        for (std::int64_t sum = too_many * value; sum <= points; ++sum)
          hands[cards][sum] -= hands[cards - too_many][sum - too_many * value];
      }
      for (int cards = 1; cards <= most_cards; ++cards) {
        for (int sum = value; sum <= points; ++sum) hands[cards][sum] += hands[cards - 1][sum - value];
      }
    }
    for (int sum = 0; sum <= points; ++sum) {
      double total = 0;
      for (const auto& by_sum : hands) total += by_sum[sum];
      hands_.back()[sum] = std::max(total, 0.0);
    }
  }

  const Urn& urn_;
  std::vector<std::vector<double>> hands_;  // hands_[v][σ]: hands worth σ with no card above v
  std::vector<double> hands_within_;        // hands worth σ or less
};

// The states of one row, with `before` points drawn when it begins.
double row_states(const HandCounter& counter, const Targets& targets, std::size_t row, int before) {
  const auto next = targets.begin() + static_cast<std::ptrdiff_t>(row) + 1;
  const int later = next == targets.end() ? 0 : *std::max_element(next, targets.end());
  double states = 0;
  for (int need = 1; need <= targets[row]; ++need) {
    states += counter.states(before + targets[row] - need, std::max(need, later));
  }
  return states;
}

// Once its last card is set aside, each later row has one of several targets.
double variants(const Urn& urn, int later_rows) {
  return later_rows == 0 ? 1 : std::max(urn.values() / 2.0, 1.0) * variants(urn, later_rows - 1);
}

// Past two rows the variants share most of their states, and rows with the same target are solved in one
// order alone.
double sharing_among(const Targets& targets) {
  if (targets.size() <= 2) return 1;
  double sharing = 5;
  for (auto row = targets.begin(); row != targets.end(); ++row)
    sharing *= static_cast<double>(std::count(targets.begin(), row + 1, *row));
  return sharing;
}

double bytes_for(double states, const Urn& urn, int points) {
  const double horizon = most_cards_within(urn, points);
  const double longest = std::log2(static_cast<double>(urn.size() + 1)) * horizon / 8;
  // A typical state lies a third of the way to the horizon, and a hash table is two thirds full. Each depth
  // also has two numbers of its own.
  const auto words = static_cast<double>(key_words(most_drawn_within(urn, points)));
  return states * (longest * 2 / 3 + 4 + 1.5 * (8 * words + 9)) + horizon * longest;
}

}  // namespace

Workload estimate_hit(const Urn& urn, const Targets& targets) {
  const int points = sum_of(targets);
  const HandCounter counter(urn, points);
  Workload workload;
  int before = 0;
  for (std::size_t row = 0; row < targets.size(); before += targets[row++]) {
    workload.states += row_states(counter, targets, row, before);
  }
  workload.cost = {
      workload.states * kSecondsPerState * slowdown_among(workload.states) + points * kSecondsPerGoal,
      bytes_for(workload.states, urn, points)};
  return workload;
}

Workload estimate_grid(const Urn& urn, const GridShape& shape) {
  const int points = shape.first + shape.second;
  const HandCounter counter(urn, points);
  Workload workload{.questions = static_cast<double>(shape.cells())};
  for (int need = 1; need <= shape.first; ++need) {
    for (int second = 1; second <= shape.second; ++second)
      workload.states += counter.states_within(shape.first - need, std::max(need, second));
  }
  // One open row is the second, or else the first with no second after it.
  for (int need = 1; need <= std::max(shape.first, shape.second); ++need)
    workload.states += counter.states_within((need <= shape.second ? points : shape.first) - need, need);
  workload.cost = {
      workload.states * kSecondsPerState + workload.questions * (kSecondsPerQuestion + kSecondsPerGoal),
      bytes_for(workload.states, urn, points)};
  return workload;
}

double least_seconds_for_totals(const Urn& urn, const Targets& targets) {
  const auto rows = static_cast<int>(targets.size());
  double goals = 0;
  for (int row = 0; row < rows; ++row) goals += variants(urn, rows - 1 - row) * targets[row];
  return goals * (rows * (urn.values() - 1) + 1) * kSecondsPerGoal;
}

Workload estimate_totals(const Urn& urn, const Targets& targets, bool by_first_card) {
  const auto rows = static_cast<int>(targets.size());
  const int most_over = rows * (urn.values() - 1);
  const int points = sum_of(targets) + most_over;
  const HandCounter counter(urn, points);
  Workload workload;
  for (const int target : targets) {
    double endings = 1;
    for (int value = 2; value <= urn.values(); ++value)
      endings += urn.count(value) > 0 ? std::min(value - 1, target) : 0;
    workload.questions *= endings;
  }
  if (by_first_card) workload.questions *= urn.values();
  // Each sum of overshoots is solved apart; a few of them stand for the rest.
  const int stride = std::max(most_over / 3, 1);
  double most_states = 0;
  for (int over = most_over; over >= 0; over -= stride) {
    double states = 0;
    int before = over;
    for (int row = 0; row < rows; before += targets[row++]) {
      states += variants(urn, rows - 1 - row) * row_states(counter, targets, row, before);
    }
    most_states = std::max(most_states, states);
    workload.states += states * stride * (over == most_over ? 0.5 : 1);
  }
  const double seconds = workload.states * kSecondsPerState + workload.questions * kSecondsPerQuestion +
                         least_seconds_for_totals(urn, targets);
  workload.cost = {seconds / sharing_among(targets), bytes_for(most_states, urn, points)};
  return workload;
}

}  // namespace refait::recursion
