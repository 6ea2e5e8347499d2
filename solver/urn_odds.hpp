// The memoir's urn problems, for one to eight rows. Both throw as solve_coup does.
#pragma once

#include "solver/options.hpp"
#include "solver/question.hpp"

namespace refait {

// The chance that each successive row stops exactly on its target.
HitChance solve_hit(const Urn& urn, const Targets& targets, const SolveOptions& options = {});

// What that is expected to take on one core.
double seconds_to_hit(const Urn& urn, Targets targets, const SolveOptions& options);

struct TotalsLaw {
  Law cells;
  Stats stats;
};

// The joint law of the totals when each row is dealt until it reaches or passes its target.
TotalsLaw solve_totals(const Urn& urn, const Targets& targets, const SolveOptions& options = {});

}  // namespace refait
