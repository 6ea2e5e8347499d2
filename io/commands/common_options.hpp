// The options that every command takes.
#pragma once

#include "io/commands/command.hpp"
#include "io/notation/log_reader.hpp"

namespace refait::commands {

Options common_options();

// A command's own options, then the common ones that it does not declare in its own way.
Options all_options(const Command& command);
Encoding read_encoding(const Arguments& arguments);
Style read_style(const Command& command, const Arguments& arguments);

// For a file of text, or the text attached under its name.
OpenText text_opener(const Arguments& arguments, const std::string& path);

}  // namespace refait::commands
