// Commands are plain data, from which come the parser, --help, the manual page, shell completion and Python's
// functions.
#pragma once

#include <initializer_list>
#include <vector>

#include "io/commands/arguments.hpp"
#include "io/commands/front_end.hpp"
#include "io/store/file_uses.hpp"
#include "solver/engine_check.hpp"

namespace refait::commands {

// What a command does with the file that an operand, or an option whose value is FILE, names.
struct FileRole {
  std::optional<FileAccess>
      access{};                // unless stated, a log (--log or FILE) is read and any other is written
  const char* noun = nullptr;  // in messages, instead of the option's name
  const char* unless = "";     // the flag that leaves the file unused
  bool used = true;
  bool or_folder = false;  // it may name a folder of tables
};

struct Option {
  // "--packs" for an option. "FILE" for a required operand, "FILE..." for one or more, "[FILE...]" for any,
  // and "[FILE]" for one that is standard input unless it is given.
  const char* name;
  const char* value;  // "N", "FILE", "text|json|csv"; empty for a flag or an operand
  const char* help;
  FileRole file{};
  bool repeats = false;  // an option that may be given more than once
};

// Its name in Arguments.
inline std::string argument_name(const Option& option) {
  std::string_view name = option.name;
  name.remove_prefix(name.starts_with('[') ? 1 : name.find(',') + 1);
  return std::string(name.substr(0, name.find_first_of(".]")));
}

using Options = std::vector<Option>;

inline Options join(std::initializer_list<Options> groups) {
  Options options;
  for (const Options& group : groups) options.insert(options.end(), group.begin(), group.end());
  return options;
}

enum class ExitCode { done = 0, disagreement = 1, bad_input = 2, past_limit = 3, bad_file = 4 };

ExitCode exit_code_of(const EngineCheck& check);

struct Command {
  const char* name;
  const char* summary;
  const char* example;  // a whole command line, which the tests run in an empty folder
  Options options{};    // besides the common ones
  ExitCode (*run)(const Arguments&, FrontEnd&) = nullptr;
  std::vector<Command> subcommands{};  // instead of options and run
  bool reads_standard_input = false;   // even when no argument is -
};

Command odds_command();
Command batch_command();
Command prison_command();
Command compare_command();
Command urn_command();
Command track_command();
Command replay_command();
Command removal_command();
Command simulate_command();
Command series_command();
Command memoir_command();
Command audit_command();
Command check_command();
Command table_command();
Command cache_command();

// In the order of --help.
inline std::vector<Command> game_commands() {
  return {odds_command(),   batch_command(),  prison_command(),  compare_command(),  urn_command(),
          track_command(),  replay_command(), removal_command(), simulate_command(), series_command(),
          memoir_command(), audit_command(),  check_command(),   table_command(),    cache_command()};
}

Command poker_command();
Command classic_command();

}  // namespace refait::commands
