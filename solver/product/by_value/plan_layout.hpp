// Gives a plan's tables their places in memory. Fresh memory costs as much as the arithmetic done on it, so
// a table takes the place of any that is no longer needed.
#pragma once

#include "solver/product/by_value/plan.hpp"

namespace refait::by_value {

// It first drops whatever no sum depends on.
void lay_out(Plan& plan);

}  // namespace refait::by_value
