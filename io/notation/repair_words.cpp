// The words of `fix OLD NEW`, which LineEntries reads.
#include "io/notation/log_entries.hpp"
#include "io/text/numbers.hpp"
#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr const char* kHowToFix =
    "'fix' needs the wrong card or its number, and then the right cards or - for none, as in fix 7d 7c";

bool is_dash(const Token& word) { return is_listed(" - – — − ", to_utf8(fold_token(word.text))); }

bool ends_repair(const std::optional<Token>& word) {
  return !word || word->is_comment() || fold_token(word->text) == U"fix";
}

std::optional<std::int64_t> digits_or_nothing(std::u32string_view text) {
  constexpr std::size_t kMostDigits = 9;
  if (text.empty() || text.size() > kMostDigits || !std::ranges::all_of(text, is_digit)) return std::nullopt;
  return std::stoll(to_utf8(text));
}

// `12`, `@12` or `@12+1`.
std::optional<Address> address_or_nothing(std::u32string_view word) {
  if (word.starts_with(U'@')) word.remove_prefix(1);
  const std::size_t plus = word.find(U'+');
  const auto number = digits_or_nothing(word.substr(0, plus));
  const auto mark = plus == std::u32string_view::npos ? 0 : digits_or_nothing(word.substr(plus + 1));
  return number && mark ? std::optional(Address{*number, *mark}) : std::nullopt;
}

}  // namespace

// In `fix burn 90` and `fix burn 100 90` the last word is the new burn's, so it is read after a `burn`.
void LineEntries::read_repaired_burn(const Token& word, Repair& repair) {
  TokenReader ahead = words_;
  const auto first = ahead.next();
  if (ends_repair(first)) refuse_at(word.place, kHowToFix);
  repair.any_burn = ends_repair(ahead.next());
  repair.like = repair.any_burn ? Event{Event::Kind::burn} : read_burn(word).event;
  ahead = words_;
  const auto now = ahead.next();
  if (ends_repair(ahead.next()) && !is_dash(*now)) repair.entries.push_back(read_burn(word));
}

void LineEntries::read_repaired(const Token& word, Repair& repair) {
  const std::u32string folded = fold_token(word.text);
  if (folded == U"burn") return read_repaired_burn(word, repair);
  repair.address = address_or_nothing(folded);
  if (folded == U"/" || folded == U"coup") {
    repair.like = Event{folded == U"/" ? Event::Kind::row_end : Event::Kind::coup_start};
    return;
  }
  std::vector<CardCopies> cards = cards_or_nothing(word.text, language_);
  if (!repair.address) {
    blame_token(word.place, word.text, [&] {
      cards = parse_card_word(word.text, language_);
      if (cards.size() > 1 || (cards[0].copies != 1 && !cards[0].card.unseen()))
        throw InputError("'fix' replaces one card at a time");
    });
  }
  if (cards.size() == 1) repair.like = Event{Event::Kind::card, cards[0].card, cards[0].copies};
}

LogEntry LineEntries::read_repair(Token word) {
  const TokenReader start = words_;
  const auto old = words_.next();
  if (ends_repair(old)) refuse_at(word.place, kHowToFix);
  auto repair = std::make_shared<Repair>();
  read_repaired(*old, *repair);
  if (const auto now = TokenReader(words_).next(); now && is_dash(*now)) {
    words_.next();
    if (!at_end_of_repair()) refuse_at(now->place, "'-' stands for no card, so none may follow it");
  } else if (now && count_or_nothing(now->text) && cards_or_nothing(now->text, language_).empty()) {
    refuse_at(now->place,
              say("{} is not a card; to correct a burn, put 'burn' before it", quote_token(now->text)));
  } else if (at_end_of_repair() && repair->entries.empty()) {
    refuse_at(word.place, kHowToFix);
  }
  while (!at_end_of_repair()) {
    auto next = next_of_taille();
    if (!next || !next->event) refuse_at(word.place, kHowToFix);  // after `7*0`, which is no card
    LogEntry& entry = *next;
    if (entry.event->kind == Event::Kind::shuffle)
      refuse_at(entry.word.place, "a repair stays within its taille, so it cannot add a shuffle");
    if (repair->entries.size() == kMaxTailleEntries) {
      throw LimitError(at(word.place, say("past the limit of {} cards in a repair", kMaxTailleEntries)));
    }
    repair->entries.push_back(std::move(entry));
  }
  for (TokenReader typed = start; !ends_repair(TokenReader(typed).next());)
    word.text += U' ' + typed.next()->text;
  return {.word = std::move(word), .repair = std::move(repair)};
}

bool LineEntries::at_end_of_repair() const {
  return next_card_ == cards_.size() && ends_repair(TokenReader(words_).next());
}

}  // namespace refait
