// The words of headings, titles and remarks, in English, French and Italian. Logs, score cards, counts and
// batches all use these.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace refait {

namespace sense {
// Of cards.
inline constexpr std::uint64_t noir = 1ULL << 0, rouge = 1ULL << 1, row = 1ULL << 2, card = 1ULL << 3,
                               cards = 1ULL << 4, rank = 1ULL << 5, suit = 1ULL << 6, colour = 1ULL << 7,
                               inverse = 1ULL << 8;
// Of which cards, and how many.
inline constexpr std::uint64_t seen = 1ULL << 9, dealt = 1ULL << 10, left = 1ULL << 11, copies = 1ULL << 12,
                               running = 1ULL << 13, burn = 1ULL << 14, packs = 1ULL << 15;
// Of the order of play.
inline constexpr std::uint64_t number = 1ULL << 16, index = 1ULL << 17, digits = 1ULL << 18,
                               first = 1ULL << 19, second = 1ULL << 20, coup = 1ULL << 21, date = 1ULL << 22,
                               hour = 1ULL << 23;
// Of tailles. A venue is a table or a session.
inline constexpr std::uint64_t taille = 1ULL << 24, venue = 1ULL << 25, shuffle = 1ULL << 26,
                               fresh = 1ULL << 27, last = 1ULL << 28;
// Of results, and the rest.
inline constexpr std::uint64_t total = 1ULL << 29, mean = 1ULL << 30, points = 1ULL << 31,
                               result = 1ULL << 32, label = 1ULL << 33, remark = 1ULL << 34,
                               unknown = 1ULL << 35;
}  // namespace sense

// What some words mean, in any order: `Noir total`, `total_noir` and `Totale del nero` are one.
struct Senses {
  // `N` is the noir row if `letters_name_rows`, and otherwise a number.
  explicit Senses(std::u32string_view text, bool letters_name_rows = false);

  [[nodiscard]] bool any(std::uint64_t some) const { return (bits & some) != 0; }

  // One of `needed`, and nothing else but the `allowed`.
  [[nodiscard]] bool are(std::uint64_t needed, std::uint64_t allowed = 0) const {
    return any(needed) && !any(~(needed | allowed));
  }

  // As `shuffled` and `new shoe` do.
  [[nodiscard]] bool tell_of_shuffle() const {
    return any(sense::shuffle) || (any(sense::fresh) && any(sense::taille | sense::packs | sense::cards));
  }

  std::uint64_t bits = 0;
};

// Whether it labels a row that sums up the others, as `Total` or `Moyenne` does.
bool labels_summary(std::u32string_view text);
inline constexpr const char* kSummaryLeftOut =
    "the row is left out, since its label says that it sums up others";

// A cell that is empty, or holds only a dash or the like.
bool says_nothing(std::u32string_view text);

// True for `x`, `✓`, `yes` or `1`, and false for `no`, `0` or an empty cell.
std::optional<bool> parse_tick(std::u32string_view text);

// Of `K`, `kings` or `Roi`; 0 for a number or any other text. No rank's name is another's in any language.
int rank_of_name(std::u32string_view text);

// Of `J/Q/K`, `10-K` or `face cards`, in rising order. Empty unless they are all worth ten.
std::vector<int> ranks_worth_ten(std::u32string_view text);

// Whether the word might be a card that was mistyped or is in another notation, as `Kx`, `0C` or `C7` might.
bool could_be_card(std::u32string_view word);

}  // namespace refait
