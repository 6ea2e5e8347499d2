// The laws of one drawing rule. It checks the shoes, keeps what it has learnt of the rule, and chooses
// between the recursion and the handfuls.
#pragma once

#include <atomic>
#include <map>
#include <memory>

#include "solver/drawing/handful_laws.hpp"
#include "solver/drawing/rule_answers.hpp"

namespace refait::drawing {

// The outcomes that can happen, by the caller's numbers. None stands for the cards running out, and is last.
using RuleLaw = std::vector<std::pair<std::optional<int>, mpq_class>>;
using LawWork = std::function<RuleLaw(const Progress&)>;

using RowOfShoe = std::function<std::span<double>(std::size_t)>;
using LawsWork = std::function<void(const Shoes&, const RowOfShoe&, const Progress&)>;

// The rule's own start is the state 0. These methods ask the rule, and serve one call at a time. The work
// that they return does not, and may run beside any other for as long as the solver lasts.
class DrawingSolver {
 public:
  DrawingSolver(std::size_t cards, std::uint64_t max_memory);

  // All that the rule's own start can lead to.
  std::vector<int> outcomes(const Ask& ask, const Progress& progress);

  LawWork law(int start, std::vector<std::int64_t> counts, const Ask& ask, const Progress& progress);

  // The work fills a row for each shoe, with a column for each of outcomes().
  LawsWork laws(int start, const Ask& ask, const Progress& progress);

 private:
  struct Known;

  std::shared_ptr<Known> known_from(int start, std::int64_t cards, const Ask& ask, const Progress& progress);
  void write_laws(Known& known, const Shoes& shoes, const WriteLaw& write, const Progress& progress);
  std::shared_ptr<const HandfulCounts> all_handfuls(Known& known, Work& work);
  std::shared_ptr<const HandfulCounts> handfuls_for(Known& known, const std::vector<std::int64_t>& most,
                                                    Work& work);
  std::shared_ptr<const HandfulCounts> kept(std::optional<HandfulCounts> handfuls, Work& work);
  [[nodiscard]] Work work_with(const Progress& progress) const;

  std::size_t cards_;
  std::uint64_t max_memory_;
  RuleAnswers answers_;
  std::map<int, std::shared_ptr<Known>> known_;  // by start
  std::atomic<std::int64_t> known_bytes_ = 0;
};

}  // namespace refait::drawing
