// Charts in gnuplot's language.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/report/formats/chart.hpp"

namespace refait {

enum class ImageFormat { svg, png, pdf };

// A script that writes the charts to standard output, one above the other or, in a PDF, one to a page. It
// names no file.
std::string gnuplot_script(const std::vector<Chart>& charts, ImageFormat format,
                           std::optional<ImageSize> size = {});

}  // namespace refait
