#include "solver/urn_odds.hpp"

#include <algorithm>
#include <utility>

#include "solver/dispatch.hpp"
#include "solver/product/any_urn/solve.hpp"
#include "solver/product/by_value/estimate.hpp"
#include "solver/product/by_value/exact.hpp"
#include "solver/recursion/estimate.hpp"
#include "solver/recursion/recursion.hpp"
#include "solver/replacement.hpp"
#include "state/remedies.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

// A hit, a law or a grid, with what each engine would take for it.
class UrnQuestion {
 public:
  // The game's own method is the quickest for two rows of about the game's size.
  UrnQuestion(const Urn& urn, const Targets& targets, product::Asked asked, const SolveOptions& options)
      : urn_(urn), targets_(targets), asked_(asked), options_(options) {
    constexpr int kLeastTarget = 20;
    if (asked != product::Asked::grid && targets.size() == 2 && std::ranges::min(targets) >= kLeastTarget) {
      game_sized_ = by_value::problem_for(
          urn, targets, asked == product::Asked::hit ? by_value::Wanted::hit : by_value::Wanted::table);
    }
  }

  // Whether even the highest cards that can be dealt fall short of the targets. The engines would
  // find the same 0, but might need more memory than there is.
  [[nodiscard]] bool out_of_reach() const {
    return asked_ != product::Asked::grid && !urn_.replacement &&
           most_points(urn_.counts, urn_.burn) < sum_of(targets_);
  }

  Cost cost(Engine engine) {
    if (out_of_reach()) return {};
    if (engine == Engine::polynomial) return game_sized_ ? by_value::estimate(*game_sized_) : plan().cost();
    if (asked_ == product::Asked::hit) return recursion::estimate_hit(urn_, targets_).cost;
    if (asked_ == product::Asked::totals) return recursion::estimate_totals(urn_, targets_).cost;
    return recursion::estimate_grid(urn_, GridShape::up_to(targets_)).cost;
  }

  Fractions by_polynomial(Work& work) {
    if (!game_sized_) return product::solve(plan(), work);
    const by_value::Chances chances = by_value::solve(*game_sized_, work);
    const int overs = asked_ == product::Asked::hit ? 1 : urn_.values();
    Fractions law;
    for (int over = 0; over < overs; ++over) {
      for (int second = 0; second < overs; ++second)
        law.push_back(chances.chance(by_value::cell_sum(over, second)));
    }
    return law;
  }

  template <class Answer, class Solve>
  std::pair<Answer, Stats> answer(const Solve& solve,
                                  std::optional<Answer> (StoredAnswers::*find)(const Wording&),
                                  void (StoredAnswers::*keep)(const Wording&, const Answer&)) {
    const Wording wording{urn_, targets_};
    std::optional<Answer> result;
    const Stats stats =
        dispatch({urn_, targets_.size(), [this](Engine engine) { return cost(engine); },
                  [&](Engine engine, Work& work) { result = solve(engine, work); },
                  [&](StoredAnswers& stored) { return (result = (stored.*find)(wording)).has_value(); },
                  [&](StoredAnswers& stored) { (stored.*keep)(wording, result.value()); }},
                 options_);
    return {std::move(result.value()), stats};
  }

 private:
  product::Plan& plan() {
    return plan_ ? *plan_ : plan_.emplace(urn_, targets_, asked_, MemoryBudget(options_.max_memory));
  }

  const Urn& urn_;
  const Targets& targets_;
  product::Asked asked_;
  const SolveOptions& options_;
  std::optional<by_value::Problem> game_sized_;
  std::optional<product::Plan> plan_;
};

}  // namespace

HitChance solve_hit(const Urn& urn, const Targets& all_targets, const SolveOptions& options) {
  validate(urn, all_targets);
  if (options.table != nullptr) {
    const Stopwatch stopwatch;
    if (std::optional<HitChance> held = options.table->find_hit(urn, all_targets)) {
      held->stats.seconds = stopwatch.seconds();
      return std::move(*held);
    }
  }
  Targets targets = all_targets;
  std::erase(targets, 0);  // hit with no card at all
  UrnQuestion question(urn, targets, product::Asked::hit, options);
  const auto solve = [&](Engine engine, Work& work) -> mpq_class {
    if (targets.empty()) return 1;
    if (question.out_of_reach()) return 0;
    if (urn.replacement) return replacement::hit(urn, targets, engine, work);
    if (engine == Engine::recursion) return recursion::hit(urn, targets, work);
    return question.by_polynomial(work).front();
  };
  try {
    auto [chance, stats] = question.answer(solve, &StoredAnswers::find_hit, &StoredAnswers::keep_hit);
    return {std::move(chance), stats};
  } catch (const LimitError& limit) {
    if (urn.replacement) throw;
    throw LimitError(say("{}; {} needs far less", limit.message(), remedy::kSeries));
  }
}

double seconds_to_hit(const Urn& urn, Targets targets, const SolveOptions& options) {
  std::erase(targets, 0);
  if (targets.empty()) return 0;
  UrnQuestion question(urn, targets, product::Asked::hit, options);
  double seconds = options.max_seconds;
  if (options.engine != Engine::polynomial)
    seconds = std::min(seconds, question.cost(Engine::recursion).seconds);
  if (options.engine != Engine::recursion)
    seconds = std::min(seconds, question.cost(Engine::polynomial).seconds);
  return seconds;
}

TotalsLaw solve_totals(const Urn& urn, const Targets& targets, const SolveOptions& options) {
  validate(urn, targets);
  if (std::ranges::count(targets, 0) > 0)
    throw InputError(about("targets", "for the law of the totals, every target must be at least 1"));
  const std::size_t cells = law_size(urn, targets);
  UrnQuestion question(urn, targets, product::Asked::totals, options);
  const auto solve = [&](Engine engine, Work& work) -> Fractions {
    if (question.out_of_reach()) return Law(cells);
    // The answer itself may be the larger part.
    work.memory.claim(static_cast<double>(cells) * chance_bytes(urn, targets));
    if (urn.replacement) return replacement::totals(urn, targets, engine, work);
    if (engine == Engine::recursion) return recursion::totals(urn, targets, work);
    return question.by_polynomial(work);
  };
  auto [law, stats] = question.answer(solve, &StoredAnswers::find_law, &StoredAnswers::keep_law);
  return {std::move(law), stats};
}

GridShape grid_shape(const Urn& urn, const Targets& up_to) {
  if (up_to.size() > 2)
    throw InputError(say("a grid has the targets of one row or two, not {}", up_to.size()));
  validate(urn, up_to);
  const GridShape shape = GridShape::up_to(up_to);
  if (shape.cells() > kMaxGridCells) {
    throw LimitError(say("the grid up to {}, {} has {} cells; the limit is {}", shape.first, shape.second,
                         shape.cells(), kMaxGridCells));
  }
  return shape;
}

HitGrid solve_grid(const Urn& urn, const Targets& up_to, const SolveOptions& options) {
  const GridShape shape = grid_shape(urn, up_to);
  UrnQuestion question(urn, up_to, product::Asked::grid, options);
  const auto solve = [&](Engine engine, Work& work) -> Fractions {
    work.memory.claim(static_cast<double>(shape.cells()) * chance_bytes(urn, up_to));
    if (urn.replacement) return replacement::grid(urn, shape, engine, work);
    if (engine == Engine::recursion) return recursion::grid(urn, shape, work);
    return question.by_polynomial(work);
  };
  auto [cells, stats] = question.answer(solve, &StoredAnswers::find_grid, &StoredAnswers::keep_grid);
  return {shape, std::move(cells), stats};
}

}  // namespace refait
