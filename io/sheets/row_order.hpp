// Follows the names of tailles and the numbers of coups down a sheet.
#pragma once

#include "io/sheets/row_notes.hpp"

namespace refait {

class RowOrder {
 public:
  enum class Step { unnumbered, same_coup, next_coup, next_taille };
  enum class Sheet { log, list, score_card };

  // Without a column of coups, it follows one that merely numbers the rows.
  RowOrder(Sheet sheet, bool numbers_coups, Warn warn)
      : sheet_(sheet), reads_coups_(numbers_coups), numbers_coups_(numbers_coups), warn_(std::move(warn)) {}

  // An empty cell stands for the one above it, as when cells are merged.
  bool names_new_taille(const RowNotes& notes);

  // Throws InputError if the rows are out of order. `coup_size` is that of the latest coup.
  Step follow_number(const RowNotes& notes, std::int64_t coup_size);

  // A column of coups that steps with every card only numbers the rows.
  void number_rows_instead() { numbers_coups_ = false; }

  void start_taille() { taille_is_new_ = true; }

 private:
  bool starts_again(const Token& cell, std::int64_t number, std::int64_t before, bool within_coup);
  void warn_once(bool& warned, const Place& place, const Message& words) const;

  Sheet sheet_;
  bool reads_coups_;
  bool numbers_coups_;
  Warn warn_;
  std::vector<std::u32string> taille_name_;
  std::optional<Token> number_;
  std::int64_t rows_in_taille_ = 0;
  bool taille_is_new_ = true;
  bool warned_of_taille_ = false;
  bool warned_of_fall_ = false;
  bool warned_of_gap_ = false;
};

}  // namespace refait
