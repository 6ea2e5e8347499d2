#include "io/commands/log_options.hpp"
#include "io/commands/rule_options.hpp"
#include "io/commands/shoe_options.hpp"
#include "io/commands/solve_options.hpp"
#include "io/notation/count_text.hpp"
#include "io/report/reports.hpp"
#include "io/report/simulation_report.hpp"
#include "io/store/file_draft.hpp"
#include "solver/counting/tags.hpp"
#include "state/error.hpp"

namespace refait::commands {
namespace {

// The largest whole number that every reader of JSON keeps exactly.
constexpr std::int64_t kMaxSeed = (std::int64_t{1} << 53) - 1;

ExitCode run_removal(const Arguments& arguments, FrontEnd& front_end) {
  const House house = read_house(arguments);
  const PositionText text = read_position_under_rules(arguments, front_end, house);
  const Situation position = read_position(text);
  const auto plot = read_plot(arguments);
  const SolveContext context(arguments, front_end);
  const Solved<Removal> removal = solve_removal(position, house.rules, context.options());
  if (plot) plot->draw(removal_charts(position, removal, text.language));
  front_end.print(removal_report(position, removal, text.language));
  return ExitCode::done;
}

Options simulation_options() {
  return {
      {"--tailles", "N", "How many tailles to shuffle and deal (default 100)"},
      {"--seed", "S", "Chooses the shuffles; one seed always gives one result (default 1)"},
      {"--packs", "N", "Packs in the shoe (default 6)"},
      {"--burn", "N", "Cards that are never seen and never dealt"},
      {"--cut", "N", "Begin a coup only while more than N cards are left, the burn included"},
      {"--last", "N", "Study only coups begun with at most N cards left, the burn included"},
      {"--bands", "N1,N2,...", "Group the coups by cards left: up to N1, up to N2, and so on"},
      {"--count", "TAGS",
       "A point count: ten tags, ace first; ten black and ten red; A=-1,10r=2; or removal"},
      {"--level", "N", "Round the count derived from removal to whole tags of at most this size, 1 to 5"},
      {"--bet", "NAME",
       "The bet counted for, such as named_tie_31 (default: the first side bet, or couleur)"},
      {"--ramp", "RAMP", "Stakes by true count: 2:1,4:5 stakes 1 from 2 and 5 from 4"},
      {"--bankroll", "N", "Give the risk of ever losing this much"},
      {"--records", "FILE", "Write a row of CSV for each coup studied"},
      {"--no-solve", "", "Only deal, which is far quicker, and give what the bets happened to win"},
      {"--threads", "N", "Threads to use (default: all cores)"},
  };
}

constexpr OutputKind kRecordsKind{
    "records", "a simulation's records",
    [](std::string_view start, std::string_view) { return starts_like_records(start); }};

std::optional<PointCount> read_point_count(const Arguments& arguments) {
  arguments.allow_only_with("--count", {"--level", "--bet", "--ramp", "--bankroll"});
  const auto tags = arguments.text("--count");
  if (!tags) return std::nullopt;
  PointCount count{.bet = arguments.text("--bet").value_or(""),
                   .level = static_cast<int>(arguments.integer("--level", 1, kMaxCountLevel).value_or(0)),
                   .bankroll = arguments.fraction("--bankroll")};
  if (arguments.text("--bet") == "") throw InputError("--bet: the name is empty");
  count.tags = parse_tags("--count", *tags);
  if (const auto ramp = arguments.text("--ramp")) count.ramp = parse_ramp("--ramp", *ramp);
  return count;
}

SimulationPlan read_simulation_plan(const Arguments& arguments) {
  const HouseSettings settings = read_settings(arguments, read_file_name(arguments, "--rules"));
  const House house = settings.house();
  if (const auto packs = arguments.text("--packs"); packs ? names_endless_packs(*packs) : !house.packs) {
    refuse_at({packs ? "--packs" : settings.place_of("packs")},
              "'inf' gives a taille without end and nothing to count; give a number");
  }
  SimulationPlan plan;
  plan.tailles = arguments.integer("--tailles", 1, kMaxSimulatedTailles).value_or(plan.tailles);
  plan.seed = arguments.integer("--seed", 0, kMaxSeed).value_or(plan.seed);
  plan.packs = arguments.integer("--packs", 1, kMaxSimulatedPacks).value_or(house.packs.value_or(0));
  plan.burn = arguments.integer("--burn", 0, kMaxCards).value_or(house.burn);
  if (!arguments.has("--packs"))
    blame_place({settings.place_of("packs")}, [&] { check_simulated_shoe(plan.packs, 0); });
  if (!arguments.has("--burn"))
    blame_place({settings.place_of("burn")}, [&] { check_simulated_shoe(plan.packs, plan.burn); });
  plan.cut = arguments.integer("--cut", 0, kMaxCards).value_or(plan.cut);
  plan.last = arguments.integer("--last", 1, kMaxCards);
  plan.band_tops = arguments.integers("--bands", 1, kMaxCards);
  plan.threads = static_cast<int>(arguments.integer("--threads", 1, kMaxSimulationThreads).value_or(0));
  plan.rules = house.rules;
  plan.count = read_point_count(arguments);
  plan.solve = !arguments.has("--no-solve");
  return plan;
}

ExitCode run_simulate(const Arguments& arguments, FrontEnd& front_end) {
  const SimulationPlan plan = read_simulation_plan(arguments);
  const auto plot = read_plot(arguments);
  if (arguments.has("--cache"))
    front_end.warn("simulate does not use --cache: shuffled shoes seldom come back");
  const SolveContext context(arguments, front_end);
  SolveOptions options = context.options();
  options.progress = [&front_end, draw = front_end.progress("dealing")](double share) {
    if (front_end.interrupted()) throw Cancelled();
    draw(share);
  };
  front_end.hold_interrupts(true);
  std::optional<FileDraft> records;
  UseStudied record;
  if (const auto path = read_file_name(arguments, "--records")) {
    check_output(*path, kRecordsKind);
    records.emplace(*path, kRecordsKind);
    record =
        record_writer(plan, front_end.style(), [&records](std::string_view line) { records->append(line); });
  }
  const SimulationRun run = run_simulation(plan, options, IfCancelled::keep_finished, record);
  if (records) records->replace_output();
  front_end.hold_interrupts(false);
  if (const auto doubt = doubt_about_ramp(plan, run.figures)) front_end.warn(*doubt);
  if (plot) plot->draw(simulation_charts(plan, run));
  front_end.print(simulation_report(plan, run, front_end.style()));
  if (run.tailles < plan.tailles) throw Cancelled();
  return ExitCode::done;
}

}  // namespace

Command removal_command() {
  return {"removal", "The exact effect on each bet of taking out one card",
          "refait removal --seen \"Kh 7s 2d\"",
          join({position_options(), rule_options(), plot_options(), solve_options()}), run_removal};
}

Command simulate_command() {
  return {"simulate", "Deal seeded tailles and measure what counting cards gains",
          "refait simulate --tailles 200 --seed 1 --last 20",
          join({simulation_options(), rule_options(), plot_options(), solve_options()}), run_simulate};
}

}  // namespace refait::commands
