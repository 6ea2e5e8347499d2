// A log's entries with its repairs made. A repair comes after the card that it changes, so a taille is read
// to its end before any of it is handed on.
#pragma once

#include <exception>

#include "io/sheets/card_text.hpp"
#include "io/taille/taille_entries.hpp"

namespace refait {

class RepairedText {
 public:
  // With `on_pause`, what has come is also handed on when a pipe pauses, and cannot be repaired after that.
  // The function is then called, before the reading waits.
  RepairedText(TextSource source, const CardReading& reading, std::function<void()> on_pause);

  // Never a repair. An error in the text is thrown after the entries before it.
  std::optional<LogEntry> next();

  [[nodiscard]] bool has_heading() const { return text_.has_heading(); }

  // As TailleEntries::explain, for the entry last handed on.
  [[noreturn]] void explain(const TooManyCards& error, const Taille& start) const;

 private:
  void read_on();
  bool hold(LogEntry&& entry);

  CardText text_;
  Language language_;
  std::function<void()> on_pause_;
  bool paused_ = false;
  TailleEntries taille_;
  std::size_t handed_on_ = 0;
  std::optional<LogEntry> after_;  // what ended the reading: a shuffle, a score, or an entry past the limit
  std::exception_ptr error_;
  bool ended_ = false;
};

}  // namespace refait
