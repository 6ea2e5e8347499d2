// The mean Q(ε) of expansion.hpp, from a table of moments by each row's cards and points. The table holds
// small numbers, but has two dimensions a row, so it suits few rows with far targets or many values.
#pragma once

#include "solver/series/expansion.hpp"

namespace refait {

std::vector<mpq_class> terms_by_cluster_table(const Urn& urn, const Targets& targets, int order,
                                              StepMeter& meter);
SeriesCost cluster_table_cost(const Urn& urn, const Targets& targets, int order);

}  // namespace refait
