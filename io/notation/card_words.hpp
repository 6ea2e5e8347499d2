// One word of card notation, in English, French or Italian.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/values.hpp"
#include "state/coup.hpp"

namespace refait {

// "en", "fr" or "it".
std::string_view name(Language language);
inline constexpr const char* kLanguageCodes = "en|fr|it";

struct CardCopies {
  Card card;
  std::int64_t copies = 1;

  bool operator==(const CardCopies&) const = default;
};

// `Kh`, `7r`, `10♠`, `?`, `7*3` or `AsKd10h`. All of the word must be cards: otherwise an InputError gives
// the cause and the remedy, for the caller to put the word and its place in front.
std::vector<CardCopies> parse_card_word(std::u32string_view word, Language language);

// The same, but empty if the word is not cards.
std::vector<CardCopies> cards_or_nothing(std::u32string_view word, Language language);

// Of `noir`, `black` or `N`, in lower case and in any of the languages.
std::optional<Row> parse_row_name(std::string_view word);

// A word that parse_card_word reads back as this card.
std::string card_word(const Card& card, Language language);

}  // namespace refait
