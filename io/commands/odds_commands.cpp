// `refait odds`, `prison`, `compare` and `urn`.
#include "io/commands/log_options.hpp"
#include "io/commands/rule_options.hpp"
#include "io/commands/shoe_options.hpp"
#include "io/commands/solve_options.hpp"
#include "io/report/odds_report.hpp"
#include "io/report/prison_report.hpp"
#include "io/report/reports.hpp"
#include "solver/support/vector_path.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait::commands {
namespace {

void tell_stats(FrontEnd& front_end, const Stats& stats) {
  front_end.tell(Gravity::detail,
                 fmt::format("engine {}, source {}, {} states solved in {:.6f} s, widest vector path {}",
                             name(stats.engine), name(stats.source), stats.states_solved, stats.seconds,
                             name(widest_path())));
}

ExitCode run_odds(const Arguments& arguments, FrontEnd& front_end) {
  const House house = read_house(arguments);
  const PositionText text = read_position_under_rules(arguments, front_end, house);
  Situation position = read_position(text);
  const auto plot = read_plot(arguments);
  const SolveContext context(arguments, front_end);
  Solved<Analysis> odds = solve_odds(position, house.rules, context.options(),
                                     {arguments.has("--joint") || plot, arguments.has("--lengths")});
  tell_stats(front_end, odds.stats);
  if (plot) plot->draw(joint_chart(position, odds.joint.value(), text.language));
  if (!arguments.has("--joint")) odds.joint.reset();
  front_end.print(odds_report(std::move(position), std::move(odds), house.rules, text.language));
  return ExitCode::done;
}

ExitCode run_prison(const Arguments& arguments, FrontEnd& front_end) {
  const House house = read_house(arguments);
  const PositionText text = read_position_under_rules(arguments, front_end, house);
  const Situation position = read_position(text);
  const double seconds = read_max_seconds(arguments, kDefaultPrisonSeconds);
  const SolveContext context(arguments, front_end);
  const Solved<PrisonAdvice> advice = advise_on_prison(position, house.rules, context.options(), seconds);
  tell_stats(front_end, advice.stats);
  front_end.print(prison_report(position, advice, house.rules, text.language));
  return ExitCode::done;
}

ExitCode run_compare(const Arguments& arguments, FrontEnd& front_end) {
  PositionText text = remembering(read_position_options(arguments, front_end));
  std::vector<ComparedHouse> houses;
  for (const std::string& file : arguments.texts("RULES")) {
    const House house = read_settings(arguments, file).house();
    read_packs_and_burn(arguments, house, text);
    houses.push_back({file, read_position(text), house.rules});
    text.warn = [](std::string_view) {};
  }
  const SolveContext context(arguments, front_end);
  front_end.print(comparison_report(compare_houses(std::move(houses), context.options()), text.language,
                                    front_end.style()));
  return ExitCode::done;
}

Targets read_urn_targets(const Arguments& arguments, std::string_view name, int least) {
  const std::vector<std::int64_t> typed = arguments.integers(name, least, kMaxTargetSum);
  return {typed.begin(), typed.end()};
}

SolveOptions read_urn_limits(const Arguments& arguments, const SolveContext& context) {
  SolveOptions options = context.options();
  options.threads = read_urn_threads(arguments);
  options.max_seconds = read_max_seconds(arguments);
  return options;
}

ExitCode run_urn_grid(const Arguments& arguments, FrontEnd& front_end) {
  const Targets up_to = read_urn_targets(arguments, "--up-to", 0);
  const Urn urn = read_urn(read_position_options(arguments, front_end));
  const auto plot = read_plot(arguments);
  const SolveContext context(arguments, front_end);
  const SolveOptions options = read_urn_limits(arguments, context);
  check_room_for_grid(urn, up_to, front_end.style(), options);
  const HitGrid grid = solve_grid(urn, up_to, options);
  tell_stats(front_end, grid.stats);
  if (plot) plot->draw(grid_chart(urn, up_to, grid));
  front_end.print(grid_report(urn, up_to, grid, front_end.style()));
  return ExitCode::done;
}

ExitCode run_urn(const Arguments& arguments, FrontEnd& front_end) {
  arguments.allow_only_one_of({"--targets", "--up-to"});
  arguments.allow_only_one_of({"--overshoot", "--up-to"});
  arguments.allow_only_with("--up-to", {"--plot", "--plot-size"});
  if (arguments.has("--up-to")) return run_urn_grid(arguments, front_end);
  if (!arguments.has("--targets"))
    throw InputError("--targets is required, or --up-to for a grid; --help has an example");
  const bool overshoot = arguments.has("--overshoot");
  const Targets targets = read_urn_targets(arguments, "--targets", overshoot ? 1 : 0);
  const Urn urn = read_urn(read_position_options(arguments, front_end));
  const SolveContext context(arguments, front_end);
  const SolveOptions options = read_urn_limits(arguments, context);
  if (overshoot) {
    check_room_for_totals(urn, targets, front_end.style(), options);
    const TotalsLaw law = solve_totals(urn, targets, options);
    tell_stats(front_end, law.stats);
    report_totals(urn, targets, law, front_end.style(), front_end.output());
  } else {
    const HitChance hit = solve_hit(urn, targets, options);
    tell_stats(front_end, hit.stats);
    front_end.print(hit_report(urn, targets, hit));
  }
  return ExitCode::done;
}

}  // namespace

Command odds_command() {
  const Options own{{"--joint", "", "Also the chance of each pair of totals, and each row's law"},
                    {"--lengths", "", "Also the law of the number of cards in each row and in the coup"}};
  return {"odds", "The exact odds and the value of each bet, at any point of a coup",
          R"(refait odds --seen "Kh 7s 2d 10c" --noir "9h 5c")",
          join({position_options(), own, plot_options(), rule_options(), solve_options()}), run_odds};
}

Command prison_command() {
  const Options own{{"--max-seconds", "S",
                     "Solve exactly if that should take no longer, and otherwise estimate (default 5)"}};
  return {"prison", "After a refait: take half the stake now, or leave it in prison?",
          R"(refait prison --remaining "Ks Qs Jh Th 9c 8d 7h 6s 5c 4d 3h 2s Ad Ah")",
          join({position_options(), own, rule_options(), solve_options()}), run_prison};
}

Command compare_command() {
  const Options own{{"RULES...", "", "Rules files, in TOML", {FileAccess::read, "a rules file"}}};
  return {"compare", "The bets under several houses' rules, side by side",
          "echo 'any-tie-pays = 8' > a.toml; echo 'packs = 8' > b.toml; refait compare a.toml b.toml",
          join({own, position_options(), single_rule_options(), solve_options()}), run_compare};
}

Command urn_command() {
  const Options own{
      {"--targets", "X[,X',...]", "The total that each successive row must hit; up to eight rows"},
      {"--up-to", "X[,X']", "Instead, the grid of chances for all targets from 0 up to these"},
      {"--overshoot", "", "The whole law of the totals when each row stops at or past its target"}};
  return {"urn", "The chance that successive rows stop exactly on their targets",
          "refait urn --counts 9,9,2,2 --targets 7,2",
          join({own, position_options(), plot_options(), urn_solve_options()}), run_urn};
}

}  // namespace refait::commands
