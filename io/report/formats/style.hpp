// How the user asked for results to be shown.
#pragma once

#include <optional>

namespace refait {

enum class Format { text, json, csv, npy };  // the last is for a table's rows alone

inline constexpr int kMaxDigits = 100'000;

struct Style {
  Format format = Format::text;
  std::optional<int> digits{};   // decimal places, overriding each number's own default
  bool exact = false;            // fractions in text and CSV
  bool decimal_comma = false;    // in CSV, with semicolons between the cells
  bool split_fractions = false;  // in CSV, a column for the numerator and one for the denominator
};

}  // namespace refait
