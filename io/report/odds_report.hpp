// The reports of `odds`, and the pieces of them that other commands show.
#pragma once

#include "io/report/report.hpp"
#include "solver/odds.hpp"

namespace refait {

Report odds_report(const Situation& position, const Odds& odds, const Insurance& insurance);

Value shoe_data(const Urn& urn);
Value outcome_data(const OutcomeChances& outcomes);
Value joint_data(const Joint& joint);
Value stats_data(const Stats& stats);

// The shoe as it was understood, and the rows if a coup has begun.
Text position_text(const Situation& position);

}  // namespace refait
