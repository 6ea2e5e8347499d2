#pragma once

#include <string>
#include <vector>

#include "io/requests/stored/catalogue.hpp"

namespace refait::cli {

struct Invocation {
  const requests::Command* command = nullptr;                      // null if the user asked only for `reply`
  std::vector<std::pair<std::string_view, std::string>> values{};  // by the names of their fields
  std::string reply{};                                             // the help or the version
};

// Throws InputError.
Invocation parse_command_line(int argc, const char* const* argv);

}  // namespace refait::cli
