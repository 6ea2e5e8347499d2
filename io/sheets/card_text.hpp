// The entries of a log or a list of cards, whether it is plain or in columns. All cards are read through
// here.
#pragma once

#include <deque>

#include "io/sheets/column_guard.hpp"
#include "io/sheets/sheet_dealer.hpp"
#include "io/taille/first_line.hpp"

namespace refait {

// Throws InputError if a taille starts with the very burn that the house has already made.
void check_first_burn(const LogEntry& entry, const CardReading& reading);

// The page keeps each card that it refused, and each one behind that, in a comment that starts so.
inline constexpr std::u32string_view kWaiting = U"# waiting: ";
Message waiting_left_out();

// Once for each run of such comments. `in_run` carries that from one comment to the next.
void warn_of_waiting(const Token& comment, bool& in_run, const Warn& warn);

// Throws InputError if it hides cards or is a spreadsheet's error, or as heed_first_line does. True for a
// log's first line. The comments of a log that was `kept` are as a person typed them.
bool heed_comment(const Token& comment, const CardReading& reading, FirstLineAt where, bool kept);

class CardText {
 public:
  CardText(TextSource source, CardReading reading);
  CardText(const CardText&) = delete;
  CardText& operator=(const CardText&) = delete;

  // Never a comment, but it may be a repair. The scores of a score card come instead of events.
  std::optional<LogEntry> next();

  [[nodiscard]] bool in_columns() const { return dealer_.has_value(); }

  // Whether it is between lines, and the next is slow to come.
  bool pauses();

  // Whether it has had the first line that a tracker writes.
  [[nodiscard]] bool has_heading() const { return has_heading_; }

 private:
  void pass_titles(std::vector<Token> titles);
  void heed(const Token& comment);
  bool go_to_next_line();
  std::optional<LogEntry> next_plain();
  std::optional<LogEntry> next_in_columns();

  SheetReader sheet_;
  TextSource& source_ = sheet_.source();
  CardReading reading_;
  std::optional<ColumnGuard> guard_;
  bool has_heading_ = false;
  bool after_waiting_ = false;
  FirstLineAt where_ = FirstLineAt::between;

  std::u32string line_;
  std::optional<LineEntries> entries_;  // of line_

  std::optional<SheetDealer> dealer_;
  bool sheet_ended_ = false;
  Taille checked_;
  std::deque<LogEntry> waiting_;
};

// Throws InputError: a score card cannot stand for its cards.
[[noreturn]] void refuse_score_card(const Place& place);

// Hands over each card of a list in order, with its number of copies (`7*3`). An InputError or LimitError
// from `use` gains the card's word and place, so a caller refuses a card by throwing the cause alone.
void for_each_card(TextSource source, const CardReading& reading,
                   const std::function<void(const Card&, std::int64_t copies)>& use);

}  // namespace refait
