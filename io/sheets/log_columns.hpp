// The header of cards kept in columns: what each column holds.
#pragma once

#include <optional>
#include <vector>

#include "io/sheets/column_names.hpp"

namespace refait {

struct LogColumns {
  std::vector<LogColumn> columns;
  char32_t delimiter = U',';

  [[nodiscard]] bool has(LogColumn::Role role) const;
  [[nodiscard]] bool has(LogColumn::Role role, Row row) const;
  [[nodiscard]] bool has_rows_apart() const { return has(LogColumn::Role::cards, Row::noir); }
  [[nodiscard]] bool is_score_card() const { return !has(LogColumn::Role::cards); }
  [[nodiscard]] bool is_exported() const { return has(LogColumn::Role::shoe_burn); }
};

// Nothing unless the row names cards, totals or results.
std::optional<LogColumns> parse_log_columns(const SheetRow& row, char32_t delimiter);

// A header on two lines, as in `Noir,,Rouge,` above `cards,total,cards,total`.
SheetRow join_headings(const SheetRow& upper, SheetRow lower);

// Decides what the headings leave open, by the first row under them. Warns of the columns that will be
// ignored, and throws InputError for any that cannot be.
void settle_log_columns(LogColumns& header, const SheetRow& first_row, const CardReading& reading,
                        const std::string& source);

}  // namespace refait
