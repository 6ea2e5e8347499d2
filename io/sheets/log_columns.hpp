// The header of cards kept in columns: what each column holds.
#pragma once

#include "io/sheets/column_names.hpp"
#include "io/sheets/header.hpp"

namespace refait {

struct LogColumns {
  LogColumns(const SheetRow& row, char32_t its_delimiter);

  // Decides what the headings leave open, by the first row under them. Warns of the columns that will be
  // ignored, and throws InputError for any that cannot be.
  void settle(const SheetRow& first_row, const CardReading& reading, const std::string& source);

  [[nodiscard]] bool has(SheetColumn::Role role) const;
  [[nodiscard]] bool has(SheetColumn::Role role, std::optional<Row> row) const;
  [[nodiscard]] bool has_rows_apart() const { return has(SheetColumn::Role::cards, Row::noir); }
  [[nodiscard]] bool is_score_card() const { return !has(SheetColumn::Role::cards); }
  [[nodiscard]] bool is_exported() const { return has(SheetColumn::Role::shoe_burn); }
  [[nodiscard]] bool lists_cards() const {
    return has(SheetColumn::Role::cards, {}) || has(SheetColumn::Role::rank);
  }

  std::vector<SheetColumn> columns;
  char32_t delimiter;
};

// Its header names cards, totals or results.
SheetKind sheet_of_cards(Language language);

}  // namespace refait
