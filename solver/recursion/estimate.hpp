// How many states the recursion will meet, counted without visiting them.
#pragma once

#include "solver/work.hpp"
#include "state/urn.hpp"

namespace refait::recursion {

struct Estimate {
  double states = 0;
  double questions = 1;  // put to the equation
  Cost cost{};
};

Estimate estimate_hit(const Urn& urn, const Targets& targets);
Estimate estimate_totals(const Urn& urn, const Targets& targets, bool by_first_card = false);

// No law of totals is estimated to take less, whatever the counts. This is much quicker to work out.
double least_seconds_for_totals(const Urn& urn, const Targets& targets);

}  // namespace refait::recursion
