// The mean Q(ε) of expansion.hpp, by multiplying the rows' polynomials in the δ_v. Their monomials do not
// grow in number with the rows, but do with the values, so this suits many rows.
#pragma once

#include "solver/series/expansion.hpp"

namespace refait {

// Both are for two rows or more.
std::vector<mpq_class> terms_by_row_product(const Urn& urn, const Targets& targets, int order,
                                            StepMeter& meter);
SeriesCost row_product_cost(const Urn& urn, const Targets& targets, int order);

}  // namespace refait
