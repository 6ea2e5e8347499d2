// `refait series`, `memoir`, `audit` and `check`.
#include "io/commands/shoe_options.hpp"
#include "io/commands/solve_options.hpp"
#include "io/notation/printed_figures.hpp"
#include "io/report/reports.hpp"
#include "io/report/shoe_report.hpp"
#include "state/format.hpp"

namespace refait::commands {
namespace {

constexpr int kDefaultSeriesOrder = 10;
constexpr int kDefaultOrderPastTwoRows = 6;  // ten terms would take most of a minute
constexpr std::array<std::string_view, 3> kIgnoredByCheck{"--engine", "--cache", "--table"};

Targets read_targets_or_refait(const Arguments& arguments) {
  const std::vector<std::int64_t> targets = arguments.integers("--targets", 0, kMaxTargetSum);
  return targets.empty() ? Targets{kRowTarget, kRowTarget} : Targets(targets.begin(), targets.end());
}

ExitCode run_series(const Arguments& arguments, FrontEnd& front_end) {
  const Targets targets = read_targets_or_refait(arguments);
  const auto order =
      static_cast<int>(arguments.integer("--order", 1, kMaxSeriesOrder)
                           .value_or(targets.size() > 2 ? kDefaultOrderPastTwoRows : kDefaultSeriesOrder));
  const auto plot = read_plot(arguments);
  const SeriesStudy shoes = read_series_shoes(read_position_options(arguments, front_end));
  const SolveContext context(arguments, front_end);
  SolveOptions options = context.options();
  options.max_seconds = read_max_seconds(arguments, plot ? kDefaultMaxSeconds : kSecondsBesideSeries);
  const SeriesStudy study = solve_study(shoes, targets, order, options);
  if (plot) plot->draw(series_charts(study, targets));
  if (!study.has_every_exact_chance()) front_end.warn(no_exact_chance_words() + ", and is left out");
  front_end.print(series_report(study, targets));
  return ExitCode::done;
}

ExitCode run_memoir(const Arguments& /*arguments*/, FrontEnd& front_end) {
  front_end.print(memoir_report(review_memoir(memoir_figures())));
  return ExitCode::done;
}

ExitCode run_audit(const Arguments& arguments, FrontEnd& front_end) {
  for (const char* logs : {"FILE", "--log"}) {
    arguments.allow_only_one_of({logs, "--coups"});
    arguments.allow_only_one_of({logs, "--refaits"});
  }
  const AuditQuestion question{arguments.integer("--refaits", 0, kMaxAuditCoups),
                               arguments.fraction("--confidence").value_or(AuditQuestion{}.confidence),
                               printed_refait_chance()};
  const auto coups = arguments.integer("--coups", 1, kMaxAuditCoups);
  const PositionText text = read_position_options(arguments, front_end);
  if (!coups && text.logs.empty()) throw InputError("give --coups, or else the logs to audit");
  const Shoe fresh = read_fresh_shoe(text);
  LogReader logs(text.logs, fresh, text.language, text.warn);
  const SolveContext context(arguments, front_end);
  front_end.print(audit_report(coups ? audit_count(fresh.urn(), *coups, question, context.options())
                                     : audit_dealt(logs, question, context.options()),
                               question));
  return ExitCode::done;
}

// No SolveContext here: it would open the cache.
ExitCode run_check(const Arguments& arguments, FrontEnd& front_end) {
  for (const std::string_view option : kIgnoredByCheck) {
    if (arguments.has(option))
      front_end.warn(fmt::format("{} is ignored: check solves afresh by both engines", option));
  }
  arguments.allow_only_one_of({"--targets", "--joint"});
  const SolveOptions options{.max_memory = read_max_memory(arguments),
                             .progress = front_end.progress("solving"),
                             .threads = read_urn_threads(arguments),
                             .max_seconds = read_max_seconds(arguments)};
  const auto check = [&](const SolveToCheck& solve, const Text& heading) {
    const EngineCheck result = check_engines(solve, options);
    front_end.print(check_report(result, heading));
    return exit_code_of(result);
  };
  const PositionText text = read_position_options(arguments, front_end);
  if (!arguments.has("--targets")) {
    const Situation position = read_position(text);
    return check(odds_to_check(position, arguments.has("--joint")), position_text(position, text.language));
  }
  const Targets targets = read_targets_or_refait(arguments);
  const Urn urn = read_urn(text);
  return check(hit_to_check(urn, targets), urn_question_text(urn, targets));
}

// So that a script can pass the same options to every command that solves.
Options solve_options_for_check() {
  Options options = urn_solve_options();
  for (Option& option : options) {
    if (std::ranges::count(kIgnoredByCheck, option.name) > 0)
      option.help = "Ignored: both engines solve afresh";
  }
  return options;
}

}  // namespace

ExitCode exit_code_of(const EngineCheck& check) {
  return check.differences() == 0 ? ExitCode::done : ExitCode::disagreement;
}

Command series_command() {
  return {"series", "Poisson's approximation series, term by term against the exact chance",
          "refait series --order 5",
          join({position_options(),
                {{"--order", "K", "The number of terms (default 10, or 6 past two rows; at most 500)"},
                 {"--targets", "X[,X',...]", "The total that each successive row must hit (default 31,31)"},
                 {"--max-seconds", "S",
                  "Leave out the exact chance if it is expected to take one core longer (default 10)"}},
                plot_options(),
                solve_options()}),
          run_series};
}

Command memoir_command() {
  return {"memoir",
          "Every figure of Poisson's memoir: printed, recomputed and exact",
          "refait memoir",
          {},
          run_memoir};
}

Command audit_command() {
  return {"audit", "How surprising a count of refaits is", "refait audit --coups 12000 --refaits 310",
          join({{{"[FILE...]", "", "Logs or score cards, instead of --coups and --refaits"},
                 {"--log", "FILE", "One more such log"},
                 {"--coups", "N", "The coups finished, ties included"},
                 {"--refaits", "M", "The refaits among them; leave out for the limits alone"},
                 {"--confidence", "C", "The share of runs that the limits should hold (default 95%)"}},
                fresh_shoe_options(),
                solve_options()}),
          run_audit};
}

Command check_command() {
  return {"check", "Solve a position by both engines, and compare exactly",
          "refait check --packs 1 --noir \"Kh 7s\"",
          join({position_options(),
                {{"--joint", "", "Compare the table of the two totals too"},
                 {"--targets", "X[,X',...]", "Instead: compare the chance that the rows hit these totals"}},
                solve_options_for_check()}),
          run_check};
}

}  // namespace refait::commands
