#include "io/report/odds/odds_data.hpp"
#include "io/report/reports.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

std::string check_conclusion(const EngineCheck& check) {
  if (check.differences() > 0) {
    return fmt::format("The engines DISAGREE on {} of {}. Trust neither answer: this is a fault in refait.",
                       check.differences(), check.numbers.size());
  }
  if (check.recursion.states_solved == 0 && check.polynomial.states_solved == 0) {
    return "The engines agree, but neither had a state to solve.";
  }
  if (check.numbers.size() == 1) return "The engines agree: the two fractions are equal.";
  return fmt::format("The engines agree: all {} pairs of fractions are equal.", check.numbers.size());
}

}  // namespace

Report check_report(const EngineCheck& check, const Text& heading) {
  Text text = heading;
  text.blank().row({"", "recursion", "polynomial", ""});
  Value records = Value::array();
  for (const ComparedNumber& number : check.numbers) {
    records.push(Value::object({{"name", number.name},
                                {"recursion", number.recursion},
                                {"polynomial", number.polynomial},
                                {"agree", number.agrees()}}));
    Cells row{number.name, Cell::decimal(number.recursion, 15), Cell::decimal(number.polynomial, 15)};
    if (number.agrees()) {
      row.emplace_back("equal");
    } else {
      // The decimals shown may be the same.
      row.insert(row.end(), {"DIFFER by", Cell::scientific(abs(number.recursion - number.polynomial))});
    }
    text.row(row);
  }
  text.row({"states solved", check.recursion.states_solved, check.polynomial.states_solved});
  text.blank().line({check_conclusion(check)});

  const bool agree = check.differences() == 0;
  const Value stats = Value::object(
      {{"recursion", stats_data(check.recursion)}, {"polynomial", stats_data(check.polynomial)}});
  return {Value::object({{"agree", agree}, {"numbers", records}, {"stats", stats}}), text, "numbers"};
}

}  // namespace refait
