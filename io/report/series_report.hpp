#pragma once

#include <cstdint>
#include <vector>

#include "io/report/chart.hpp"
#include "io/report/report.hpp"
#include "solver/series/run_down.hpp"

namespace refait {

// The cards by value, and what the rows aim at.
Text urn_question_text(const Urn& urn, const Targets& targets);

Report series_report(const SeriesStudy& study, const Targets& targets);
std::vector<Chart> series_charts(const SeriesStudy& study);

}  // namespace refait
