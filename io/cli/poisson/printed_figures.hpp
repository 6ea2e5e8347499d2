#pragma once

#include <vector>

#include "solver/memoir/memoir.hpp"

namespace refait::cli {

// The figures of data/printed-figures.txt, which is compiled in.
std::vector<PrintedFigure> printed_figures();

}  // namespace refait::cli
