#include "io/notation/card_words.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "io/text/numbers.hpp"
#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"
#include "state/error.hpp"
#include "state/format.hpp"
#include "state/remedies.hpp"

namespace refait {
namespace {

using Letters = std::u32string_view;

// Lower case, with `|` between spellings. The last is the one written.
struct Notation {
  const char* code;
  const char* name;
  std::array<Letters, 5> ranks;    // ace, ten, jack, queen, king
  std::array<Letters, 4> suits;    // in the order of Suit
  std::array<Letters, 2> colours;  // black, red
  const char* rank_help;
  const char* suit_help;
};

// A French T is trèfle alone, so that `7 T` is refused rather than read as a seven and a ten.
constexpr std::array<Notation, 3> kNotations{{
    {"en",
     "English",
     {U"a", U"t|10", U"j", U"q", U"k"},
     {U"s", U"h", U"d", U"c"},
     {U"b", U"r"},
     "A, 2 to 10, T, J, Q or K",
     "a suit (s, h, d, c) or a colour (r, b)"},
    {"fr",
     "French",
     {U"as|a", U"10", U"v", U"d", U"r"},
     {U"p", U"co|c", U"ca|k", U"t"},
     {U"n", U"r"},
     "A, 2 to 10, V, D or R",
     "a suit (P, C or Co, K or Ca, T) or a colour (r, n)"},
    {"it",
     "Italian",
     {U"a", U"t|10", U"j|f", U"q|d", U"k|r"},
     {U"p", U"c", U"q", U"f"},
     {U"n", U"r"},
     "A, 2 to 10, F, D or R",
     "a suit (C, Q, F, P) or a colour (r, n)"},
}};

// Hollow or filled, a heart is red.
constexpr std::array<Letters, 4> kSuitSymbols{U"♠|♤", U"♥|♡|❤", U"♦|♢", U"♣|♧"};

// Unicode's playing cards: sixteen places for each suit, with a knight between the jack and the queen.
constexpr char32_t kCardBack = 0x1F0A0;
constexpr char32_t kLastCardCharacter = 0x1F0FF;
constexpr int kKnightPlace = 12;

const Notation& notation_of(Language language) { return kNotations.at(static_cast<std::size_t>(language)); }

// The longest spelling wins: the French `Ca` is not `C` and a stray letter.
template <std::size_t Size>
std::optional<int> eat_one_of(Letters& rest, const std::array<Letters, Size>& choices) {
  std::optional<int> chosen;
  std::size_t length = 0;
  for (std::size_t index = 0; index < Size && !rest.empty(); ++index) {
    if (choices[index].find(rest[0]) == Letters::npos) continue;
    for (Letters spellings = choices[index]; !spellings.empty();) {
      const Letters spelling = take_until(spellings, U'|');
      if (spelling.size() > length && rest.starts_with(spelling)) {
        chosen = static_cast<int>(index);
        length = spelling.size();
      }
    }
  }
  rest.remove_prefix(length);
  return chosen;
}

std::optional<int> eat_rank(Letters& rest, const Notation& notation) {
  if (const auto index = eat_one_of(rest, notation.ranks)) return *index == 0 ? Card::kAce : 9 + *index;
  if (rest.empty() || !is_digit(rest[0]) || rest[0] == U'0') return std::nullopt;
  const int rank = static_cast<int>(rest[0] - U'0');
  rest.remove_prefix(1);
  return rank;
}

std::optional<Card> card_of_character(char32_t character) {
  if (character < kCardBack || character >= kCardBack + 4 * 16) return std::nullopt;
  const int place = static_cast<int>(character % 16);
  if (place == 0 || place == kKnightPlace || place == 15) return std::nullopt;
  return Card::suited(place < kKnightPlace ? place : place - 1,
                      static_cast<Suit>(1 + (character - kCardBack) / 16));
}

// Suit letters run together in English alone: elsewhere some of them are ranks too.
std::optional<Card> eat_suited_card(Letters& rest, const Notation& notation, bool suit_letters) {
  if (const auto card = card_of_character(rest[0])) {
    rest.remove_prefix(1);
    return card;
  }
  const auto rank = eat_rank(rest, notation);
  if (!rank) return std::nullopt;
  auto suit = eat_one_of(rest, kSuitSymbols);
  if (!suit && suit_letters) suit = eat_one_of(rest, notation.suits);
  if (!suit) return std::nullopt;
  return Card::suited(*rank, static_cast<Suit>(1 + *suit));
}

std::optional<Card> single_card(Letters word, const Notation& notation) {
  if (word == U"?" || word == Letters(&kCardBack, 1)) return Card{};
  const bool number = is_digit(word[0]);
  const auto rank = eat_rank(word, notation);
  if (!rank) return std::nullopt;
  // A spreadsheet may save 7 as 7.0.
  if (word.empty() || (number && (word == U".0" || word == U".00"))) return Card::bare(*rank);
  std::optional<Card> card;
  if (const auto suit = eat_one_of(word, notation.suits)) {
    card = Card::suited(*rank, static_cast<Suit>(1 + *suit));
  } else if (const auto colour = eat_one_of(word, notation.colours)) {
    card = Card::coloured(*rank, static_cast<Colour>(1 + *colour));
  }
  return word.empty() ? card : std::nullopt;
}

// Empty unless the whole word is cards.
std::vector<CardCopies> cards_of_word(Letters word, Language language) {
  if (word.empty()) return {};
  if (const auto card = single_card(word, notation_of(language))) return {{*card}};
  std::vector<CardCopies> cards;
  while (!word.empty()) {
    const auto card = eat_suited_card(word, notation_of(language), language == Language::english);
    if (!card) return {};
    cards.push_back({*card});
  }
  return cards;
}

Message other_languages_hint(Letters word) {
  static constexpr std::array kRemedies{remedy::kEnglish, remedy::kFrench, remedy::kItalian};
  Message hint;
  for (const Language language : {Language::english, Language::french, Language::italian}) {
    if (cards_of_word(word, language).empty()) continue;
    const Mention& remedy = kRemedies.at(static_cast<std::size_t>(language));
    hint = hint.empty() ? say("{}", remedy) : say("{} or {}", hint, remedy);
  }
  return hint;
}

std::optional<Message> strange_character_hint(Letters word) {
  for (const char32_t character : word) {
    Letters alone(&character, 1);
    const bool plain = character >= U' ' && character < 0x7F;
    if (plain || character == kCardBack || card_of_character(character) || eat_one_of(alone, kSuitSymbols)) {
      continue;
    }
    if (character > kCardBack && character <= kLastCardCharacter) {
      return "knights, jokers and trumps are not in the pack";
    }
    return say("{} is {}; type the card again in plain letters", quote_token(Letters(&character, 1)),
               describe_character(character));
  }
  return std::nullopt;
}

Message why_not_a_card(Letters word, Language language) {
  static constexpr std::array<Letters, 7> kStrangers{U"joker",  U"jk",       U"jolly",  U"kn",
                                                     U"knight", U"cavalier", U"cavallo"};
  const Notation& notation = notation_of(language);
  if (const auto hint = strange_character_hint(word)) return *hint;
  if (std::ranges::find(kStrangers, word) != kStrangers.end())
    return "knights and jokers are not in the pack";
  const Message languages = other_languages_hint(word);
  if (!word.empty() && !is_digit(word[0]) && word[0] != U'.' &&
      cards_of_word(U'7' + std::u32string(word), language).size() == 1) {
    return say("a suit or colour follows its rank without a space{}",
               languages.empty() ? "" : say("; if it is a rank, {}", languages));
  }
  if (!languages.empty()) return say("it is not {} notation; {}", wording(notation.name), languages);
  if (!word.empty() && word.find_first_not_of(U"0123456789") == Letters::npos) {
    return say("a rank is {}, with a space between cards", wording(notation.rank_help));
  }
  if (word.find(U'-') != Letters::npos) return "a dash is ambiguous; write each card, with spaces between";
  if (word.find(U'?') != Letters::npos) {
    return "'?' stands alone, for one unseen card; if it was a suit symbol, save the file as UTF-8";
  }
  return say("write a rank ({}), alone or followed by {}", wording(notation.rank_help),
             wording(notation.suit_help));
}

std::string written_spelling(Letters spellings, bool capitals) {
  std::string letters = to_utf8(spellings.substr(spellings.rfind(U'|') + 1));
  if (capitals && letters[0] >= 'a') letters[0] -= 'a' - 'A';
  return letters;
}

}  // namespace

std::string_view name(Language language) { return notation_of(language).code; }

std::vector<CardCopies> parse_card_word(std::u32string_view word, Language language) {
  const std::u32string folded = fold_token(word);
  const std::size_t star = folded.find_first_of(U"*×");
  if (star == 0) throw InputError("'*' goes between a card and a number, without spaces, as in 7*3");
  const Letters letters = Letters(folded).substr(0, star);
  std::vector<CardCopies> cards = cards_of_word(letters, language);
  if (cards.empty()) throw InputError(say("not a card: {}", why_not_a_card(letters, language)));
  if (star != Letters::npos) {
    if (cards.size() > 1) throw InputError("'*' repeats one card; put spaces between the cards");
    cards[0].copies = parse_copies(Letters(folded).substr(star + 1));
  }
  return cards;
}

std::vector<CardCopies> cards_or_nothing(std::u32string_view word, Language language) {
  const std::u32string folded = fold_token(word);
  const std::size_t star = folded.find_first_of(U"*×");
  std::vector<CardCopies> cards = cards_of_word(Letters(folded).substr(0, star), language);
  if (star == Letters::npos) return cards;
  const auto copies = count_or_nothing(Letters(folded).substr(star + 1));
  if (cards.size() != 1 || !copies) return {};
  return {{cards[0].card, *copies}};
}

std::optional<Row> parse_row_name(std::string_view word) {
  if (is_listed(" noir noire noirs noires n black b nero nera neri nere ", word)) return Row::noir;
  if (is_listed(" rouge rouges r red rosso rossa rossi rosse ", word)) return Row::rouge;
  return std::nullopt;
}

std::string card_word(const Card& card, Language language) {
  if (card.unseen()) return "?";
  const Notation& notation = notation_of(language);
  std::string word = card.rank == Card::kAce ? "A" : std::to_string(card.value());
  if (card.rank >= Card::kJack && card.rank <= Card::kKing) {
    word = written_spelling(notation.ranks.at(card.rank - 9), true);
  }
  if (card.suit != Suit::unknown) {
    const Letters suit = notation.suits.at(static_cast<std::size_t>(card.suit) - 1);
    return word + written_spelling(suit, language != Language::english);
  }
  if (card.colour == Colour::unknown) return word;
  return word + written_spelling(notation.colours.at(static_cast<std::size_t>(card.colour) - 1), false);
}

}  // namespace refait
