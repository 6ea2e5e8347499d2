#include "io/report/formats/chart.hpp"

#include <algorithm>
#include <cmath>

namespace refait {
namespace {

bool same_number(double one, double other) { return one == other || (std::isnan(one) && std::isnan(other)); }

bool look_alike(const BarSeries& one, const BarSeries& other) {
  return std::ranges::equal(one.heights, other.heights, same_number);
}

bool look_alike(const Line& one, const Line& other) {
  return std::ranges::equal(one.points, other.points,
                            [](Point a, Point b) { return a.x == b.x && same_number(a.y, b.y); }) &&
         std::ranges::equal(one.band, other.band, [](Span a, Span b) {
           return same_number(a.low, b.low) && same_number(a.high, b.high);
         });
}

template <class Series>
void merge_alike(std::vector<Series>& all) {
  std::vector<Series> distinct;
  for (Series& series : all) {
    const auto twin =
        std::ranges::find_if(distinct, [&](const Series& kept) { return look_alike(kept, series); });
    if (twin == distinct.end()) {
      distinct.push_back(std::move(series));
    } else if (!series.label.empty()) {
      twin->label += (twin->label.empty() ? "" : " = ") + series.label;
    }
  }
  all = std::move(distinct);
}

}  // namespace

Chart without_repeats(Chart chart) {
  if (auto* lines = std::get_if<LineChart>(&chart)) merge_alike(lines->lines);
  if (auto* bars = std::get_if<BarChart>(&chart)) merge_alike(bars->series);
  return chart;
}

}  // namespace refait
