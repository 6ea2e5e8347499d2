// What a picture shows, as plain data. Every string is shown as it is: none is markup or a command.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace refait {

inline constexpr double kPixelsInInch = 96;

struct ImageSize {
  double width, height;  // in pixels
};

struct Captions {
  std::string title{};
  std::string x{};
  std::string y{};
  std::string shoe{};  // the cards that the chart is about, shown under the title
};

// A grid of cells, each coloured by its number, which it also shows if the cells are few.
struct HeatMap {
  Captions captions{};
  std::string legend{};  // what the numbers are
  std::vector<std::string> columns{};
  std::vector<std::string> rows{};           // from the top
  std::vector<std::vector<double>> cells{};  // [row][column]
  int places = 2;
  std::optional<double> top_of_scale{};  // a cell above it is grey, so that it cannot wash out the rest
};

struct Point {
  double x;
  double y;  // one that is not finite leaves a gap in its line
};

struct Span {
  double low;
  double high;
};

struct Line {
  std::string label{};
  std::vector<Point> points{};
  std::vector<Span> band{};  // empty, or one for each point: shaded round the line where it is finite
};

struct LineChart {
  Captions captions{};
  std::vector<Line> lines{};
  bool y_is_log10 = false;  // each y is a logarithm already, so 1e-5000 can be drawn
  bool x_descends = false;  // as the cards left do
  bool zero_line = false;
  bool x_is_logarithmic = false;  // every x must be above 0
};

struct BarSeries {
  std::string label{};
  std::vector<double> heights{};  // one for each group
};

struct BarChart {
  Captions captions{};
  std::vector<std::string> groups{};
  std::vector<BarSeries> series{};
};

using Chart = std::variant<HeatMap, LineChart, BarChart>;

// Lines or bars that would cover each other become one, whose label names them all.
Chart without_repeats(Chart chart);

}  // namespace refait
