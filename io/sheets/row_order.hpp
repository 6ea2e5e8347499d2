// Follows the names of tailles, the numbers of coups, the clock and the remarks down a sheet. Where they
// leave a doubt about which cards came from one shoe, it throws InputError.
#pragma once

#include <deque>

#include "io/sheets/row_notes.hpp"

namespace refait {

class RowOrder {
 public:
  enum class Step { unnumbered, same_coup, next_coup, next_taille };

  // Before the first row. Without a column of coups, it follows one that merely numbers the rows.
  void settle(const LogColumns& header, bool dealt);

  // By its name or its mark. An empty cell stands for the one above it, as when cells are merged.
  bool starts_taille(const RowNotes& notes, bool in_coup);

  // For each row that has cards or a score. After a `next_taille` has been marked, it is asked again.
  Step follow(const RowNotes& notes, const Coup& latest, bool in_coup);

  // For a row with neither.
  void pass(const RowNotes& notes);

  // Of each shuffle, and each burn that has a row to itself.
  void mark(Event::Kind kind);

  // A remark on a shuffle or a burn needs its mark by the next row, or by this call.
  void check_remark(bool at_end = false);

 private:
  enum class Sheet { log, list, score_card };

  Step follow_number(const RowNotes& notes, const Coup& latest, bool in_coup);
  void follow_clock(const RowNotes& notes);
  void heed_remark(const RowNotes& notes);

  Sheet sheet_ = Sheet::log;
  bool numbers_coups_ = false;
  bool index_may_count_ = false;
  bool one_above_ = false;  // as a mark
  std::vector<std::u32string> names_;
  std::deque<std::pair<std::size_t, std::int64_t>> tailles_;  // the latest: a hash of the name, and the day
  bool name_left_out_ = false;                                // at the start of a coup
  std::optional<Token> number_;
  std::int64_t numbers_left_out_ = 0;
  std::int64_t rows_in_taille_ = 0;
  bool burned_ = false;  // since the last row
  Moment moment_;
  int midnights_ = 0;
  std::optional<RemarkNote> remark_;
};

}  // namespace refait
