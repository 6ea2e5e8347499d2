// The chance of hitting every pair of targets, from one expansion of the generating product.
#pragma once

#include "solver/polynomial/kernel.hpp"
#include "solver/question.hpp"
#include "solver/work.hpp"

namespace refait::polynomial {

// The urn is drawn from without replacement.
GridCells grid(const Urn& urn, const GridShape& shape, Work& work, Arithmetic arithmetic = best_arithmetic());
Cost estimate_grid(const Urn& urn, const GridShape& shape);

// The bits of the most ways to choose one row's cards, aces included. They decide the width of the numbers.
int row_bits(const Urn& urn, const GridShape& shape, const Work& work);

}  // namespace refait::polynomial
