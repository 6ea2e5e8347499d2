// The urn problems by the generating product, for one row or two with positive targets.
#pragma once

#include "solver/polynomial/product.hpp"
#include "solver/question.hpp"

namespace refait::polynomial {

Demand hit_demand(const Targets& targets);
mpq_class hit(Product& product);

Demand totals_demand(const Urn& urn, const Targets& targets);
Law totals(Product& product);

}  // namespace refait::polynomial
