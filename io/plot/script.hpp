// Charts in gnuplot's language.
#pragma once

#include <string>
#include <vector>

#include "io/report/chart.hpp"

namespace refait {

enum class ImageFormat { svg, png };

// A script that writes the charts, one above the other, to standard output. It names no file.
std::string gnuplot_script(const std::vector<Chart>& charts, ImageFormat format);

}  // namespace refait
