#pragma once

#include <cstdint>
#include <vector>

#include "io/report/chart.hpp"
#include "io/report/report.hpp"
#include "solver/series/series.hpp"

namespace refait::cli {

inline constexpr int kRunDownOrders = 4;

// The first orders for the shoe as it stood before a coup of a log.
struct CoupSeries {
  std::int64_t taille;
  std::int64_t coup;
  Urn urn;
  Series series;
};

using RunDown = std::vector<CoupSeries>;

// The cards by value, and what the rows aim at.
Text urn_question_text(const Urn& urn, const Targets& targets);

// `run_down` is null unless a log was read.
Report series_report(const Urn& urn, const Targets& targets, const Series& series, const RunDown* run_down);

Chart error_by_order_chart(const Series& series);
Chart run_down_chart(const RunDown& run_down);  // which must not be empty

}  // namespace refait::cli
