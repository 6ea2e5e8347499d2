#include "solver/drawing/outcome_rule.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "solver/drawing/rule_answers.hpp"
#include "solver/recursion/recursion.hpp"

namespace refait::drawing {
namespace {

// Without the cards that the shoe lacks, and the states to which every way takes more cards than it has, in
// all or of some one kind.
RuleGraph within_reach(const RuleGraph& graph, const Urn& urn, Work work) {
  std::map<Next, std::vector<int>> fewest{{graph.start, std::vector<int>(graph.cards + 1)}};
  const std::int64_t size = urn.size();
  for (std::set<Next, std::greater<>> waiting{graph.start}; !waiting.empty(); work.allow_cancel()) {
    const Next state = waiting.extract(waiting.begin()).value();
    std::vector<int> drawn = fewest[state];
    if (++drawn[0] > size) continue;
    for (int card = 1; card <= urn.values(); ++card) {
      const Next next = graph.row(state)[card - 1];
      if (next < 0 || drawn[card] == urn.count(card)) continue;
      ++drawn[card];
      const auto [least, is_new] = fewest.try_emplace(next, drawn);
      if (is_new) work.memory.claim(static_cast<double>(drawn.size() * sizeof(int) + 200));
      if (is_new || !std::ranges::equal(least->second, drawn, std::less_equal())) waiting.insert(next);
      std::ranges::transform(least->second, drawn, least->second.begin(), std::ranges::min);
      --drawn[card];
    }
  }
  std::vector<Next> reached;
  reached.reserve(fewest.size());
  for (const auto& [state, drawn] : fewest) reached.push_back(state);
  RuleGraph cut = graph.only(reached, std::identity());
  for (std::size_t move = 0; move < cut.next.size(); ++move) {
    if (urn.counts[move % graph.cards] == 0) cut.next[move] = kNever;
  }
  return cut;
}

// With one outcome left, many more states play alike, and many more cards.
class OutcomeRule final : public recursion::Rule {
 public:
  OutcomeRule(const RuleGraph& graph, const Urn& urn) : graph_(graph) {
    const std::int64_t longest = std::min(graph.longest_deal(), urn.size());
    if (longest > kLongestDeal)
      throw LimitError(say("a deal of this rule may take {} cards; the limit is {}", longest, kLongestDeal));
    CardSorts sorts(graph);
    sortings = std::move(sorts.sortings);
    sorting_of_ = std::move(sorts.of_state);
    if_too_deep = {"a smaller shoe"};
    most_drawn.resize(graph.cards + 1);
    most_drawn[0] = longest;
    std::vector<bool> seen(sortings.size());
    for (const int index : sorting_of_) {
      if (seen[index]) continue;
      seen[index] = true;
      std::vector<std::int64_t> cards(graph.cards + 1);
      for (int card = 1; card <= urn.values(); ++card) {
        const int sort = sortings[index][card];
        most_drawn[sort] = std::max(most_drawn[sort], std::min(cards[sort] += urn.count(card), longest));
      }
    }
  }

  int after(int goal, int card) override {
    const Next next = graph_.row(goal)[card - 1];
    return next == kNever ? kMiss : std::max(next, kHit);
  }

  [[nodiscard]] int sorting_of(int goal) const override { return sorting_of_[goal]; }

 private:
  const RuleGraph& graph_;
  std::vector<int> sorting_of_;
};

}  // namespace

std::vector<mpq_class> law_by_recursion(const RuleGraph& graph, std::span<const std::int64_t> counts,
                                        const Work& work) {
  const Urn urn{{counts.begin(), counts.end()}};
  const RuleGraph reachable = within_reach(graph, urn, work);
  const Narrower narrower(reachable);
  std::vector<mpq_class> law(graph.outcomes);
  Work part = work;
  for (int outcome = 0; outcome < graph.outcomes; ++outcome) {
    const RuleGraph narrow = narrower.to_outcomes(outcome, outcome + 1);
    if (narrow.start == kNever) continue;
    part.progress = progress_of_part(work.progress, outcome, graph.outcomes);
    part.report(0);
    OutcomeRule rule(narrow, urn);
    law[outcome] = recursion::hit(urn, rule, narrow.start, part);
    part.memory.claim(static_cast<double>(2 * mpz_size(law[outcome].get_den_mpz_t()) * sizeof(mp_limb_t)));
  }
  return law;
}

}  // namespace refait::drawing
