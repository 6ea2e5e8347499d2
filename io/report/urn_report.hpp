// The reports of `urn`.
#pragma once

#include "io/report/report.hpp"
#include "solver/urn_odds.hpp"

namespace refait {

Report hit_report(const Urn& urn, const Targets& targets, const HitChance& hit);
Report totals_report(const Urn& urn, const Targets& targets, const TotalsLaw& law);

// That report takes several times the memory of its law. This throws LimitError before the law is solved.
void check_room_for_totals(const Urn& urn, const Targets& targets, const Style& style,
                           std::uint64_t max_memory);

}  // namespace refait
