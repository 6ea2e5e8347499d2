// The words of a log, or of a line typed to `track`: cards, `/`, `burn N` and `shuffle`.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "io/notation/card_words.hpp"
#include "io/notation/tokens.hpp"

namespace refait {

// Of a seen card in a log, as in `7*3`.
inline constexpr std::int64_t kMaxLoggedCopies = 1000;

struct LogEntry {
  enum class Kind { card, row_end, burn, shuffle, comment };

  Kind kind;
  Token word;
  Card card{};
  std::int64_t copies = 1;  // burned or unseen; a seen card that is repeated comes as several entries
};

class LogEntryReader {
 public:
  LogEntryReader(TextSource source, Language language);

  std::optional<LogEntry> next();

 private:
  LogEntry read_burn(Token word);
  void read_cards(Token word);

  TokenReader words_;
  Language language_;
  Token word_;
  std::vector<CardCopies> cards_;  // of word_
  std::size_t next_card_ = 0;
};

}  // namespace refait
