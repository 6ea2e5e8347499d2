#pragma once

#include "io/cli/command.hpp"
#include "solver/engine_check.hpp"

namespace refait::cli {

struct CheckResult {
  Report report;
  ExitCode exit_code;
};

// `heading` says what was solved.
CheckResult check_result(const EngineCheck& check, const Text& heading);

}  // namespace refait::cli
