// `refait track` and `refait replay`.
#include "io/commands/rule_options.hpp"
#include "io/commands/shoe_options.hpp"
#include "io/commands/solve_options.hpp"
#include "io/commands/track_session.hpp"
#include "io/report/replay_report.hpp"
#include "state/format.hpp"

namespace refait::commands {
namespace {

void keep_standard_input_for_cards(const Arguments& arguments) {
  for (const char* option : {"--seen", "--counts", "--remaining", "--rules"}) {
    const auto value = arguments.text(option);
    if (value != "@-" && value != "-") continue;
    throw InputError(fmt::format("{}: track reads the cards dealt from standard input; give a file", option));
  }
}

ExitCode run_track(const Arguments& arguments, FrontEnd& front_end) {
  keep_standard_input_for_cards(arguments);
  front_end.follow(std::make_unique<TrackSession>(arguments, front_end));
  return ExitCode::done;
}

// One replay has one set of rules, so they are the first log's. That log may be a pipe, and so stays open.
Rules rules_of_logs(const LogOptions& options, PositionText& text) {
  if (text.logs.empty()) return options.rules();
  const auto first = std::make_shared<TextSource>(text.logs.front()());
  Rules rules = options.rules(LogHeading::of(*first));
  text.logs.front() = [first] { return std::move(*first); };
  options.warn_of_other_rules(std::span(text.logs).subspan(1), rules, text.warn);
  return rules;
}

ExitCode run_replay(const Arguments& arguments, FrontEnd& front_end) {
  const LogOptions options(arguments);
  const auto plot = read_plot(arguments);
  const SolveContext context(arguments, front_end);
  PositionText text = read_position_options(arguments, front_end, options.house());
  const Shoe fresh = read_fresh_shoe(text);
  const Rules rules = rules_of_logs(options, text);
  LogReader logs(text.logs, fresh, text.language, text.warn);
  logs.follow_as_kept(options.given());
  ReplayCharts charts;
  report_replay(logs, rules, context.options(), front_end.style(), front_end.output(),
                plot ? &charts : nullptr);
  if (plot) plot->draw(charts.charts(text.warn));
  return ExitCode::done;
}

}  // namespace

Command track_command() {
  Command track{
      "track",
      "Follow a taille card by card, with the odds after each line typed",
      "echo 'Kh 9s 7d 8c Qs' | refait track --log tonight.log",
      join({{{"--log",
              "FILE",
              "Keep each accepted line in this file, and resume from it",
              {FileAccess::written}},
             {"--brief", "", "Answer each line with one line of text"}},
            fresh_shoe_options(),
            rule_options(),
            solve_options()}),
      run_track,
  };
  track.reads_standard_input = true;
  return track;
}

Command replay_command() {
  return {
      "replay",
      "Cut logs into coups, with the exact odds before each and expected against observed",
      "echo 'Kh 9s 7d 8c / Qs Jh 5c 6d / 4s Th 9h 9c / Ks Kd 3h 9d' | refait replay -",
      join({{{"FILE...", "", "Logs of cards in dealing order; - is standard input"}},
            fresh_shoe_options(),
            rule_options(),
            plot_options(),
            solve_options()}),
      run_replay,
  };
}

}  // namespace refait::commands
