// The header of cards kept in columns: what each column holds.
#pragma once

#include "io/sheets/column_names.hpp"
#include "io/sheets/header.hpp"

namespace refait {

class LogColumns {
 public:
  using Role = SheetColumn::Role;
  LogColumns(const SheetRow& row, char32_t its_delimiter, std::string name);

  // Decides what the headings leave open, by the first row under them. Warns of the columns that will be
  // ignored, and throws InputError for any that cannot be.
  void settle(const SheetRow& first_row, const CardReading& reading);

  [[nodiscard]] const SheetColumn* first_of(Role role) const;  // past the last if there is none
  [[nodiscard]] bool has(Role role) const { return first_of(role) != columns.data() + columns.size(); }
  [[nodiscard]] bool has(Role role, std::optional<Row> row) const;
  [[nodiscard]] bool has_rows_apart() const { return has(cards, Row::noir); }
  [[nodiscard]] bool lists_cards() const { return has(cards, {}) || has(rank); }
  [[nodiscard]] bool is_score_card() const { return !has(cards); }
  [[nodiscard]] bool is_exported() const { return has(shoe_burn); }

  std::vector<SheetColumn> columns;
  char32_t delimiter;
  std::string source;

 private:
  using enum SheetColumn::Role;
  [[nodiscard]] Message of_column(const SheetColumn& column, const Message& cause) const;
  [[noreturn]] void refuse(const SheetColumn& one, const Message& why) const {
    throw InputError(of_column(one, why));
  }
  void tell_cards_from_scores(const SheetRow& first_row);
  void choose_cards(CardUse use);
  void give_totals_their_rows();
  void check(SheetColumn& column, const Warn& warn);
};

// Its header names cards, totals or results.
SheetKind sheet_of_cards(Language language);

}  // namespace refait
