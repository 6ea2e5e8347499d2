// Holds the totals and results written beside the cards against the cards themselves.
#pragma once

#include "io/sheets/row_notes.hpp"

namespace refait {

// A sheet may repeat a coup's final totals and result beside each card, so a claim waits for the coup's end.
class Claims {
 public:
  // `coup` is the one to which the row's last card went.
  void add(const RowNotes& notes, const Coup& coup);

  // Throws InputError for any claim that the coup, which will get no more cards, does not bear out.
  void settle(const Coup& coup);

 private:
  std::vector<TotalNote> totals_;
  std::vector<CallNote> calls_;
};

// The outcome of a row with no cards; nothing if it is not known. Throws InputError if its cells disagree.
std::optional<Outcome> score_of(const RowNotes& notes);

}  // namespace refait
