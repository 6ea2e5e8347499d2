// The columns of a sheet of counts, and the shoe in each of its rows.
#pragma once

#include <string>
#include <vector>

#include "io/sheets/column_names.hpp"
#include "io/sheets/header.hpp"

namespace refait {

struct CountRow {
  std::string label;
  std::vector<std::int64_t> counts;
  Place place;
};

struct CountReading {
  bool any_urn = false;                // of 1 to kMaxUrnValue values, instead of ten
  std::optional<std::int64_t> burn{};  // in force, if the counts are to be the whole position
  Warn warn = [](const Message&) {};
};

bool is_exported_counts(const SheetRow& header);

// Even if it lacks or repeats a rank. A row of bare numbers is a header only if they are 1, 2, 3… in some
// order, which for an urn may stop anywhere.
bool heads_counts(const SheetRow& row, bool any_urn = false);

// Throws InputError if this title or label says that the cards are gone.
void check_counts_are_left(const Token& title);

// Throws InputError for what may have been meant as the header above this row, or be one itself.
void check_no_header_is_missed(const std::vector<Token>& titles, const SheetRow& row, bool more_rows,
                               const SheetReader& sheet);

[[noreturn]] void refuse_number_of_counts(const Place& place, std::int64_t given);

class CountColumns {
 public:
  // The header may be empty. Columns that have a key are left to the caller. The sheet must outlive this.
  CountColumns(const SheetRow& header, const SheetReader& sheet, CountReading reading,
               const std::vector<std::string>& keys = {});

  // Whether it repeats the header or sums up other rows.
  [[nodiscard]] bool passes_over(const SheetRow& row) const;

  [[nodiscard]] bool has_counts(const SheetRow& row) const;
  [[nodiscard]] std::string label_of(const SheetRow& row) const;

  // The row is not empty. Throws InputError or LimitError.
  [[nodiscard]] CountRow read(const SheetRow& row) const;

 private:
  void choose_label();
  [[nodiscard]] bool repeats_header(const SheetRow& row) const;
  void check_other_cell(std::size_t index, const SheetCell& cell, const CountRow& read) const;
  [[nodiscard]] std::int64_t count_in(const SheetCell& cell) const;
  [[nodiscard]] CountRow read_under_header(const SheetRow& row) const;
  [[nodiscard]] CountRow read_plain(const SheetRow& row) const;

  const SheetReader& sheet_;
  CountReading reading_;
  std::vector<SheetColumn> columns_;  // with a value if they hold counts
  std::vector<std::size_t> others_;   // which hold none, and are not the caller's
  std::optional<std::size_t> label_;
  int values_ = kValues;
  bool names_courts_ = false;
  bool beside_keys_ = false;  // so that any figure may be under a misspelt one
  bool exported_ = false;     // refait wrote the sheet, which then has no totals
};

}  // namespace refait
