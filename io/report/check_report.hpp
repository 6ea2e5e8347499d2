#pragma once

#include "io/report/report.hpp"
#include "solver/engine_check.hpp"

namespace refait {

// `heading` says what was solved.
Report check_report(const EngineCheck& check, const Text& heading);

}  // namespace refait
