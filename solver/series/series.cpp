#include "solver/series/series.hpp"

#include <algorithm>
#include <utility>

#include "solver/dispatch.hpp"
#include "solver/series/expansion.hpp"
#include "solver/series/methods.hpp"
#include "solver/urn_odds.hpp"
#include "state/combinatorics.hpp"
#include "state/error.hpp"

namespace refait {
namespace {

void validate_series(const Urn& urn, const Targets& targets) {
  validate(urn, targets);
  if (urn.size() == 0) throw InputError("the shoe is empty, and the series divides by the number of cards");
}

std::optional<int> correct_digits(const mpq_class& error, const mpq_class& exact) {
  if (error == 0) return std::nullopt;
  const mpz_class times_smaller(exact / abs(error));
  return static_cast<int>(times_smaller.get_str().size()) - 1;
}

}  // namespace

// Term k of 1/Z_1 − Z_2/Z_1³ + … is homogeneous of degree −k in the counts. So if P(ε) is the chance with
// every count multiplied by 1/ε, it is (s + 1) times the coefficient of ε^k in P(ε)·ε/(s + ε).
std::vector<mpq_class> series_terms(const Urn& urn, const Targets& targets, int order,
                                    const SolveOptions& options) {
  validate_series(urn, targets);
  if (urn.replacement) {
    std::vector<mpq_class> terms(order);
    terms.front() = hit_with_replacement(urn, targets, options.progress);
    return terms;
  }
  const SeriesPlan plan = plan_series(urn, targets, order, options.max_memory);
  StepMeter meter(options.progress, plan.cost.steps);
  meter.advance(0);
  return plan.method->terms(urn, plan.targets, order, meter);
}

// The rows are then independent. Only the last few totals are kept, so no limit on memory applies.
mpq_class hit_with_replacement(const Urn& urn, const Targets& targets, const Progress& progress) {
  validate_series(urn, targets);
  const Expansion expansion(urn, targets, 1);
  StepMeter meter(progress, row_derivatives_cost(expansion).steps);
  mpz_class ways = 1;
  for (const RowDerivatives& row : row_derivatives(expansion, meter)) ways *= row[0][0];
  return ratio(ways, power(big(urn.size()), sum_of(targets)));
}

// The poles are at ε = s/j for j from 1 to the targets' sum less 1, and at ε = −s. All must lie beyond |ε|
// = 1.
int cards_for_convergence(const Targets& targets) { return std::max(sum_of(targets), 2); }

Convergence convergence_of(const Urn& urn, const Targets& targets) {
  if (urn.replacement) return Convergence::guaranteed;
  if (urn.size() < cards_for_convergence(targets)) return Convergence::too_few_cards;
  const int longest = most_cards_within(Urn{urn.counts}, sum_of(targets));
  return longest <= dealable_cards(urn) ? Convergence::guaranteed : Convergence::burn_matters;
}

double series_steps(const Urn& urn, const Targets& targets, int order, const SolveOptions& options) {
  validate_series(urn, targets);
  return urn.replacement ? 0 : plan_series(urn, targets, order, options.max_memory).cost.steps;
}

Series expand_series(const Urn& urn, const Targets& targets, int order, const SolveOptions& options) {
  const Stopwatch stopwatch;
  Series series;
  mpq_class sum;
  for (const mpq_class& term : series_terms(urn, targets, order, options)) {
    sum += term;
    series.terms.push_back({.term = term, .sum = sum});
  }
  series.stats.seconds = stopwatch.seconds();
  return series;
}

void compare_with_exact(Series& series, const Urn& urn, const Targets& targets, const SolveOptions& options) {
  series.replacement = hit_with_replacement(urn, targets);
  series.convergence = convergence_of(urn, targets);
  SolveOptions on_one_thread = options;  // so that the number of cores does not decide what is left out
  on_one_thread.threads = 1;
  try {
    HitChance hit = solve_hit(urn, targets, on_one_thread);
    hit.stats.seconds += series.stats.seconds;
    series.stats = hit.stats;
    series.exact = std::move(hit.probability);
  } catch (const LimitError&) {
    return;
  }
  for (SeriesTerm& term : series.terms) {
    term.error = term.sum - *series.exact;
    term.correct_digits = correct_digits(*term.error, *series.exact);
  }
}

}  // namespace refait
