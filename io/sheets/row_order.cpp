#include "io/sheets/row_order.hpp"

#include <utility>

#include "io/sheets/vocabulary.hpp"
#include "io/text/unicode.hpp"
#include "state/remedies.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr std::size_t kTaillesRemembered = 100;  // more than the tables of any house

// Of `7`, `7.0`, `#7` or `coup 7`.
std::optional<std::int64_t> serial_number(const std::optional<Token>& cell) {
  if (!cell) return std::nullopt;
  if (const auto number = count_or_nothing(cell->text)) return number;
  std::vector<std::string> words = plain_words(std::u32string_view(cell->text).substr(0, kLongestQuote));
  std::erase_if(words, [](const std::string& word) { return !is_digit(word[0]); });
  return words.size() == 1 ? count_or_nothing(decode_bytes(words[0])) : std::nullopt;
}

}  // namespace

void RowOrder::settle(const LogColumns& header, bool dealt) {
  sheet_ = header.is_score_card() ? Sheet::score_card : dealt ? Sheet::log : Sheet::list;
  using enum SheetColumn::Role;
  numbers_coups_ = header.has(coup);
  index_may_count_ =
      header.has(index) && header.first_of(index)->ambiguous && !numbers_coups_ && !header.has(copies);
}

bool RowOrder::starts_taille(const RowNotes& notes, bool in_coup) {
  const bool one = notes.shuffle && count_or_nothing(notes.shuffle->text);
  if (std::exchange(one_above_, one) && one)
    refuse_at(notes.shuffle->place, "this may mark a shuffle or name a taille; write x, or head it 'taille'");
  // The order of a score card changes no shoe, and a sheet may say outright that a taille starts.
  const bool sure = sheet_ == Sheet::score_card || rows_in_taille_ == 0 || notes.shuffle ||
                    serial_number(notes.coup).value_or(2) <= 1;
  const auto doubt = [&](bool holds, const Message& cause) {
    if (holds && !sure)
      refuse_at(notes.place, say("{}, or head the column 'notes' if it names no taille", cause));
  };
  bool changed = notes.shuffle.has_value();
  bool left_out = false;
  names_.resize(notes.taille.size());
  for (std::size_t index = 0; index < names_.size(); ++index) {
    const std::u32string& name = notes.taille[index];
    left_out = left_out || (!in_coup && name.empty() && names_.size() == 1);
    if (name.empty() || name == kDitto) continue;
    const std::u32string before = std::exchange(names_[index], name);
    doubt(before.empty(), "the rows above have no name for their taille; name it");
    doubt(name == before && name_left_out_ && !notes.coup,
          "this may mark a new taille or name the same one; give each its own name");
    if (before.empty() || name == before) continue;
    doubt(rows_in_taille_ == 1 &&
              count_or_nothing(name).value_or(INT64_MAX) < count_or_nothing(before).value_or(0),
          "the taille's number goes down after one row; sort the rows in dealing order");
    changed = true;
  }
  name_left_out_ = left_out || (name_left_out_ && !changed);
  if (names_.empty() || (!changed && !tailles_.empty())) return changed;
  std::u32string whole;
  for (const std::u32string& name : names_) whole += name + U'\n';
  const std::int64_t day = notes.moment.day.value_or(moment_.day.value_or(std::array<std::int64_t, 2>()))[0];
  const std::pair taille(std::hash<std::u32string>()(whole), day);
  doubt(std::ranges::count(tailles_, taille) > 0,
        "this taille comes back after another; sort the rows by table, or rename it");
  tailles_.push_back(taille);
  if (tailles_.size() > kTaillesRemembered) tailles_.pop_front();
  return changed;
}

RowOrder::Step RowOrder::follow(const RowNotes& notes, const Coup& latest, bool in_coup) {
  const Step step = follow_number(notes, latest, in_coup);
  if (step == Step::next_taille) return step;
  follow_clock(notes);
  if (notes.burn) mark(Event::Kind::burn);
  check_remark();
  heed_remark(notes);
  ++rows_in_taille_;
  burned_ = false;
  return step;
}

void RowOrder::pass(const RowNotes& notes) {
  if (sheet_ == Sheet::score_card) ++numbers_left_out_;
  if (notes.burn && notes.burn->event->copies > 0) mark(Event::Kind::burn);
  if (notes.moment.day) follow_clock(notes);
  heed_remark(notes);
}

RowOrder::Step RowOrder::follow_number(const RowNotes& notes, const Coup& latest, bool in_coup) {
  const std::optional<Token>& cell = numbers_coups_ ? notes.coup : notes.index;
  const bool first = rows_in_taille_ == 0;
  if (!cell) {
    if (first) number_.reset();
    if (!in_coup || !numbers_coups_) ++numbers_left_out_;
    return Step::unnumbered;
  }
  const std::optional<Token> previous = std::exchange(number_, cell);
  const std::int64_t left_out = std::exchange(numbers_left_out_, 0);
  const auto number = serial_number(cell);
  const auto before = serial_number(previous);
  if (numbers_coups_ && !number)
    refuse_at(cell->place, "this is not a coup's number; mend it, or head the column 'notes'");
  const bool of_coups = numbers_coups_ || sheet_ == Sheet::score_card;
  const Step next = of_coups ? Step::next_coup : Step::unnumbered;
  const bool goes_on = number > before.value_or(0) && number <= before.value_or(0) + 1 + left_out;
  if (sheet_ == Sheet::list) {
    if (numbers_coups_ && number && number <= 1 && number < before)
      refuse_at(cell->place,
                say("the coups start again, as in a new taille, but a list of cards is of one shoe; {}",
                    remedy::kReadAsLog));
    if (index_may_count_ && number && !goes_on && (before || number > 0))
      refuse_at(cell->place, "these numbers may count copies; head the column 'count' or 'position'");
    return Step::unnumbered;
  }
  if (!first && previous && (previous->text == cell->text || (number && number == before)))
    return Step::same_coup;
  if (!number || goes_on || (first && (number <= 1 || !of_coups)) || (!before && !first && !of_coups))
    return next;
  if (!first && number < before) {
    const bool within_coup =
        !of_coups && std::cmp_less(notes.card_entries(), kFewestCardsInCoup) && before <= latest.size();
    if (number <= 1 && within_coup) return next;
    if (number <= 1 && (rows_in_taille_ > 1 || before <= 1)) return Step::next_taille;
    refuse_at(cell->place, say("{} follows {}; sort the rows in dealing order, or head the column 'notes'",
                               *number, *before));
  }
  if (burned_) return next;
  const Message gap =
      first || !before ? say("the first number is {}", *number) : say("{} follows {}", *number, *before);
  const Message remedy = sheet_ == Sheet::log
                             ? "put a row 'burn N' above, for the N cards missing, even if 0"
                             : say("give a tally as {} and {}", mention("coups"), mention("refaits"));
  refuse_at(cell->place,
            say("{}, so rows may be missing or out of order; {}, or head the column 'notes'", gap, remedy));
}

void RowOrder::follow_clock(const RowNotes& notes) {
  Moment now = notes.moment;
  const bool same_taille = rows_in_taille_ > 0 && sheet_ == Sheet::log;
  if (same_taille && now.day && moment_.day && now.day != moment_.day) ++midnights_;
  if (same_taille && (midnights_ > 1 || !now.may_follow(moment_, number_.has_value())))
    refuse_at(notes.place,
              "by its date or time, this row cannot be next in its taille; sort the rows in dealing order, "
              "or put in a row 'shuffle', or head that column 'notes'");
  if (!now.day) now.day = moment_.day;
  if (!now.second && same_taille) now = {now.day, moment_.second, moment_.may_be_pm};
  moment_ = now;
}

void RowOrder::mark(Event::Kind kind) {
  if (remark_ && remark_->of == kind) remark_.reset();
  if (kind == Event::Kind::burn) burned_ = true;
  if (kind != Event::Kind::shuffle) return;
  rows_in_taille_ = midnights_ = 0;
  name_left_out_ = false;
}

void RowOrder::heed_remark(const RowNotes& notes) {
  if (!notes.remark || sheet_ == Sheet::score_card) return;
  if (notes.remark->of == Event::Kind::burn ? !burned_ : rows_in_taille_ > 0) remark_ = notes.remark;
}

void RowOrder::check_remark(bool at_end) {
  if (!remark_ || (at_end && remark_->ends_taille)) return;
  refuse_at(remark_->cell.place,
            say("the remark {} changes nothing; write '{}' alone in a row, or reword it",
                quote_token(remark_->cell.text), remark_->of == Event::Kind::burn ? "burn N" : "shuffle"));
}

}  // namespace refait
