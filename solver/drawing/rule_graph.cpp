#include "solver/drawing/rule_graph.hpp"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace refait::drawing {
namespace {

using recursion::Sorting;

// Each sorting is kept once, so that most states need only look theirs up.
class SortingList {
 public:
  SortingList(std::size_t cards, std::vector<Sorting>& sortings) : cards_(cards), sortings_(sortings) {}

  // Cards are numbered from 1.
  template <class Alike>
  int sorted_by(const Alike& alike) {
    Sorting sorting(cards_ + 1);
    for (std::size_t card = 1; card <= cards_; ++card) {
      for (sorting[card] = 1; !alike(sorting[card], card);) ++sorting[card];
    }
    const auto [known, is_new] = indices_.try_emplace(sorting, static_cast<int>(sortings_.size()));
    if (is_new) sortings_.push_back(std::move(sorting));
    return known->second;
  }

  // It tells apart what either does.
  int finer(int one, int other) {
    if (one == other) return one;
    const auto [known, is_new] = finer_.try_emplace({one, other});
    if (is_new) {
      known->second = sorted_by([&](std::size_t a, std::size_t b) {
        return sortings_[one][a] == sortings_[one][b] && sortings_[other][a] == sortings_[other][b];
      });
    }
    return known->second;
  }

 private:
  std::size_t cards_;
  std::vector<Sorting>& sortings_;
  absl::flat_hash_map<Sorting, int> indices_;
  absl::flat_hash_map<std::pair<int, int>, int> finer_;
};

}  // namespace

std::int64_t RuleGraph::longest_deal() const {
  std::vector<std::int64_t> longest(states(), 1);
  for (int state = 0; state < states(); ++state) {
    for (const Next after : row(state)) {
      if (after >= state) return INT64_MAX;
      if (after >= 0) longest[state] = std::max(longest[state], longest[after] + 1);
    }
  }
  return longest[start];
}

CardSorts::CardSorts(const RuleGraph& graph) {
  SortingList list(graph.cards, sortings);
  int finest = list.sorted_by([](std::size_t, std::size_t) { return true; });
  for (int state = 0; state < graph.states(); ++state) {
    const std::span<const Next> row = graph.row(state);
    of_state.push_back(
        list.sorted_by([&](std::size_t a, std::size_t b) { return row[a - 1] == row[b - 1]; }));
    finest = list.finer(finest, of_state.back());
  }
  // A state tells apart what any later one does. Round a circle, any state might come later.
  for (int state = 0; state < graph.states(); ++state) {
    for (const Next after : graph.row(state)) {
      if (after >= 0) of_state[state] = list.finer(of_state[state], after > state ? finest : of_state[after]);
    }
  }
}

Narrower::Narrower(const RuleGraph& graph) : graph_(graph), starts_(graph.outcomes + graph.states() + 1) {
  for (const Next after : graph.next) {
    if (after != kNever) ++starts_[place_of(after)];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  sources_.resize(starts_.back());
  for (int state = 0; state < graph.states(); ++state) {
    for (const Next after : graph.row(state)) {
      if (after != kNever) sources_[--starts_[place_of(after)]] = state;
    }
  }
}

RuleGraph Narrower::to_outcomes(int first, int end) const {
  std::vector<Next> kept;
  absl::flat_hash_map<Next, Next> stand_in;
  const auto keep = [&](Next next) {
    if (stand_in.emplace(next, next).second) kept.push_back(next);
  };
  for (int outcome = first; outcome < end; ++outcome) keep(~outcome);
  for (std::size_t done = 0; done < kept.size(); ++done) {  // NOLINT(modernize-loop-convert): it grows
    const std::size_t place = place_of(kept[done]);
    for (std::size_t source = starts_[place]; source < starts_[place + 1]; ++source) keep(sources_[source]);
  }
  std::erase_if(kept, [](Next next) { return next < 0; });
  std::ranges::sort(kept);

  const auto resolved = [&](Next next) {
    const auto found = stand_in.find(next);
    return found == stand_in.end() ? kNever : found->second;
  };
  constexpr Next kItself = INT32_MAX;
  absl::flat_hash_map<std::vector<Next>, Next> first_with_row;
  std::vector<Next> distinct;
  std::vector<Next> row;
  for (const Next state : kept) {
    row.clear();
    for (const Next after : graph_.row(state)) row.push_back(after == state ? kItself : resolved(after));
    const auto [twin, is_new] = first_with_row.try_emplace(row, state);
    stand_in[state] = twin->second;
    if (is_new) distinct.push_back(state);
  }

  return graph_.only(distinct, resolved);
}

}  // namespace refait::drawing
