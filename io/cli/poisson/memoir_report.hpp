#pragma once

#include <vector>

#include "io/report/report.hpp"
#include "solver/memoir/memoir.hpp"

namespace refait::cli {

Report memoir_report(const std::vector<Figure>& figures);

}  // namespace refait::cli
