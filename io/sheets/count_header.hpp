// The header of a sheet of counts: which column holds which value, and which the shoe's name.
#pragma once

#include <optional>
#include <vector>

#include "io/sheets/sheet.hpp"

namespace refait {

struct CountHeader {
  std::vector<int> values;  // of each column; 0 if it holds no counts
  std::optional<std::size_t> label{};
  bool label_is_guessed = false;  // its heading, if any, does not say that it holds names
  std::optional<std::size_t> total{};
  std::vector<std::size_t> ignored{};

  // refait wrote the sheet. It then has no comments or totals, and may say more of a position than its
  // counts.
  bool exported = false;
  std::vector<std::size_t> beyond_counts{};

  [[nodiscard]] int highest_value() const;
};

// Nothing if the row is not meant as a header; InputError if it is, but lacks or repeats a rank. A row of
// bare numbers is a header only if they are 1, 2, 3… in some order. With `any_urn` these may stop anywhere.
std::optional<CountHeader> parse_count_header(const SheetRow& row, bool any_urn, const SheetReader& sheet);

// `name`, `shoe` or the like.
bool is_label_heading(const SheetCell& cell);

// Whether the row counts 0, 1, 2… or 2, 3, 4…, as a header would that leaves the aces and tens in doubt.
bool looks_like_shifted_header(const SheetRow& row);

}  // namespace refait
