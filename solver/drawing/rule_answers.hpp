// Asks the caller's rule about each state once, and only as far as a shoe can take it.
#pragma once

#include <atomic>
#include <functional>
#include <utility>

#include "solver/drawing/rule_graph.hpp"
#include "solver/work.hpp"

namespace refait::drawing {

inline constexpr int kMostRuleStates = 1'000'000;
inline constexpr int kLongestDeal = 10'000;  // in cards

// What comes next after each card, and the bytes that the caller took for new states and outcomes. It numbers
// both from 0, as it meets them.
using Answer = std::pair<std::vector<Next>, double>;
using Ask = std::function<Answer(int state)>;

// All that can follow from one state.
struct Sequel {
  RuleGraph graph;
  std::vector<int> outcomes;   // the caller's number for each of the graph's; the quickest to come are first
  std::int64_t cards_covered;  // it holds for shoes of up to so many
};

class RuleAnswers {
 public:
  explicit RuleAnswers(std::size_t cards) : cards_(cards) {}

  // It covers at least so many cards, and has an outcome. The work's memory must allow for bytes().
  Sequel follow(int start, std::int64_t cards, const Ask& ask, Work& work);

  [[nodiscard]] double bytes() const { return bytes_; }  // any thread may ask

 private:
  std::span<const Next> row(int state, const Ask& ask, Work& work);

  std::size_t cards_;
  std::vector<std::vector<Next>> rows_;  // by state; empty until it is asked about
  std::atomic<double> bytes_ = 0;
};

}  // namespace refait::drawing
