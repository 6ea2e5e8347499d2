#include "io/notation/printed_figures.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "io/printed_figures_text.hpp"
#include "io/text/numbers.hpp"
#include "io/text/separated.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

// Removes the text up to the separator, and returns it without its blanks.
std::string_view take_figure_field(std::string_view& rest, char separator) {
  std::string_view field = take_until(rest, separator);
  field.remove_prefix(std::min(field.find_first_not_of(' '), field.size()));
  return field.substr(0, field.find_last_not_of(' ') + 1);
}

bool is_classic(const PrintedFigure& figure) { return figure.id.starts_with("classic."); }

// Their numbers are still text alone.
std::vector<PrintedFigure> all_figures() {
  std::vector<PrintedFigure> figures;
  for (std::string_view text = kPrintedFiguresText; !text.empty();) {
    std::string_view line = take_figure_field(text, '\n');
    if (line.empty() || line.starts_with('#')) continue;
    const auto next = [&line] { return std::string(take_figure_field(line, '|')); };
    figures.push_back({next(), next(), next(), {next(), 0, {}}});
  }
  return figures;
}

}  // namespace

PrintedNumber read_printed_number(const std::string& text) {
  const auto value = parse_fraction(text);
  if (!value) throw InputError(say("'{}' is neither a decimal nor a fraction", text));
  if (text.find('/') != std::string::npos) return {text, *value, std::nullopt};
  return {text, *value, static_cast<int>(text.size() - 1 - std::min(text.find('.'), text.size() - 1))};
}

std::optional<PrintedFigure> printed_figure(std::string_view id) {
  std::vector<PrintedFigure> figures = all_figures();
  const auto found = std::ranges::find(figures, id, &PrintedFigure::id);
  if (found == figures.end()) return std::nullopt;
  if (!is_classic(*found)) found->number = read_printed_number(found->number.text);
  return *found;
}

std::vector<PrintedFigure> memoir_figures() {
  std::vector<PrintedFigure> figures = all_figures();
  std::erase_if(figures, is_classic);
  for (PrintedFigure& figure : figures) figure.number = read_printed_number(figure.number.text);
  return figures;
}

}  // namespace refait
