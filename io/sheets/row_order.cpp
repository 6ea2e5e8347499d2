#include "io/sheets/row_order.hpp"

#include <utility>

#include "io/text/unicode.hpp"
#include "state/remedies.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr std::int64_t kNoNumber = -1;

// Of `7`, `7.0`, `#7` or `coup 7`.
std::optional<std::int64_t> serial_number(const Token& cell) {
  if (const auto number = count_or_nothing(cell.text)) return number;
  std::vector<std::string> words = plain_words(std::u32string_view(cell.text).substr(0, kLongestQuote));
  std::erase_if(words, [](const std::string& word) { return !is_digit(word[0]); });
  return words.size() == 1 ? count_or_nothing(decode_bytes(words[0])) : std::nullopt;
}

}  // namespace

bool RowOrder::names_new_taille(const RowNotes& notes) {
  bool changed = false;
  taille_name_.resize(notes.taille.size());
  for (std::size_t index = 0; index < notes.taille.size(); ++index) {
    if (notes.taille[index].empty()) continue;
    const std::u32string before = std::exchange(taille_name_[index], notes.taille[index]);
    changed = changed || (!before.empty() && before != taille_name_[index]);
  }
  if (changed && rows_in_taille_ == 1 && sheet_ == Sheet::log)
    warn_once(warned_of_taille_, notes.place,
              "the taille's name changes after one row, so the shoe is full again; head the column 'notes' "
              "if it names no taille");
  rows_in_taille_ = changed ? 1 : rows_in_taille_ + 1;
  return changed;
}

RowOrder::Step RowOrder::follow_number(const RowNotes& notes, std::int64_t coup_size) {
  const std::optional<Token>& cell = reads_coups_ ? notes.coup : notes.index;
  const bool first = std::exchange(taille_is_new_, false);
  if (!cell) {
    if (first) number_.reset();
    return Step::unnumbered;
  }
  const std::optional<Token> previous = std::exchange(number_, cell);
  const bool parts_coups = numbers_coups_ || sheet_ == Sheet::score_card;
  const auto number = serial_number(*cell);
  const std::int64_t before = previous ? serial_number(*previous).value_or(kNoNumber) : kNoNumber;
  const bool same = previous && (previous->text == cell->text || (number && number == before));
  if (same && !first) return parts_coups ? Step::same_coup : Step::unnumbered;
  if (!previous && first && number > 1 && numbers_coups_ && sheet_ == Sheet::log) {
    warn_once(
        warned_of_gap_, cell->place,
        say("the first coup is number {}; the cards of any before it count as still in the shoe", *number));
  }
  if (number && before != kNoNumber && sheet_ != Sheet::score_card) {
    const bool within_coup =
        !numbers_coups_ && std::cmp_less(notes.card_entries(), kFewestCardsInCoup) && before <= coup_size;
    if (*number < before && !first && starts_again(*cell, *number, before, within_coup))
      return Step::next_taille;
    if (*number > 1 && *number != before + 1 && sheet_ == Sheet::log) {
      warn_once(warned_of_gap_, cell->place,
                say("{} follows {}; the cards of any rows that are missing count as still in the shoe",
                    *number, before));
    }
  }
  return parts_coups ? Step::next_coup : Step::unnumbered;
}

bool RowOrder::starts_again(const Token& cell, std::int64_t number, std::int64_t before, bool within_coup) {
  if (sheet_ == Sheet::list) {
    if (numbers_coups_ && number <= 1)
      refuse_at(cell.place,
                say("the coups start again, as in a new taille, but a list of cards is of one shoe; {}",
                    remedy::kReadAsLog));
    warn_once(warned_of_fall_, cell.place,
              "the numbers go down, and each row's cards are taken once, from one shoe; if they count "
              "copies, head the column 'count'");
    return false;
  }
  if (number > 1) {
    refuse_at(cell.place,
              say("{} follows {}; sort the rows in dealing order, or name each taille in a column 'taille'",
                  number, before));
  }
  if (within_coup) return false;
  warn_once(warned_of_fall_, cell.place,
            "the numbers start again, so a new taille starts here, and wherever else they do");
  return true;
}

void RowOrder::warn_once(bool& warned, const Place& place, const Message& words) const {
  if (!std::exchange(warned, true)) warn_(at(place, words));
}

}  // namespace refait
