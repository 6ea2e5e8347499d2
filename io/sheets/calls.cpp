#include "io/sheets/calls.hpp"

#include <algorithm>

#include "io/notation/tokens.hpp"
#include "io/text/numbers.hpp"
#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"

namespace refait {
namespace {

using CallWords = std::vector<std::string>;

constexpr std::string_view kTieWords =
    " tie tied t draw push standoff egalite egal e nul apres pari parita pareggio patta ";
constexpr std::string_view kLosingWords = " loses lose lost perd perde ";
constexpr std::string_view kIdleWords =
    " and et e the la le il a de wins win won gagne gagnent vince vincono void unknown unfinished ";

bool has_word(const CallWords& words, std::string_view list) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_listed(list, word); });
}

// `refait`, `un après` or `31 tie`.
bool calls_refait(const CallWords& words) {
  constexpr std::string_view kThirtyOne = " 31 1 un uno trente trentuno ";
  const auto belongs = [&](const std::string& word) {
    return word == "refait" || is_listed(kThirtyOne, word) || is_listed(kTieWords, word) ||
           is_listed(kIdleWords, word);
  };
  return std::ranges::all_of(words, belongs) &&
         (has_word(words, " refait ") ||
          (has_word(words, kTieWords) && has_word(words, " 31 1 un uno trentuno ")));
}

// False if the word is not understood, or contradicts an earlier one.
bool add_to_call(CroupierCall& call, const std::string& word, bool alone) {
  const auto set = [](auto& part, auto value) { return std::exchange(part, value).value_or(value) == value; };
  if (const auto row = parse_row_name(word))
    return set(call.outcome, row == Row::noir ? Outcome::noir : Outcome::rouge);
  if (is_listed(" couleur colour color colore c ", word)) return set(call.couleur_won, true);
  if (is_listed(" inverse inverso inv i ", word)) return set(call.couleur_won, false);
  if (is_listed(kTieWords, word) && (alone || word != "e")) return set(call.outcome, Outcome::tie);
  return is_listed(kIdleWords, word) && (!alone || word.size() > 3);
}

}  // namespace

bool CroupierCall::agrees_with(Outcome result, std::optional<bool> couleur) const {
  const bool level = result == Outcome::tie || result == Outcome::refait;
  if (outcome && outcome != result && !(outcome == Outcome::tie && level)) return false;
  return !couleur_won || (!level && couleur.value_or(*couleur_won) == *couleur_won);
}

std::optional<CroupierCall> parse_call(std::u32string_view text) {
  if (text == U"=" || text == U"'=") return CroupierCall{Outcome::tie};
  if (text.size() > 2 * kLongestQuote) return std::nullopt;
  CallWords words = plain_words(text);
  if (words.empty()) return std::nullopt;
  if (calls_refait(words)) return CroupierCall{Outcome::refait};
  if (words.size() == 1 && is_listed(" nc ni rc ri ", words[0])) words = {{words[0][0]}, {words[0][1]}};
  CroupierCall call{.is_void = has_word(words, " void unfinished ")};
  // A point between two numbers is a decimal point.
  if (words.size() > 1 && text.find(U'.') == std::u32string_view::npos) {
    const auto noir = parse_total(decode_bytes(words[0]));
    const auto rouge = parse_total(decode_bytes(words[1]));
    if (noir && rouge) {
      call = {.outcome = outcome_of(*noir, *rouge), .totals = std::array{*noir, *rouge}};
      words.erase(words.begin(), words.begin() + 2);
    }
  }
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (index + 1 < words.size() && is_listed(kLosingWords, words[index + 1]) && parse_row_name(words[index]))
      words[index] = parse_row_name(words[index]) == Row::noir ? "rouge" : "noir";
    if (call.outcome == Outcome::refait && (words[index] == "refait" || is_listed(kTieWords, words[index])))
      continue;
    if (!is_listed(kLosingWords, words[index]) && !add_to_call(call, words[index], words.size() == 1))
      return std::nullopt;
  }
  if (has_word(words, kLosingWords)) {
    // Houses differ on which of them wins in `rouge perd et couleur`.
    call.couleur_won.reset();
    if (!call.outcome) return std::nullopt;
  }
  return call;
}

std::optional<int> parse_total(std::u32string_view text) {
  const auto number = count_or_nothing(text).value_or(0);
  const std::int64_t point = number >= kRowTarget ? number - kRowTarget + 1 : number;
  return point >= 1 && point <= kValues ? std::optional(static_cast<int>(point) + kRowTarget - 1)
                                        : std::nullopt;
}

std::optional<Suit> parse_suit_name(std::string_view plain_word) {
  if (is_listed(" spade spades pique piques picche ", plain_word)) return Suit::spades;
  if (is_listed(" heart hearts coeur coeurs cœur cœurs cuori ", plain_word)) return Suit::hearts;
  if (is_listed(" diamond diamonds carreau carreaux quadri ", plain_word)) return Suit::diamonds;
  if (is_listed(" club clubs trefle trefles fiori ", plain_word)) return Suit::clubs;
  return std::nullopt;
}

bool holds_cards(std::u32string_view text, Language language) {
  bool suited = false;
  int words = 0;
  for (TokenReader reader(text, {}); const auto word = reader.next(); ++words) {
    const std::vector<CardCopies> cards = cards_or_nothing(word->text, language);
    if (cards.empty()) return false;
    suited = suited || cards[0].card.colour != Colour::unknown;
  }
  return suited || words > (looks_like_count(text) ? 2 : 1);
}

}  // namespace refait
