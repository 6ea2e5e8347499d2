#include <algorithm>
#include <array>

#include "io/report/formats/decimal.hpp"
#include "io/report/reports.hpp"

namespace refait {
namespace {

constexpr int kMorePlacesThanPrinted = 3;
constexpr int kPlacesBesideFraction = 6;

Value computed_data(const ComputedNumber& number) {
  return number.rational ? Value(number.value) : Value(Real(number.value).to_double());
}

// A number that is not a fraction has no exact form, and only so many digits, whatever the style.
Cell computed_cell(const ComputedNumber& number, const PrintedNumber& printed) {
  const int places = printed.places ? *printed.places + kMorePlacesThanPrinted : kPlacesBesideFraction;
  if (!number.rational) return Cell::figure(rounded_decimal(number.value, places));
  if (number.value.get_den() == 1) return Cell::figure(number.value.get_str());
  return printed.value == 0 ? Cell::scientific(number.value) : Cell::decimal(number.value, places);
}

Cell recomputed_cell(const Figure& figure) { return computed_cell(figure.recomputed, figure.printed.number); }

Text memoir_headline(const std::vector<Figure>& figures) {
  const auto figure = [&figures](std::string_view id) -> const Figure& {
    return *std::ranges::find_if(figures, [id](const Figure& each) { return each.printed.id == id; });
  };
  const Figure& term = figure("term.2");
  const Figure& refait = figure("refait");
  Text text;
  text.line({"Poisson's memoir of 1826, worked again"}).blank();
  text.line({"The second term of his series is ", recomputed_cell(term), "; he prints ",
             term.printed.number.text, "."});
  text.line(
      {"So his two terms sum to ", recomputed_cell(refait), "; he prints ", refait.printed.number.text, "."});
  text.line({"The exact chance of a refait, which the whole series tends to, is ",
             computed_cell(*refait.exact, refait.printed.number), "."});
  return text;
}

const char* verdict_meaning(Verdict verdict) {
  constexpr std::array<const char*, kVerdicts.size()> kMeanings{
      "within half a unit of the last place printed", "within three units, and within 1% of the figure",
      "further off, but another figure shows that he had the right number", "further off"};
  return kMeanings.at(static_cast<std::size_t>(verdict));
}

}  // namespace

Report memoir_report(const std::vector<Figure>& figures) {
  Text text = memoir_headline(figures);
  text.blank().row({"no.", "figure", "printed", "recomputed", "exact", "verdict"});
  Value records = Value::array();
  for (const Figure& figure : figures) {
    const PrintedFigure& printed = figure.printed;
    records.push(Value::object({{"id", printed.id},
                                {"section", printed.section},
                                {"name", printed.name},
                                {"printed", printed.number.text},
                                {"recomputed", computed_data(figure.recomputed)},
                                {"exact", figure.exact ? computed_data(*figure.exact) : Value()},
                                {"verdict", name(figure.verdict)}}));
    text.row({printed.section, printed.name, Cell::figure(printed.number.text), recomputed_cell(figure),
              figure.exact ? computed_cell(*figure.exact, printed.number) : "", name(figure.verdict)});
  }
  text.blank();
  for (const Verdict verdict : kVerdicts) {
    text.row(
        {std::ranges::count(figures, verdict, &Figure::verdict), name(verdict), verdict_meaning(verdict)});
  }
  text.blank()
      .line({"Recomputed: by the source's own method, unrounded; the limits of no. 12 start from his printed "
             "p."})
      .line(
          {"Exact: six packs, without replacement. A verdict sets the printed figure against the recomputed"})
      .line({"one, or against the exact one for the Encyclopédie, whose method is what Poisson refutes."});
  return {Value::object({{"figures", records}}), text, "figures"};
}

}  // namespace refait
