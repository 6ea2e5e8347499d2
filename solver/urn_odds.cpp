#include "solver/urn_odds.hpp"

#include <algorithm>
#include <numeric>

#include "solver/by_value/estimate.hpp"
#include "solver/by_value/exact.hpp"
#include "solver/dispatch.hpp"
#include "solver/polynomial/totals.hpp"
#include "solver/recursion/estimate.hpp"
#include "solver/recursion/recursion.hpp"
#include "solver/replacement.hpp"
#include "state/error.hpp"

namespace refait {
namespace {

// Whether even the highest cards that can be dealt fall short of the targets. The engines would
// find the same 0, but might need more memory than there is.
bool out_of_reach(const Urn& urn, const Targets& targets) {
  return !urn.replacement &&
         most_points(urn.counts, urn.burn) < std::accumulate(targets.begin(), targets.end(), 0);
}

// The polynomial engine goes value by value for two rows of about the game's size. Otherwise it expands the
// whole product, which is quicker to set up, and whose cost for each coefficient does not grow with the
// targets.
std::optional<by_value::Problem> game_sized(const Urn& urn, const Targets& targets, by_value::Wanted wanted) {
  constexpr int kLeastTarget = 20;
  if (targets.size() != 2 || std::ranges::min(targets) < kLeastTarget) return std::nullopt;
  return by_value::problem_for(urn, targets, wanted);
}

Cost polynomial_cost(const Urn& urn, const Targets& targets, by_value::Wanted wanted) {
  if (const auto problem = game_sized(urn, targets, wanted)) return by_value::estimate(*problem);
  return polynomial::Product::estimate(urn, wanted == by_value::Wanted::hit
                                                ? polynomial::hit_needs(targets)
                                                : polynomial::totals_needs(urn, targets));
}

mpq_class polynomial_hit(const Urn& urn, const Targets& targets, Work& work) {
  if (const auto problem = game_sized(urn, targets, by_value::Wanted::hit))
    return by_value::solve(*problem, work).chance(by_value::cell_sum(0, 0));
  polynomial::Product product(urn, polynomial::hit_needs(targets), work);
  return polynomial::hit(product);
}

Law polynomial_totals(const Urn& urn, const Targets& targets, Work& work) {
  if (const auto problem = game_sized(urn, targets, by_value::Wanted::table)) {
    const by_value::Chances chances = by_value::solve(*problem, work);
    Law law;
    for (int over = 0; over < urn.values(); ++over) {
      for (int second = 0; second < urn.values(); ++second)
        law.push_back(chances.chance(by_value::cell_sum(over, second)));
    }
    return law;
  }
  polynomial::Product product(urn, polynomial::totals_needs(urn, targets), work);
  return polynomial::totals(product);
}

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
  const auto estimate = [&](Engine engine) {
    if (out_of_reach(urn, targets)) return Cost{};
    if (engine == Engine::recursion) return recursion::estimate_hit(urn, targets).cost;
    return polynomial_cost(urn, targets, by_value::Wanted::hit);
  };
  const auto solve = [&](Engine engine, Work& work) -> Fractions {
    if (targets.empty()) return {1};
    if (out_of_reach(urn, targets)) return {0};
    if (urn.replacement) return {replacement::hit(urn, targets, engine, work)};
    if (engine == Engine::recursion) return {recursion::hit(urn, targets, work)};
    return {polynomial_hit(urn, targets, work)};
  };
  const Answer answer =
      dispatch({StateKind::hit, urn, targets, "", targets.size(), 1, estimate, solve}, options);
  return {answer.fractions.front(), answer.stats};
}

TotalsLaw solve_totals(const Urn& urn, const Targets& targets, const SolveOptions& options) {
  validate(urn, targets);
  if (std::ranges::count(targets, 0) > 0)
    throw InputError("for the law of the totals, every target must be at least 1");
  const std::size_t cells = law_size(urn, targets);
  const auto estimate = [&](Engine engine) {
    if (out_of_reach(urn, targets)) return Cost{};
    if (engine == Engine::recursion) return recursion::estimate_totals(urn, targets).cost;
    return polynomial_cost(urn, targets, by_value::Wanted::table);
  };
  const auto solve = [&](Engine engine, Work& work) -> Fractions {
    if (out_of_reach(urn, targets)) return Law(cells);
    // The answer itself may be the larger part.
    work.memory.claim(static_cast<double>(cells) * chance_bytes(urn, targets));
    if (urn.replacement) return replacement::totals(urn, targets, engine, work);
    if (engine == Engine::recursion) return recursion::totals(urn, targets, work);
    return polynomial_totals(urn, targets, work);
  };
  Answer answer =
      dispatch({StateKind::totals, urn, targets, "", targets.size(), cells, estimate, solve}, options);
  return {std::move(answer.fractions), answer.stats};
}

}  // namespace refait
