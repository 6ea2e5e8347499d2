// The counts in one row of a sheet, once its header is known.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "io/sheets/count_header.hpp"

namespace refait {

struct CountRow {
  std::string label;
  std::vector<std::int64_t> counts;
  Place place;
};

// The apostrophe with which an export keeps a spreadsheet from running a label is taken off.
std::u32string_view without_formula_guard(std::u32string_view label);

[[noreturn]] void refuse_number_of_counts(const Place& place, std::int64_t given);

class CountRows {
 public:
  // It refers to the sheet and the header, which may be filled in until the first row is read. Without a
  // header a row has ten counts, or with `any_urn` as many as an urn may.
  CountRows(const SheetReader& sheet, const std::optional<CountHeader>& header, const SheetRow& header_row,
            bool any_urn, Warn warn)
      : sheet_(sheet), header_(header), header_row_(header_row), any_urn_(any_urn), warn_(std::move(warn)) {}

  // The row is not empty. Throws InputError or LimitError.
  CountRow read(const SheetRow& row);

 private:
  void warn_once_of_column(std::size_t column, const SheetCell& cell, const Message& words);
  void warn_of_uncounted_numbers(const SheetRow& row);
  void check_total(const SheetCell& cell, const std::vector<std::int64_t>& counts) const;
  [[nodiscard]] std::int64_t count_in(const SheetCell& cell) const;
  CountRow read_under_header(const SheetRow& row);
  [[nodiscard]] CountRow read_plain(const SheetRow& row) const;

  const SheetReader& sheet_;
  const std::optional<CountHeader>& header_;
  const SheetRow& header_row_;
  bool any_urn_;
  Warn warn_;
  std::set<std::size_t> columns_warned_of_;
};

}  // namespace refait
