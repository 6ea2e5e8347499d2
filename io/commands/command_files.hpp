// The files that a command line names, found from the command's options so that none can be forgotten.
#pragma once

#include "io/commands/command.hpp"

namespace refait::commands {

// What is done with a file that the option names.
FileAccess access_of(const Option& option);

std::vector<FileUse> files_of(const Command& command, const Arguments& arguments);

}  // namespace refait::commands
