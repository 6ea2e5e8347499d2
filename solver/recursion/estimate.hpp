// How many states the recursion will meet, counted without visiting them.
#pragma once

#include "solver/question.hpp"
#include "solver/work.hpp"
#include "state/urn.hpp"

namespace refait::recursion {

// What one solve is expected to go through.
struct Workload {
  double states = 0;
  double questions = 1;  // put to the equation
  Cost cost{};
};

Workload estimate_hit(const Urn& urn, const Targets& targets);
Workload estimate_totals(const Urn& urn, const Targets& targets, bool by_first_card = false);
Workload estimate_grid(const Urn& urn, const GridShape& shape);

// No law of totals is estimated to take less, whatever the counts. This is much quicker to work out.
double least_seconds_for_totals(const Urn& urn, const Targets& targets);

}  // namespace refait::recursion
