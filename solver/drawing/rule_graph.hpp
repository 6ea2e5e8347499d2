// A drawing rule as a table: for each of its states and each card, what comes next.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/recursion/rule.hpp"

namespace refait::drawing {

// A state's number, from 0; or ~n for the outcome n; or kNever, from which no outcome is reached.
using Next = std::int32_t;
inline constexpr Next kNever = INT32_MIN;

// Each state comes after those that it leads to, except round a circle.
struct RuleGraph {
  std::size_t cards;
  int outcomes;
  Next start = kNever;
  std::vector<Next> next{};

  [[nodiscard]] int states() const { return static_cast<int>(next.size() / cards); }
  [[nodiscard]] std::span<const Next> row(int state) const { return {&next[state * cards], cards}; }

  // In cards. There is no limit if a state can come again.
  [[nodiscard]] std::int64_t longest_deal() const;

  // With only these states, which must rise. A card leads to stand_in(where it led), or to kNever if that is
  // left out.
  template <class StandIn>
  [[nodiscard]] RuleGraph only(const std::vector<Next>& kept, const StandIn& stand_in) const {
    const auto renumbered = [&](Next before) {
      const Next after = stand_in(before);
      if (after < 0) return after;
      const auto found = std::ranges::lower_bound(kept, after);
      return found != kept.end() && *found == after ? static_cast<Next>(found - kept.begin()) : kNever;
    };
    RuleGraph part{cards, outcomes, renumbered(start)};
    part.next.reserve(kept.size() * cards);
    for (const Next state : kept) {
      for (const Next after : row(state)) part.next.push_back(renumbered(after));
    }
    return part;
  }
};

// The sortings of the cards that a graph's states make, and the index of each state's own.
struct CardSorts {
  explicit CardSorts(const RuleGraph& graph);

  std::vector<recursion::Sorting> sortings;
  std::vector<int> of_state;
};

// Leaves out the states that cannot reach some outcomes, and makes one of those that then play alike. Its
// time is that of the states which it keeps.
class Narrower {
 public:
  explicit Narrower(const RuleGraph& graph);  // which must outlive this

  [[nodiscard]] RuleGraph to_outcomes(int first, int end) const;

 private:
  [[nodiscard]] std::size_t place_of(Next next) const { return next + graph_.outcomes; }

  const RuleGraph& graph_;
  // The states that lead to each outcome and state, end to end.
  std::vector<std::size_t> starts_;
  std::vector<int> sources_;
};

}  // namespace refait::drawing
