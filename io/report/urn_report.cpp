#include "io/notation/plural.hpp"
#include "io/report/odds_report.hpp"
#include "io/report/reports.hpp"
#include "solver/support/memory_budget.hpp"

namespace refait {
namespace {

template <class Numbers>
std::string comma_list(const Numbers& numbers) {
  std::string list;
  for (const auto number : numbers) list.append(list.empty() ? "" : ", ").append(std::to_string(number));
  return list;
}

Report urn_question(const Urn& urn, const Targets& targets, const mpq_class& probability) {
  Report report;
  report.data.set("shoe", shoe_data(urn));
  report.data.set("targets", Value::array_of(targets)).set("probability", probability);
  if (urn.replacement) {
    report.text.line({"Urn: drawn with replacement, in the proportions ", comma_list(urn.counts)});
  } else {
    report.text.line(
        {"Urn: ", counted(urn.size(), "card"), "; by value from 1 up: ", comma_list(urn.counts)});
    if (urn.burn > 0) report.text.line({"Burn: ", urn.burn, " unseen will not be dealt"});
  }
  report.text.line(
      {targets.size() > 1 ? "Chance that the rows stop exactly on " : "Chance that the row stops exactly on ",
       comma_list(targets), ": ", Cell::decimal(probability, 12), " (", Cell::percent(probability),
       " of all deals)"});
  return report;
}

Value totals_record(const Targets& totals, const mpq_class& chance) {
  return Value::object({{"totals", Value::array_of(totals)}, {"probability", chance}});
}

}  // namespace

Report hit_report(const Urn& urn, const Targets& targets, const HitChance& hit) {
  Report report = urn_question(urn, targets, hit.probability);
  report.data.set("stats", stats_data(hit.stats));
  return report;
}

void check_room_for_totals(const Urn& urn, const Targets& targets, const Style& style,
                           std::uint64_t max_memory) {
  validate(urn, targets);
  const double each = 250.0 * static_cast<double>(targets.size() + 6) + 3 * law_bits(urn, targets) +
                      5.0 * style.digits.value_or(0);
  MemoryBudget(max_memory).expect(static_cast<double>(law_size(urn, targets)) * each);
}

Report totals_report(const Urn& urn, const Targets& targets, const TotalsLaw& law) {
  Report report = urn_question(urn, targets, law.cells.front());
  report.text.blank().row({"totals", "chance", "of all deals"});
  Value records = Value::array();
  mpq_class void_chance = 1;
  for (std::size_t cell = 0; cell < law.cells.size(); ++cell) {
    const mpq_class& chance = law.cells[cell];
    if (chance == 0) continue;
    const Targets totals = totals_of_cell(urn, targets, cell);
    records.push(totals_record(totals, chance));
    report.text.row({comma_list(totals), Cell::decimal(chance, 12), Cell::percent(chance)});
    void_chance -= chance;
  }
  if (void_chance != 0)
    report.text.row({"cards run out", Cell::decimal(void_chance, 12), Cell::percent(void_chance)});
  report.data.set("law", std::move(records)).set("void", void_chance).set("stats", stats_data(law.stats));
  report.csv_records = "law";
  report.csv_blank = totals_record(targets, 0);
  return report;
}

}  // namespace refait
