// Gives a journal the entries of lines that come one at a time: a log's words or, after a header, rows of its
// columns.
#pragma once

#include "io/sheets/column_guard.hpp"
#include "io/taille/journal.hpp"

namespace refait {

class LineDealer {
 public:
  LineDealer(const LogStart& start, const Warn& warn)
      : reading_{CardUse::log, start.language, start.fresh, warn} {}

  // Reads the journal's own log.
  void resume(TextSource log, Journal& journal) const;

  TailleChange deal(std::u32string_view line, const Place& place, Journal& journal);

 private:
  void deal_words(std::u32string_view line, const Place& place, Journal::Draft& draft);
  void doubt(std::u32string_view line, const Place& place);

  CardReading reading_;
  std::vector<LineShape> first_lines_;
  bool warned_of_columns_ = false;
};

}  // namespace refait
