// What an exact solve will cost, from the numbers of states alone, since making its plan takes too long.
#pragma once

#include "solver/product/by_value/problem.hpp"
#include "solver/work.hpp"

namespace refait::by_value {

Cost estimate(const Problem& problem);

}  // namespace refait::by_value
