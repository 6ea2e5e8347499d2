// Sums in plain doubles, with a lane for each shoe. They are for statistics, and carry their error bounds.
#pragma once

#include <span>
#include <vector>

#include "solver/product/by_value/problem.hpp"
#include "solver/support/bounded.hpp"
#include "solver/work.hpp"

namespace refait::by_value {

bool fits_doubles(const Problem& problem);

// The problems may differ only in their shoes, and neighbours should be of like size, since they share a
// plan. The last digits depend on the vector path. Throws as solve() does, and LimitError past 1,260 packs.
std::vector<Sums<Bounded>> approximate(std::span<const Problem> problems, Work& work);

}  // namespace refait::by_value
