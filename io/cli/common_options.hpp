// The options that every command takes.
#pragma once

#include "io/cli/command.hpp"
#include "io/notation/encoding.hpp"

namespace refait::cli {

Options common_options();

// A command's own options, then the common ones that it does not declare in its own way.
Options all_options(const Command& command);
Encoding read_encoding(const Arguments& arguments);
void configure_console(Console& console, const Command& command, const Arguments& arguments);

}  // namespace refait::cli
