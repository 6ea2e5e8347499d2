#include "io/taille/log_entries.hpp"

#include <utility>

#include "io/notation/numbers.hpp"
#include "io/notation/unicode.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait {

LogEntryReader::LogEntryReader(TextSource source, Language language)
    : words_(std::move(source), language), language_(language) {}

LogEntry LogEntryReader::read_burn(Token word) {
  const auto number = words_.next_in_line();
  if (!number || number->is_comment()) refuse_at(word.place, "'burn' needs a number of cards, as in burn 5");
  word.text += U' ' + number->text;
  std::int64_t cards = 0;
  blame_token(word.place, word.text, [&] { cards = parse_copies(fold_token(number->text)); });
  return {LogEntry::Kind::burn, std::move(word), {}, cards};
}

std::optional<LogEntry> LogEntryReader::next() {
  while (next_card_ == cards_.size()) {
    auto word = words_.next();
    if (!word) return std::nullopt;
    if (word->is_comment()) return LogEntry{LogEntry::Kind::comment, std::move(*word)};
    const std::u32string folded = fold_token(word->text);
    if (folded == U"/") return LogEntry{LogEntry::Kind::row_end, std::move(*word)};
    if (folded == U"shuffle") return LogEntry{LogEntry::Kind::shuffle, std::move(*word)};
    if (folded == U"burn") return read_burn(std::move(*word));
    read_cards(std::move(*word));
  }
  auto& [card, copies] = cards_[next_card_];
  LogEntry entry{LogEntry::Kind::card, word_, card, card.unseen() ? copies : 1};
  copies -= entry.copies;
  if (copies == 0) ++next_card_;
  return entry;
}

void LogEntryReader::read_cards(Token word) {
  blame_token(word.place, word.text, [&] {
    cards_ = parse_card_word(word.text, language_);
    next_card_ = cards_[0].copies == 0 ? 1 : 0;
    if (!cards_[0].card.unseen() && cards_[0].copies > kMaxLoggedCopies) {
      throw LimitError(fmt::format("past the limit of {} repeats in a log", kMaxLoggedCopies));
    }
  });
  word_ = std::move(word);
  // Every card of a run takes a copy of the word, which only messages use.
  if (word_.text.size() > kLongestQuote) word_.text.resize(kLongestQuote + 1);
}

}  // namespace refait
