// `refait odds` and `refait urn`.
#include "io/cli/command.hpp"
#include "io/cli/input/shoe_options.hpp"
#include "io/cli/plot_option.hpp"
#include "io/cli/rule_options.hpp"
#include "io/cli/solve_context.hpp"
#include "io/report/odds_report.hpp"
#include "io/report/urn_report.hpp"
#include "solver/support/memory_budget.hpp"
#include "solver/support/vector_path.hpp"
#include "state/format.hpp"

namespace refait::cli {
namespace {

void tell_stats(Console& console, const Stats& stats) {
  console.detail(fmt::format("engine {}, source {}, {} states solved in {:.6f} s, widest vector path {}",
                             name(stats.engine), name(stats.source), stats.states_solved, stats.seconds,
                             name(widest_path())));
}

HeatMap joint_chart(const Joint& joint) {
  HeatMap chart{{"Chance of each pair of totals", "rouge total", "noir total"}, "% of all deals"};
  for (int over = 0; over < kValues; ++over) {
    chart.columns.push_back(std::to_string(kRowTarget + over));
    auto& percents = chart.cells.emplace_back();
    for (const mpq_class& cell : joint[over]) percents.push_back(100 * cell.get_d());
  }
  chart.rows = chart.columns;
  return chart;
}

ExitCode run_odds(const Arguments& arguments, Console& console) {
  const Situation position = read_position(arguments, console);
  const auto plot = read_plot(arguments);
  const OddsRequest request{read_insurance(arguments), arguments.has("--joint") || plot.has_value()};
  const SolveContext context(arguments, console);
  Odds odds = solve_odds(position, request, context.options());
  tell_stats(console, odds.stats);
  if (plot) plot->draw(joint_chart(odds.joint.value()));
  if (!arguments.has("--joint")) odds.joint.reset();
  console.print(odds_report(position, odds, request.insurance));
  return ExitCode::done;
}

ExitCode run_urn(const Arguments& arguments, Console& console) {
  arguments.require("--targets");
  const bool overshoot = arguments.has("--overshoot");
  const std::vector<std::int64_t> typed = arguments.integers("--targets", overshoot ? 1 : 0, kMaxTargetSum);
  const Targets targets(typed.begin(), typed.end());
  const Urn urn = read_urn(arguments, console);
  const SolveContext context(arguments, console);
  if (overshoot) {
    validate(urn, targets);
    MemoryBudget(context.options().max_memory).expect(totals_report_bytes(urn, targets, console.style()));
    const TotalsLaw law = solve_totals(urn, targets, context.options());
    tell_stats(console, law.stats);
    console.print(totals_report(urn, targets, law));
  } else {
    const HitChance hit = solve_hit(urn, targets, context.options());
    tell_stats(console, hit.stats);
    console.print(hit_report(urn, targets, hit));
  }
  return ExitCode::done;
}

}  // namespace

std::vector<Command> odds_commands() {
  const Options odds_only{{"--joint", "", "Also the chance of each pair of totals, and each row's law"}};
  const Options urn_only{
      {"--targets", "X[,X',...]", "The total that each successive row must hit; up to eight rows"},
      {"--overshoot", "", "The whole law of the totals when each row stops at or past its target"}};
  return {
      {"odds", "The exact odds and the value of each bet, at any point of a coup",
       R"(refait odds --seen "Kh 7s 2d 10c" --noir "9h 5c")",
       join({position_options(), odds_only, plot_options(), insurance_options(), solve_options()}), run_odds},
      {"urn", "The chance that successive rows stop exactly on their targets",
       "refait urn --counts 9,9,2,2 --targets 7,2", join({urn_only, position_options(), solve_options()}),
       run_urn},
  };
}

}  // namespace refait::cli
