#pragma once

#include <vector>

#include "io/report/report.hpp"
#include "solver/memoir/memoir.hpp"

namespace refait {

Report memoir_report(const std::vector<Figure>& figures);

}  // namespace refait
