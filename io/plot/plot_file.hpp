// A picture on disk, drawn by gnuplot. gnuplot runs without a shell and is never told the path.
#pragma once

#include <string>
#include <vector>

#include "io/plot/script.hpp"
#include "io/report/formats/chart.hpp"

namespace refait {

class PlotFile {
 public:
  // Checks all that can be checked before the work, and leaves nothing on disk. Throws InputError unless
  // the path ends in .svg, .png or .pdf, and FileError if it cannot be written, if it holds something other
  // than a picture, or if gnuplot does not run.
  explicit PlotFile(std::string path, std::optional<ImageSize> size = {});

  // Replaces the file in one step; after a FileError it is as it was.
  void draw(const std::vector<Chart>& charts) const;

 private:
  [[nodiscard]] std::string run_gnuplot(const std::vector<Chart>& charts) const;

  std::string path_;
  ImageFormat format_;
  std::optional<ImageSize> size_;
};

}  // namespace refait
