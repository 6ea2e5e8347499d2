// Carries out a plan: on all the threads allowed, within the limits of time and memory, and resuming what the
// store holds of it.
#pragma once

#include <vector>

#include "solver/product/any_urn/plan.hpp"

namespace refait::product {

// The chances, as Law and GridCells order them. The progress callback and the store are used on the calling
// thread alone. Throws LimitError, or whatever that callback throws.
std::vector<mpq_class> solve(Plan& plan, Work& work);

}  // namespace refait::product
