#include <string_view>

#include "io/cli/input/shoe_options.hpp"
#include "io/cli/poisson/check_report.hpp"
#include "io/cli/poisson/poisson_commands.hpp"
#include "io/cli/poisson/series_report.hpp"
#include "io/cli/solve_context.hpp"
#include "io/report/odds_report.hpp"
#include "state/format.hpp"

namespace refait::cli {
namespace {

CheckResult check_position(const Arguments& arguments, Console& console, const SolveOptions& options) {
  const Situation position = read_position(arguments, console);
  return check_result(check_engines(coup_question(position, arguments.has("--joint")), options),
                      position_text(position));
}

CheckResult check_targets(const Arguments& arguments, Console& console, const SolveOptions& options) {
  arguments.allow_only_one_of({"--targets", "--joint"});
  const Targets targets = read_targets_or_refait(arguments);
  const Urn urn = read_urn(arguments, console);
  return check_result(check_engines(hit_question(urn, targets), options), urn_question_text(urn, targets));
}

// No SolveContext here: it would open the cache.
ExitCode run_check(const Arguments& arguments, Console& console) {
  for (const char* option : {"--engine", "--cache", "--table"}) {
    if (arguments.has(option))
      console.warn(fmt::format("{} is ignored: check solves afresh by both engines", option));
  }
  const SolveOptions options{.max_memory = arguments.bytes("--max-memory").value_or(kDefaultMaxMemory),
                             .progress = console.progress("solving")};
  const CheckResult result =
      (arguments.has("--targets") ? check_targets : check_position)(arguments, console, options);
  console.print(result.report);
  return result.exit_code;
}

// So that a script can pass the same options to every command that solves.
Options solve_options_for_check() {
  Options options = solve_options();
  for (Option& option : options) {
    if (std::string_view(option.name) != "--max-memory") option.help = "Ignored: both engines solve afresh";
  }
  return options;
}

}  // namespace

Command check_command() {
  return {"check", "Solve a position by both engines, and compare exactly",
          "refait check --packs 1 --noir \"Kh 7s\"",
          join({position_options(),
                {{"--joint", "", "Compare the table of the two totals too"},
                 {"--targets", "X[,X']", "Instead: compare the chance that the rows hit these totals"}},
                solve_options_for_check()}),
          run_check};
}

}  // namespace refait::cli
