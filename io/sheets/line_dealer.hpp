// Gives a journal the entries of lines that come one at a time: a log's words or, after a header, rows of its
// columns.
#pragma once

#include "io/sheets/column_guard.hpp"
#include "io/taille/journal.hpp"

namespace refait {

class LineDealer {
 public:
  // With `kept`, the lines are those of a log whose first line supplied the house.
  LineDealer(CardReading reading, bool kept)
      : reading_(std::move(reading)), guard_(reading_.language), kept_(kept) {}

  // Reads the journal's own log.
  void resume(TextSource log, Journal& journal) const;

  TailleChange deal(std::u32string_view line, const Place& place, Journal& journal);

  // Whether a header or a heading has come.
  [[nodiscard]] bool is_past_titles() const { return past_titles_; }

 private:
  bool takes_header(std::u32string_view line, const Place& place, Journal& journal);
  void deal_words(std::u32string_view line, const Place& place, const Journal& journal,
                  Journal::Draft& draft);

  CardReading reading_;
  std::optional<ColumnGuard> guard_;
  bool kept_;
  bool past_titles_ = false;
  bool after_waiting_ = false;
};

}  // namespace refait
