#include "solver/series/series.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "solver/dispatch.hpp"
#include "solver/series/scaled_deals.hpp"
#include "solver/urn_odds.hpp"
#include "state/combinatorics.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

void validate_series(const Urn& urn, const Targets& targets, int order) {
  validate(urn, targets);
  if (targets.size() > 2) {
    throw InputError(
        fmt::format("the series is for one or two rows, but {} targets were given", targets.size()));
  }
  if (urn.size() == 0) throw InputError("the shoe is empty, and the series divides by the number of cards");
  if (order < 1) throw InputError(fmt::format("the order {} is too small; give at least 1", order));
  if (order > kMaxSeriesOrder) {
    throw LimitError(fmt::format("the order {} is past the limit of {}", order, kMaxSeriesOrder));
  }
}

// Divides a series in η by 1 − slope·η.
void divide_by_linear(PowerSeries& series, int slope) {
  for (std::size_t k = 1; k < series.size(); ++k) series[k] += slope * series[k - 1];
}

std::optional<int> correct_digits(const mpq_class& error, const mpq_class& exact) {
  if (error == 0) return std::nullopt;
  const mpz_class times_smaller(exact / abs(error));
  return static_cast<int>(times_smaller.get_str().size()) - 1;
}

}  // namespace

// Term k of 1/Z_1 − Z_2/Z_1³ + … is homogeneous of degree −k in the counts. So with every count
// multiplied by 1/ε it is (s + 1) times the coefficient of ε^k in P/(s/ε + 1), which is
//
//   ε/(s + ε) · Σ_n deals_n(ε) / (s·(s − ε)···(s − (n − 1)ε)).
//
// In η = ε/s, and over the common denominator s^(x + x′), every step stays in whole numbers.
std::vector<mpq_class> series_terms(const Urn& urn, const Targets& targets, int order,
                                    const SolveOptions& options) {
  validate_series(urn, targets, order);
  std::vector<mpq_class> terms(order);
  if (urn.replacement) {
    terms.front() = hit_with_replacement(urn, targets);
    return terms;
  }
  const std::vector<PowerSeries> deals = scaled_deals(urn, targets, order, options);
  const int most_cards = static_cast<int>(deals.size()) - 1;
  const mpz_class cards = big(urn.size());

  PowerSeries sum(order);
  for (int n = most_cards; n >= 0; --n) {
    divide_by_linear(sum, n);
    mpz_class scale = power(cards, most_cards - n);
    for (int k = 0; k < order; ++k, scale *= cards) sum[k] += deals[n][k] * scale;
  }
  divide_by_linear(sum, -1);
  for (int k = 0; k < order; ++k) terms[k] = ratio((cards + 1) * sum[k], power(cards, most_cards + k + 1));
  return terms;
}

mpq_class hit_with_replacement(const Urn& urn, const Targets& targets) {
  return solve_hit({urn.counts, 0, true}, targets).probability;
}

// The poles are at ε = s/j for 0 < j < x + x′, and at ε = −s. All must lie beyond |ε| = 1.
int cards_for_convergence(const Targets& targets) {
  return std::max(std::accumulate(targets.begin(), targets.end(), 0), 2);
}

Convergence convergence_of(const Urn& urn, const Targets& targets) {
  if (urn.replacement) return Convergence::guaranteed;
  if (urn.size() < cards_for_convergence(targets)) return Convergence::too_few_cards;
  const int longest = most_cards_within(Urn{urn.counts}, std::accumulate(targets.begin(), targets.end(), 0));
  return longest <= dealable_cards(urn) ? Convergence::guaranteed : Convergence::burn_matters;
}

double series_steps(const Urn& urn, const Targets& targets, int order, const SolveOptions& options) {
  validate_series(urn, targets, order);
  return urn.replacement ? 0 : scaled_deals_steps(urn, targets, order, options);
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

Series solve_series(const Urn& urn, const Targets& targets, int order, const SolveOptions& options) {
  Series series = expand_series(urn, targets, order, options);
  compare_with_exact(series, urn, targets, options);
  return series;
}

}  // namespace refait
