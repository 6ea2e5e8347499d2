// Records gathered into a column of doubles for each of their numbers.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "io/report/formats/value.hpp"

namespace refait::python {

// It is nested as the records are. A row that lacks a number has NaN, and text is left out.
struct Columns {
  std::vector<double> numbers{};  // the last rows may be missing
  bool has_numbers = false;
  std::vector<Columns> parts{};
  std::vector<std::string> names{};  // of the parts; none if they are a list

  // The rows must come in order. Returns how many doubles it added.
  std::size_t add(const Value& record, std::size_t row);
};

}  // namespace refait::python
