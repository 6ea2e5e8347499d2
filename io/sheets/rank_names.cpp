#include "io/sheets/rank_names.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "io/text/unicode.hpp"
#include "state/card.hpp"

namespace refait {
namespace {

constexpr std::array<std::string_view, Card::kKing> kRankNames{" a ace aces as asso assi ",
                                                               " two twos deuce deuces deux due ",
                                                               " three threes trois tre ",
                                                               " four fours quatre quattro ",
                                                               " five fives cinq cinque ",
                                                               " six sixes sei ",
                                                               " seven sevens sept sette ",
                                                               " eight eights huit otto ",
                                                               " nine nines neuf nove ",
                                                               " t ten tens dix dieci ",
                                                               " j jack jacks v valet valets f fante fanti ",
                                                               " q queen queens d dame dames donna donne ",
                                                               " k king kings r roi rois re "};

constexpr std::string_view kCourtNames =
    " court courts face faces picture pictures paint paints royals figure figures figura tete tetes "
    "habillees honneurs ";
constexpr std::string_view kJoiningWords = " and et e to s card cards carte cartes value valued ";

int rank_of_word(std::string_view word) {
  const auto* const names =
      std::ranges::find_if(kRankNames, [&](std::string_view list) { return is_listed(list, word); });
  return names == kRankNames.end() ? 0 : static_cast<int>(names - kRankNames.begin()) + 1;
}

// One rank, the three court cards, or letters run together.
std::vector<int> ranks_of_word(const std::string& word) {
  if (word == "10") return {kValues};
  if (is_listed(kCourtNames, word)) return {Card::kJack, Card::kJack + 1, Card::kKing};
  if (word.size() < 3 || rank_of_word(word) > 0) return {rank_of_word(word)};
  std::vector<int> ranks;
  for (const char letter : word) ranks.push_back(rank_of_word({&letter, 1}));
  return ranks;
}

}  // namespace

int rank_of_name(std::u32string_view text) { return rank_of_word(to_utf8(fold_token(text))); }

std::vector<int> ranks_worth_ten(std::u32string_view text) {
  if (text.size() > kLongestQuote) return {};
  if (text == U"10+" || text == U"T+") text = U"10-K";
  const std::vector<std::string> words = plain_words(text);
  std::vector<int> ranks;
  for (const std::string& word : words) {
    if (!is_listed(kJoiningWords, word)) std::ranges::copy(ranks_of_word(word), std::back_inserter(ranks));
  }
  std::ranges::sort(ranks);
  if (ranks.empty() || ranks[0] < kValues || std::ranges::adjacent_find(ranks) != ranks.end()) return {};
  const bool range =
      text.find_first_of(U"-–.…") != std::u32string_view::npos || std::ranges::count(words, "to") > 0;
  if (range && ranks.size() == 2) {
    ranks.resize(ranks[1] - ranks[0] + 1);
    std::iota(ranks.begin(), ranks.end(), ranks[0]);
  }
  return ranks;
}

}  // namespace refait
