#include <algorithm>
#include <limits>

#include "io/report/odds/odds_data.hpp"
#include "io/report/odds/shoe_report.hpp"
#include "io/report/reports.hpp"
#include "solver/support/real.hpp"
#include "state/error.hpp"
#include "state/format.hpp"
#include "state/remedies.hpp"

namespace refait {
namespace {

constexpr int kSeriesPlaces = 15;

Value terms_data(const Series& series) {
  return Value::array_of(series.terms, [order = 0](const SeriesTerm& term) mutable {
    return Value::object({{"order", ++order},
                          {"term", term.term},
                          {"sum", term.sum},
                          {"error", term.error},
                          {"correct_digits", term.correct_digits}});
  });
}

Value series_data(Value record, const Series& series) {
  record.set("exact", series.exact).set("replacement", series.replacement);
  return record.set("convergence_guaranteed", series.convergence == Convergence::guaranteed)
      .set("terms", terms_data(series));
}

Value coup_series_data(const CoupSeries& before) {
  return series_data(
      Value::object({{"taille", before.taille}, {"coup", before.coup}, {"shoe", shoe_data(before.urn)}}),
      before.series);
}

std::string convergence_sentence(const Urn& urn, const Targets& targets, Convergence convergence) {
  if (urn.replacement) return "With replacement the first term is exact, and the others are 0.";
  const int needed = cards_for_convergence(targets);
  if (convergence == Convergence::burn_matters) {
    return "Convergence to the exact chance is not guaranteed: the series knows nothing of the burn.";
  }
  return fmt::format("Convergence is {}: that takes {} cards or more, and there are {}.",
                     convergence == Convergence::guaranteed ? "guaranteed" : "not guaranteed", needed,
                     urn.size());
}

// A diverging sum would fill the line with digits.
Cell partial_sum_cell(const mpq_class& sum) {
  return abs(sum) < 1000 ? Cell::decimal(sum, kSeriesPlaces) : Cell::scientific(sum, 6);
}

Text terms_text(const Series& series) {
  Text text;
  Cells replacement{"with replacement", Cell::decimal(series.replacement, kSeriesPlaces)};
  Cells heading{"order", "term", "sum"};
  if (series.exact) {
    text.row({"exact", Cell::decimal(*series.exact, kSeriesPlaces)});
    replacement.insert(replacement.end(), {"error", Cell::scientific(series.replacement - *series.exact)});
    heading.insert(heading.end(), {"error", "correct digits"});
  }
  text.row(replacement).blank().row(heading);
  int order = 0;
  for (const SeriesTerm& term : series.terms) {
    Cells row{++order, Cell::scientific(term.term, 6), partial_sum_cell(term.sum)};
    if (term.error) {
      row.insert(row.end(), {Cell::scientific(*term.error),
                             term.correct_digits ? Cell(*term.correct_digits) : Cell("all")});
    }
    text.row(row);
  }
  return text;
}

Text run_down_text(const RunDown& run_down) {
  Text text;
  if (run_down.empty()) return text.line({"The log holds no coup."});
  text.line({"Before each coup of the log, with the error of the sum to each order:"}).blank();
  Cells heading{"taille", "coup", "cards", "exact"};
  for (std::size_t k = 1; k <= run_down.front().series.terms.size(); ++k) {
    heading.emplace_back(fmt::format("order {}", k));
  }
  heading.emplace_back("convergence");
  text.row(heading);
  for (const auto& [taille, coup, urn, series] : run_down) {
    Cells row{taille, coup, urn.replacement ? Cell::figure("inf") : Cell(urn.size()),
              series.exact ? Cell::decimal(*series.exact) : Cell("")};
    for (const SeriesTerm& term : series.terms)
      row.push_back(term.error ? Cell::scientific(*term.error, 1) : Cell(""));
    row.emplace_back(series.convergence == Convergence::guaranteed ? "guaranteed" : "not guaranteed");
    text.row(row);
  }
  return text;
}

// Not finite for 0 or for none, which a chart leaves out.
double log10_of_size(const std::optional<mpq_class>& error) {
  return (log(Real(mpq_class(abs(error.value_or(0))))) / log(Real(10))).to_double();
}

// "31, 20 and 9"
std::string targets_words(const Targets& targets) {
  std::string words;
  for (std::size_t row = 0; row < targets.size(); ++row) {
    if (row > 0) words += row + 1 < targets.size() ? ", " : " and ";
    words += std::to_string(targets[row]);
  }
  return words;
}

// With a log, the full series is not for the shoe that the user described.
std::string which_shoe(const SeriesStudy& study) {
  if (!study.run_down || study.run_down->empty()) return "Shoe";
  const bool before_last = !study.urn.replacement && study.urn == study.run_down->back().urn;
  return before_last ? "Shoe before the last coup of the log" : "Shoe left after the log";
}

Chart error_by_order_chart(const SeriesStudy& study, const Targets& targets) {
  const Series& series = study.series;
  Line sums{.label = "Laplace's series"};
  Line replacement{.label = "with replacement"};
  double order = 0;
  for (const SeriesTerm& term : series.terms) {
    sums.points.push_back({++order, log10_of_size(term.error)});
    replacement.points.push_back({order, log10_of_size(series.replacement - series.exact.value())});
  }
  const char* doubt = series.convergence == Convergence::guaranteed ? "" : "; convergence is not guaranteed";
  return LineChart{
      .captions = {"The error of the series for " + targets_words(targets), "order", "size of the error",
                   fmt::format("{}: {}{}", which_shoe(study), urn_caption(study.urn), doubt)},
      .lines = {sums, replacement},
      .y_is_log10 = true};
}

Chart run_down_chart(const RunDown& run_down) {
  const Urn& first = run_down.front().urn;
  LineChart chart{
      .captions = {"The first orders as the taille runs down", first.replacement ? "coup" : "cards left",
                   "size of the error", "Shoe before the first coup of the log: " + urn_caption(first)},
      .y_is_log10 = true,
      .x_descends = !first.replacement};
  for (std::size_t k = 0; k < run_down.front().series.terms.size(); ++k) {
    Line line{.label = fmt::format("order {}", k + 1)};
    for (const CoupSeries& before : run_down) {
      const auto x = static_cast<double>(first.replacement ? before.coup : before.urn.size());
      const bool new_taille = before.coup == 1 && !line.points.empty();
      if (new_taille) line.points.push_back({x, std::numeric_limits<double>::quiet_NaN()});
      line.points.push_back({x, log10_of_size(before.series.terms[k].error)});
    }
    chart.lines.push_back(line);
  }
  return chart;
}

}  // namespace

Text urn_question_text(const Urn& urn, const Targets& targets) {
  Text text;
  text.line({urn_caption(urn)});
  return text.line(
      {targets.size() == 1 ? "The chance that a row stops on " : "The chance that the rows stop on ",
       targets_words(targets)});
}

Message no_exact_chance_words() {
  return say("the exact chance is past {} or {}", remedy::kTimeLimit, remedy::kMemoryLimit);
}

Report series_report(const SeriesStudy& study, const Targets& targets) {
  const auto& [urn, run_down, series] = study;
  const Value question = Value::object({{"shoe", shoe_data(urn)}, {"targets", Value::array_of(targets)}});
  Report report{series_data(question, series), {}, "terms"};
  if (run_down) report.text.line({which_shoe(study), ":"});
  report.text.append(urn_question_text(urn, targets)).blank().append(terms_text(series)).blank();
  report.text.line({convergence_sentence(urn, targets, series.convergence)});
  if (run_down) {
    CoupSeries blank{0, 0, urn, {}};
    blank.series.terms.resize(std::min<std::size_t>(series.terms.size(), kRunDownOrders));
    report.csv_blank = coup_series_data(blank);
    report.data.set("coups", Value::array_of(*run_down, coup_series_data));
    report.csv_records = "coups";
    report.text.blank().append(run_down_text(*run_down));
  }
  report.data.set("stats", stats_data(series.stats));
  return report;
}

std::vector<Chart> series_charts(const SeriesStudy& study, const Targets& targets) {
  if (!study.series.exact) throw LimitError(say("the plot shows errors, and {}", no_exact_chance_words()));
  std::vector<Chart> charts{error_by_order_chart(study, targets)};
  if (study.run_down && !study.run_down->empty()) charts.push_back(run_down_chart(*study.run_down));
  return charts;
}

}  // namespace refait
