// The series from the deals that hit one or two targets, in an urn whose counts are all multiplied by 1/ε.
// The work grows little with the order, but as the fourth power of the targets or faster.
#pragma once

#include "solver/series/effort.hpp"
#include "state/urn.hpp"

namespace refait {

std::vector<mpq_class> terms_by_scaled_deals(const Urn& urn, const Targets& targets, int order,
                                             StepMeter& meter);
SeriesCost scaled_deals_cost(const Urn& urn, const Targets& targets, int order);

}  // namespace refait
