// Laplace's series for the chance that the rows all hit their targets (no. 7 of the memoir).
#pragma once

#include <gmpxx.h>

#include <optional>
#include <vector>

#include "solver/options.hpp"
#include "state/urn.hpp"

namespace refait {

inline constexpr int kMaxSeriesOrder = 500;
inline constexpr double kSecondsBesideSeries = 10;  // that the exact chance may take, by default

// The first `order` terms. They take no account of the burn. If the urn is drawn from with replacement,
// the first term is the whole answer and the others are 0. Of the options, only max_memory and progress
// are used. Throws InputError (an empty urn), or LimitError before any work, which names the highest
// order that is within the limits.
std::vector<mpq_class> series_terms(const Urn& urn, const Targets& targets, int order,
                                    const SolveOptions& options = {});

// The same chance if every card is put back (no. 8). The urn must not be empty.
mpq_class hit_with_replacement(const Urn& urn, const Targets& targets, const Progress& progress = {});

enum class Convergence {
  guaranteed,     // to the exact chance
  too_few_cards,  // s < cards_for_convergence(): nothing is promised
  burn_matters,   // it converges, but to the chance without the burn, which may differ
};

// The sum of the targets, and at least 2.
int cards_for_convergence(const Targets& targets);

Convergence convergence_of(const Urn& urn, const Targets& targets);

struct SeriesTerm {
  mpq_class term;
  mpq_class sum;  // of this term and those before it
  // These two need the exact chance.
  std::optional<mpq_class> error{};  // sum − exact
  // The largest d with |error| ≤ exact/10^d, and 0 if there is none. Absent if the sum is exact.
  std::optional<int> correct_digits{};
};

struct Series {
  std::optional<mpq_class> exact;  // unless it is past the limits of time or memory
  mpq_class replacement;
  Convergence convergence = Convergence::guaranteed;
  std::vector<SeriesTerm> terms{};
  Stats stats{};  // of the exact solve, with the time of the series added
};

// The two stages of a Series, and the work expected of the first, so that many series can share one progress
// report. They throw as series_terms does. An engine solves the exact chance on one thread.
Series expand_series(const Urn& urn, const Targets& targets, int order, const SolveOptions& options);
void compare_with_exact(Series& series, const Urn& urn, const Targets& targets, const SolveOptions& options);
double series_steps(const Urn& urn, const Targets& targets, int order, const SolveOptions& options);

}  // namespace refait
