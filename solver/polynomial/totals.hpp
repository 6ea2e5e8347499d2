// The urn problems by the generating product, for one row or two with positive targets.
#pragma once

#include "solver/polynomial/product.hpp"
#include "solver/question.hpp"

namespace refait::polynomial {

Needs hit_needs(const Targets& targets);
mpq_class hit(Product& product);

Needs totals_needs(const Urn& urn, const Targets& targets);
Law totals(Product& product);

}  // namespace refait::polynomial
