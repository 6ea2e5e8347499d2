// The analysis of positions in doubles, with a proven bound on each figure's error.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solver/batch/batch_position.hpp"
#include "solver/options.hpp"
#include "solver/question.hpp"
#include "solver/support/bounded.hpp"

namespace refait {

inline Approximate approximate_of(const Bounded& bounded) { return {bounded.value(), bounded.error()}; }
inline Bounded bounded_of(const Approximate& figure) { return {figure.value, figure.error_bound}; }

// The nearest doubles.
Approximate approximate_of(const mpq_class& exact);
ApproximateAnalysis approximate_of(const Odds& exact);

// Like positions share their work. There is nothing for one that is better solved exactly: a table holds it,
// doubles cannot hold it or would be no faster, or they leave a sign in doubt.
std::vector<std::optional<Solved<ApproximateAnalysis>>> analyse_in_doubles(
    std::span<const BatchPosition> positions, const SolveOptions& options);

}  // namespace refait
