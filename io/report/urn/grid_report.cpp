#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "io/report/odds/odds_data.hpp"
#include "io/report/odds/shoe_report.hpp"
#include "io/report/reports.hpp"

namespace refait {
namespace {

constexpr std::size_t kGridTextWidth = 100;
constexpr std::size_t kGridColumnGap = 2;
constexpr int kGridPlaces = 6;
constexpr int kGridBarWidth = 30;

Value grid_data(const HitGrid& grid, bool two_rows) {
  if (!two_rows) return Value::array_of(grid.cells);
  Value lines = Value::array();
  for (int target = 0; target <= grid.shape.first; ++target) {
    Value line = Value::array();
    for (int second = 0; second <= grid.shape.second; ++second) line.push(grid.at(target, second));
    lines.push(std::move(line));
  }
  return lines;
}

Value grid_records(const HitGrid& grid, bool two_rows) {
  Value records = Value::array();
  for (int target = 0; target <= grid.shape.first; ++target) {
    for (int second = 0; second <= grid.shape.second; ++second) {
      const Targets targets = two_rows ? Targets{target, second} : Targets{target};
      records.push(
          Value::object({{"targets", Value::array_of(targets)}, {"probability", grid.at(target, second)}}));
    }
  }
  return records;
}

Text one_row_grid_text(const HitGrid& grid) {
  Text text;
  text.line({"Chance that the row stops exactly on each target"}).row({"target", "chance", "of all deals"});
  for (int target = 0; target <= grid.shape.first; ++target) {
    const mpq_class& chance = grid.at(target);
    text.row({target, Cell::decimal(chance, 12), Cell::percent(chance), Cell::bar(chance, kGridBarWidth)});
  }
  return text;
}

// As many columns go in a band as fit the width, and at least one.
Text two_row_grid_text(const HitGrid& grid, const Style& style) {
  Text text;
  text.line(
      {"Chance that the rows stop exactly on each pair of targets, the first down and the second across"});
  std::vector<Cells> band;  // its heading, and then a line for each first target
  std::size_t band_width = 0;
  const auto end_band = [&] {
    text.blank();
    for (Cells& line : band) text.row(std::move(line));
    band.clear();
  };
  for (int second = 0; second <= grid.shape.second; ++second) {
    std::vector<std::string> column{std::to_string(second)};
    for (int target = 0; target <= grid.shape.first; ++target)
      column.push_back(Cell::decimal(grid.at(target, second), kGridPlaces).render(style));
    const std::size_t width = kGridColumnGap + std::ranges::max(column, {}, &std::string::size).size();
    if (!band.empty() && band_width + width > kGridTextWidth) end_band();
    if (band.empty()) {
      band.push_back({""});
      for (int target = 0; target <= grid.shape.first; ++target) band.push_back({target});
      band_width = kGridColumnGap + std::to_string(grid.shape.first).size();
    }
    for (std::size_t line = 0; line < band.size(); ++line)
      band[line].push_back(Cell::figure(std::move(column[line])));
    band_width += width;
  }
  end_band();
  return text;
}

double grid_percent(const HitGrid& grid, int target, int second) {
  return 100 * grid.at(target, second).get_d();
}

// The target 0, which is always hit, would flatten the rest of the line.
LineChart one_row_grid_chart(const Urn& urn, const HitGrid& grid) {
  Line line;
  for (int target = std::min(grid.shape.first, 1); target <= grid.shape.first; ++target)
    line.points.push_back({static_cast<double>(target), grid_percent(grid, target, 0)});
  return {.captions = {"Chance that the row stops exactly on its target", "target", "% of all deals",
                       urn_caption(urn)},
          .lines = {std::move(line)},
          .zero_line = true};
}

// A target of 0 is always hit, so the edges are far likelier than the rest, and do not set the scale.
HeatMap two_row_grid_chart(const Urn& urn, const HitGrid& grid) {
  HeatMap chart{{"Chance that the rows stop exactly on their targets", "second target", "first target",
                 urn_caption(urn)},
                "% of all deals"};
  for (int second = 0; second <= grid.shape.second; ++second) chart.columns.push_back(std::to_string(second));
  double likeliest = 0;
  for (int target = 0; target <= grid.shape.first; ++target) {
    chart.rows.push_back(std::to_string(target));
    auto& percents = chart.cells.emplace_back();
    for (int second = 0; second <= grid.shape.second; ++second) {
      percents.push_back(grid_percent(grid, target, second));
      if (target > 0 && second > 0) likeliest = std::max(likeliest, percents.back());
    }
  }
  if (likeliest > 0) chart.top_of_scale = likeliest;
  return chart;
}

}  // namespace

Report grid_report(const Urn& urn, const Targets& up_to, const HitGrid& grid, bool dealt,
                   const Style& style) {
  const bool two_rows = up_to.size() > 1;
  Report report;
  if (style.format == Format::text) {
    report.text =
        urn_heading(urn).append(two_rows ? two_row_grid_text(grid, style) : one_row_grid_text(grid));
  } else if (style.format == Format::csv) {
    report.csv_records = "cells";
    report.data.set(report.csv_records, grid_records(grid, two_rows));
  } else {
    report.data.set("shoe", shoe_data(urn)).set("up_to", Value::array_of(up_to));
    report.data.set("grid", grid_data(grid, two_rows)).set("stats", stats_data(grid.stats));
  }
  if (dealt) note_empty_rows(report);
  return report;
}

Chart grid_chart(const Urn& urn, const Targets& up_to, const HitGrid& grid) {
  return up_to.size() > 1 ? Chart(two_row_grid_chart(urn, grid)) : Chart(one_row_grid_chart(urn, grid));
}

}  // namespace refait
