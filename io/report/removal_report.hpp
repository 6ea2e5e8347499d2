#pragma once

#include <vector>

#include "io/report/chart.hpp"
#include "io/report/report.hpp"
#include "solver/counting/removal.hpp"

namespace refait {

Report removal_report(const Situation& position, const Solved<Removal>& removal);
std::vector<Chart> removal_charts(const Removal& removal);

}  // namespace refait
