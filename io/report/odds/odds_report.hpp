// The report of `odds`, and its picture.
#pragma once

#include "io/report/formats/chart.hpp"
#include "io/report/formats/report.hpp"
#include "io/report/odds/odds_data.hpp"
#include "io/values.hpp"
#include "solver/odds.hpp"

namespace refait {

Report odds_report(GamePosition position, Solved<Odds> odds, Rules rules, Language language);
HeatMap joint_chart(const GamePosition& position, const Joint& joint, Language language);

}  // namespace refait
