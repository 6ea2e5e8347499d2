#pragma once

#include <string>
#include <vector>

#include "io/cli/console.hpp"
#include "io/commands/common_options.hpp"

namespace refait::cli {

// In the order of --help.
std::vector<Command> all_commands();

struct Invocation {
  const Command* command = nullptr;  // null if the user asked only for `reply`
  Arguments arguments{};
  std::string reply{};  // the help or the version
};

// Throws InputError.
Invocation parse_command_line(const std::vector<Command>& commands, int argc, const char* const* argv);

}  // namespace refait::cli
