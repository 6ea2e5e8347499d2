// The report of `odds`, and its picture.
#pragma once

#include "io/report/chart.hpp"
#include "io/report/odds_data.hpp"
#include "io/report/report.hpp"
#include "io/values.hpp"
#include "solver/odds.hpp"

namespace refait {

Report odds_report(Situation position, Solved<Analysis> odds, Rules rules, Language language);
HeatMap joint_chart(const Situation& position, const Joint& joint, Language language);

}  // namespace refait
