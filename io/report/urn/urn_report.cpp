#include <utility>

#include "io/report/odds/odds_data.hpp"
#include "io/report/reports.hpp"
#include "io/text/plural.hpp"
#include "solver/support/memory_budget.hpp"

namespace refait {
namespace {

constexpr std::size_t kBytesInOneWrite = 1 << 16;

template <class Numbers>
std::string comma_list(const Numbers& numbers) {
  return separated(numbers, ", ", [](auto number) { return std::to_string(number); });
}

Report urn_question(const Urn& urn, const Targets& targets, const mpq_class& probability, bool dealt) {
  Report report;
  report.data.set("shoe", shoe_data(urn));
  report.data.set("targets", Value::array_of(targets)).set("probability", probability);
  report.text = urn_heading(urn);
  if (dealt) note_empty_rows(report);
  report.text.line(
      {targets.size() > 1 ? "Chance that the rows stop exactly on " : "Chance that the row stops exactly on ",
       comma_list(targets), ": ", Cell::decimal(probability, 12), " (", Cell::percent(probability),
       " of all deals)"});
  return report;
}

Value totals_record(const Targets& totals, const mpq_class& chance) {
  Value record = Value::object();
  record.set("totals", Value::array_of(totals)).set("probability", chance);
  return record;
}

// A fraction, and the copy that a cache packs in a growing string.
double bytes_to_keep_chance(double bits, const SolveOptions& options) {
  return 100 + bits / 4 + (options.store != nullptr ? 30 + 3 * bits / 4 : 0);
}

double digits_of_fraction(double bits) { return 0.61 * bits; }

}  // namespace

Text urn_heading(const Urn& urn) {
  Text text;
  if (urn.replacement) {
    text.line({"Urn: drawn with replacement, in the proportions ", comma_list(urn.counts)});
  } else {
    text.line({"Urn: ", counted(urn.size(), "card"), "; by value from 1 up: ", comma_list(urn.counts)});
    if (urn.burn > 0) text.line({"Burn: ", urn.burn, " unseen will not be dealt"});
  }
  return text;
}

void note_empty_rows(Report& report) {
  report.data.set("rows_start_empty", true);
  report.text.line({"Note: ", kRowsStartEmpty});
}

Report hit_report(const Urn& urn, const Targets& targets, const HitChance& hit, bool dealt) {
  Report report = urn_question(urn, targets, hit.probability, dealt);
  report.data.set("stats", stats_data(hit.stats));
  return report;
}

void check_room_for_totals(const Urn& urn, const Targets& targets, const Style& style,
                           const SolveOptions& options) {
  validate(urn, targets);
  const double bits = law_bits(urn, targets);
  const double row = 20 + 7.0 * static_cast<double>(targets.size()) +
                     (style.exact ? digits_of_fraction(bits) : style.digits.value_or(12));
  const double each = bytes_to_keep_chance(bits, options) + (style.format == Format::text ? row : 0);
  MemoryBudget(options.max_memory).expect(static_cast<double>(law_size(urn, targets)) * each);
}

// The report is held whole: each cell has a record with a copy of its fraction, and figures in a growing
// string.
void check_room_for_grid(const Urn& urn, const Targets& up_to, const Style& style,
                         const SolveOptions& options) {
  constexpr double kRecordBytes = 1000;
  const auto cells = static_cast<double>(grid_shape(urn, up_to).cells());
  const double bits = law_bits(urn, up_to);
  const bool fractions = style.exact || style.split_fractions || style.format == Format::json;
  const double figures = (fractions ? digits_of_fraction(bits) : 0) + style.digits.value_or(0);
  MemoryBudget(options.max_memory)
      .expect(cells * (bytes_to_keep_chance(bits, options) + kRecordBytes + bits / 4 + 4 * figures));
}

void report_totals(const Urn& urn, const Targets& targets, const TotalsLaw& law, bool dealt,
                   const Style& style, const Output& output) {
  std::string waiting;
  const WriteOutput gather = [&](std::string_view more) {
    waiting += more;
    if (waiting.size() >= kBytesInOneWrite) output.write(std::exchange(waiting, {}));
  };
  ReportStream stream("law", style, {gather, output.keeper});
  TextTable table(style);
  table.add({"totals", "chance", "of all deals"});
  mpq_class void_chance = 1;
  for (std::size_t cell = 0; cell < law.cells.size(); ++cell) {
    const mpq_class& chance = law.cells[cell];
    if (chance == 0) continue;
    void_chance -= chance;
    const Targets totals = totals_of_cell(urn, targets, cell);
    if (style.format == Format::text) {
      table.add(chance_row(comma_list(totals), chance, 12));
    } else {
      stream.add_record(totals_record(totals, chance));
    }
  }
  Report rest = urn_question(urn, targets, law.cells.front(), dealt);
  rest.text.blank();
  rest.data.set("void", void_chance).set("stats", stats_data(law.stats));
  rest.csv_blank = totals_record(targets, 0);
  stream.finish(std::move(rest));
  if (void_chance != 0) table.add(chance_row("cards run out", void_chance, 12));
  if (style.format == Format::text) table.take_lines(gather);
  if (!waiting.empty()) output.write(waiting);
}

}  // namespace refait
