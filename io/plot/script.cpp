#include "io/plot/script.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <string_view>

#include "io/text/unicode.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

constexpr int kImageWidth = 1000;
constexpr int kLoneChartHeight = 620;
constexpr int kStackedChartHeight = 400;
constexpr std::size_t kMostMarkedPoints = 80;
constexpr std::size_t kMostLabelledColumns = 13;
constexpr std::size_t kMostLabelledRows = 20;
constexpr std::size_t kMostHeatMapTics = 20;
constexpr double kCaptionColumns = 100;

// Okabe and Ito's colours, which stay apart for colour-blind readers. The first two suit noir and rouge.
constexpr std::array kColours{"#222222", "#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00"};

const char* series_colour(std::size_t index) { return kColours.at(index % kColours.size()); }

// The text on one line, in characters that an SVG can hold.
std::string drawable_text(std::string_view text) {
  const std::u32string letters = decode_bytes(text);
  std::u32string out;
  for (std::u32string_view rest = letters; !rest.empty(); rest.remove_prefix(1)) {
    out += rest[0] < U' ' ? U' ' : rest[0] == 0xFFFE || rest[0] == 0xFFFF ? U'\uFFFD' : rest[0];
    // The SVG terminal lets these through to the XML, so a word joiner, which has no width, parts them.
    if (rest.starts_with(U"&#") || rest.starts_with(U"]>")) out += U'\u2060';
  }
  return to_utf8(out);
}

// gnuplot expands backquotes and macros before it decodes escapes ("help substitution"), so a string whose
// every byte is an octal escape can only be text. Single quotes will not do: 5.4 misreads a leading ''.
std::string gnuplot_string(std::string_view text) {
  std::string out = "\"";
  for (const char byte : drawable_text(text))
    out += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
  return out + '"';
}

std::string datum(double number) { return std::isfinite(number) ? fmt::format("{}", number) : "NaN"; }

// A tic's label is a format, in which % must be doubled.
std::string named_tics(char axis, const std::vector<std::string>& names, std::size_t step = 1) {
  std::string list;
  for (std::size_t i = 0; i < names.size(); i += step) {
    std::string label;
    for (const char letter : names[i]) label.append(letter == '%' ? 2 : 1, letter);
    list += fmt::format("{}{} {}", i == 0 ? "" : ", ", gnuplot_string(label), i);
  }
  return fmt::format("set {}tics scale 0 ({})\n", axis, list);
}

// The least and greatest of some numbers, which gnuplot cannot scale by itself if they are equal or absent.
class Extent {
 public:
  void include(double number) {
    if (!std::isfinite(number)) return;
    low_ = std::min(low_, number);
    high_ = std::max(high_, number);
    whole_ = whole_ && number == std::floor(number);
  }

  [[nodiscard]] bool whole() const { return whole_; }

  [[nodiscard]] Span padded(double share) const {
    if (low_ > high_) return {0, 1};
    const double size = std::max(std::abs(low_), std::abs(high_));
    if (size < 1e-290) return {-1, 1};
    const double margin = high_ - low_ > size * 1e-9 ? (high_ - low_) * share : whole_ ? 1 : size / 2;
    return {low_ - margin, high_ + margin};
  }

 private:
  double low_ = std::numeric_limits<double>::infinity();
  double high_ = -std::numeric_limits<double>::infinity();
  bool whole_ = true;
};

// The least of 1, 2, 5, 10, 20… that leaves at most a dozen tics.
double whole_step(const Span& range) {
  for (double decade = 1;; decade *= 10) {
    for (const double step : {decade, 2 * decade, 5 * decade}) {
      if (range.high - range.low <= 12 * step) return step;
    }
  }
}

// gnuplot's own tics would mark only the powers of ten.
std::string logarithmic_x_commands(const Span& range) {
  std::string tics;
  for (auto power = static_cast<int>(std::floor(std::log10(range.low))); power <= std::log10(range.high);
       ++power) {
    for (const double step : {1.0, 1.5, 2.0, 3.0, 5.0, 7.0}) {
      tics += fmt::format("{}{}e{}", tics.empty() ? "" : ", ", step, power);
    }
  }
  return fmt::format("set logscale x\nset xtics ({})\n", tics);
}

// The title, then the shoe on as many lines as it needs, broken after a semicolon where there is one.
std::string title_expression(const Captions& captions, std::size_t columns) {
  std::string expression = gnuplot_string(captions.title);
  for (std::string_view rest = captions.shoe; !rest.empty();) {
    std::size_t last = std::string_view::npos;
    if (rest.size() > columns) {
      last = rest.rfind(';', columns);
      if (last == std::string_view::npos) last = rest.rfind(' ', columns);
    }
    const std::string_view line = last == std::string_view::npos ? rest : rest.substr(0, last + 1);
    expression += R"(."\n".)" + gnuplot_string(line);
    rest.remove_prefix(line.size());
  }
  return expression;
}

std::string frame_commands(const Captions& captions, std::size_t columns) {
  return fmt::format(
      "set title {}\nset xlabel {} offset 0,0.2\nset ylabel {}\n"
      "set border 3 lc rgb '#555555'\nset tics nomirror out\nset lmargin 13\nset rmargin 4\n"
      "set bmargin 6\nset key bmargin center horizontal Left reverse samplen 2 width 2\n",
      title_expression(captions, columns), gnuplot_string(captions.x), gnuplot_string(captions.y));
}

std::string plot_command(const std::vector<std::string>& layers) {
  std::string command = "plot NaN notitle";  // so that a chart without data still has its frame
  for (const std::string& layer : layers) command += ", " + layer;
  return command + '\n';
}

constexpr std::string_view kGrid = "set grid ytics lt 1 lc rgb '#e4e4e4'\n";
constexpr std::string_view kZeroLine = "set xzeroaxis lt 1 lc rgb '#777777'\n";

// Black labels need pale cells. Without labels the colours alone must tell the cells apart.
constexpr std::string_view kPaletteUnderLabels = "0 '#ffffff', 1 '#bcdcf0', 3 '#4a9fd8'";
constexpr std::string_view kPaletteAlone = "0 '#ffffd9', 1 '#c7e9b4', 2 '#41b6c4', 4 '#225ea8', 10 '#081d58'";

std::string heat_map_tics(char axis, const std::vector<std::string>& names) {
  const auto count = static_cast<double>(names.size());
  return named_tics(axis, names, names.size() > kMostHeatMapTics ? std::lround(whole_step({0, count})) : 1);
}

std::string chart_commands(const HeatMap& map) {
  if (map.rows.empty() || map.columns.empty()) return "set yrange [0:1]\n" + plot_command({});
  Extent extent;
  extent.include(0);
  std::string on_scale;
  std::string off_scale;
  for (std::size_t row = 0; row < map.rows.size(); ++row) {
    for (std::size_t column = 0; column < map.columns.size(); ++column) {
      const double cell = map.cells.at(row).at(column);
      const bool above = map.top_of_scale && cell > *map.top_of_scale;
      if (!above) extent.include(cell);
      (above ? off_scale : on_scale) +=
          fmt::format("{} {} {} {:.{}f}\n", column, row, datum(cell), cell, map.places);
    }
  }
  const bool labelled = map.columns.size() <= kMostLabelledColumns && map.rows.size() <= kMostLabelledRows;
  std::string out;
  std::vector<std::string> layers;
  const auto add_cells = [&](std::string_view name, const std::string& cells, std::string_view colouring) {
    if (cells.empty()) return;
    out += fmt::format("${} << END\n{}END\n", name, cells);
    layers.push_back(fmt::format("${} using 1:2:(0.5):(0.5){} notitle", name, colouring));
    if (labelled) layers.push_back(fmt::format("${} using 1:2:(strcol(4)) with labels notitle", name));
  };
  add_cells("cells", on_scale, ":3 with boxxyerror fill solid noborder lc palette");
  add_cells("above", off_scale, " with boxxyerror fill solid noborder lc rgb '#c8c8c8'");
  Span range = extent.padded(0);
  if (range.low == -range.high) range.low = 0;  // every cell is 0, and should be pale
  out += "set border 0\nunset lmargin\nunset bmargin\nset rmargin at screen 0.86\n" +
         heat_map_tics('x', map.columns) + heat_map_tics('y', map.rows);
  out += fmt::format(
      "set xrange [-0.5:{}-0.5]\nset yrange [{}-0.5:-0.5]\nset cbrange [{}:{}]\nset cblabel {}\n"
      "set palette defined ({})\n",
      map.columns.size(), map.rows.size(), range.low, range.high,
      gnuplot_string(map.legend + (off_scale.empty() ? "" : "; grey is above the scale")),
      labelled ? kPaletteUnderLabels : kPaletteAlone);
  return out + plot_command(layers);
}

std::string chart_commands(const LineChart& chart) {
  Extent xs;
  Extent ys;
  if (chart.zero_line) ys.include(0);
  std::string out;
  std::vector<std::string> layers;
  for (std::size_t i = 0; i < chart.lines.size(); ++i) {
    const Line& line = chart.lines[i];
    if (std::ranges::none_of(line.points, [](const Point& point) { return std::isfinite(point.y); }))
      continue;
    // A blank line breaks a curve.
    std::string curve;
    std::string shade;
    for (std::size_t p = 0; p < line.points.size(); ++p) {
      const auto [x, y] = line.points[p];
      const auto [low, high] = line.band.empty() ? Span{NAN, NAN} : line.band.at(p);
      xs.include(chart.x_is_logarithmic ? std::log10(x) : x);
      for (const double height : {y, low, high}) ys.include(height);
      curve += std::isfinite(y) ? fmt::format("{} {}\n", x, y) : "\n";
      shade += std::isfinite(high - low) ? fmt::format("{} {} {}\n", x, low, high) : "\n";
    }
    out += fmt::format("$line{} << END\n{}END\n", i, curve);
    if (shade.find_first_not_of('\n') != std::string::npos) {
      out += fmt::format("$shade{} << END\n{}END\n", i, shade);
      layers.insert(layers.begin(), fmt::format("$shade{} using 1:2:3 with filledcurves fill transparent "
                                                "solid 0.18 noborder lc rgb '{}' notitle",
                                                i, series_colour(i)));
    }
    // Every second line is dashed, so that one lying on another leaves both in sight.
    layers.push_back(
        fmt::format("$line{} using 1:2 with {} lw 2 dt {} lc rgb '{}' title {}", i,
                    line.points.size() <= kMostMarkedPoints ? "linespoints pt 7 ps 0.6" : "lines",
                    (i + i / kColours.size()) % 2 == 0 ? "solid" : "(6,6)", series_colour(i),
                    gnuplot_string(line.label)));
  }
  Span x = xs.padded(0.02);
  Span y = ys.padded(0.05);
  if (chart.x_is_logarithmic) {
    x = {std::pow(10, x.low), std::pow(10, x.high)};
    out += logarithmic_x_commands(x);
  } else if (xs.whole()) {
    out += fmt::format("set xtics {}\nset format x '%.0f'\n", whole_step(x));
  }
  if (chart.y_is_log10) {
    y = {std::floor(y.low), std::ceil(y.high)};
    out += fmt::format("set ytics {}\nset format y '1e%.0f'\n", whole_step(y));
  }
  out += fmt::format("set xrange [{}:{}]\nset yrange [{}:{}]\n", chart.x_descends ? x.high : x.low,
                     chart.x_descends ? x.low : x.high, y.low, y.high);
  return out.append(kGrid).append(chart.zero_line ? kZeroLine : "") + plot_command(layers);
}

std::string chart_commands(const BarChart& chart) {
  Extent ys;
  ys.include(0);
  std::string out;
  std::vector<std::string> layers;
  const auto bars = static_cast<double>(chart.series.size());
  const double width = 0.8 / std::max(bars, 1.0);
  for (std::size_t i = 0; i < chart.series.size() && !chart.groups.empty(); ++i) {
    out += fmt::format("$bars{} << END\n", i);
    const double offset = (static_cast<double>(i) - (bars - 1) / 2) * width;
    for (std::size_t group = 0; group < chart.groups.size(); ++group) {
      const double height = chart.series[i].heights.at(group);
      ys.include(height);
      out += fmt::format("{} {}\n", static_cast<double>(group) + offset, datum(height));
    }
    out += "END\n";
    layers.push_back(fmt::format("$bars{} using 1:2:({}) with boxes fill solid noborder lc rgb '{}' title {}",
                                 i, width, series_colour(i), gnuplot_string(chart.series[i].label)));
  }
  const Span y = ys.padded(0.05);
  out += named_tics('x', chart.groups) +
         fmt::format("set xrange [-0.6:{}-0.4]\nset yrange [{}:{}]\n", chart.groups.size(), y.low, y.high);
  return out.append(kGrid).append(kZeroLine) + plot_command(layers);
}

std::string terminal_commands(ImageFormat format, ImageSize size, double text_scale) {
  const std::string style = fmt::format("noenhanced background '#ffffff' linewidth {}", text_scale);
  if (format == ImageFormat::pdf) {
    return fmt::format("set terminal pdfcairo size {}in,{}in {} font 'sans,14' fontscale {}\n",
                       size.width / kPixelsInInch, size.height / kPixelsInInch, style, text_scale * 0.54);
  }
  const std::string pixels =
      fmt::format("size {:.0f},{:.0f} {} fontscale {}", size.width, size.height, style, text_scale);
  if (format == ImageFormat::svg) return fmt::format("set terminal svg {} font 'sans-serif,14'\n", pixels);
  return fmt::format(
      "if (strstrt(GPVAL_TERMINALS, 'pngcairo')) {{ set terminal pngcairo {0} font 'sans,11' }} "
      "else {{ set terminal png truecolor {0} }}\n",
      pixels);
}

}  // namespace

std::string gnuplot_script(const std::vector<Chart>& charts, ImageFormat format,
                           std::optional<ImageSize> size) {
  const bool stacked = format != ImageFormat::pdf;
  const double panels = stacked ? static_cast<double>(charts.size()) : 1;
  const ImageSize usual{kImageWidth, std::max<double>(kLoneChartHeight, panels * kStackedChartHeight)};
  if (!size) size = usual;
  // Text shrinks less than the picture does, so that it can still be read.
  const double scale = std::min(size->width / usual.width, size->height / usual.height);
  const double text_scale = scale > 1 ? scale : std::min(std::sqrt(scale), 1.4 * scale);
  const auto columns = static_cast<std::size_t>(kCaptionColumns * size->width / usual.width / text_scale);
  std::string script = "set encoding utf8\n" + terminal_commands(format, *size, text_scale);
  if (charts.empty()) return script;
  if (stacked) script += "set multiplot\n";
  for (std::size_t i = 0; i < charts.size(); ++i) {
    script += "reset\n";
    if (stacked)
      script += fmt::format("set size 1,{}\nset origin 0,{}\n", 1 / panels,
                            (panels - 1 - static_cast<double>(i)) / panels);
    script += std::visit(
        [&](const auto& chart) { return frame_commands(chart.captions, columns) + chart_commands(chart); },
        without_repeats(charts[i]));
  }
  return stacked ? script + "unset multiplot\n" : script;
}

}  // namespace refait
