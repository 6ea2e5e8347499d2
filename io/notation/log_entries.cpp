#include "io/notation/log_entries.hpp"

#include <utility>

#include "io/text/numbers.hpp"
#include "io/text/unicode.hpp"
#include "state/say.hpp"

namespace refait {

std::string event_words(const Event& event, Language language) {
  if (event.kind == Event::Kind::row_end) return "/";
  if (event.kind == Event::Kind::coup_start) return "coup";
  if (event.kind == Event::Kind::shuffle) return "shuffle";
  const std::string card = card_word(event.card, language);
  if (event.kind == Event::Kind::card)
    return event.copies == 1 ? card : fmt::format("{}*{}", card, event.copies);
  if (event.card.unseen()) return fmt::format("burn {}", event.copies);
  return fmt::format("burn {}{}", card, count_or_nothing(decode_bytes(card)) ? "*1" : "");
}

void append_event(std::string& line, const Event& event, Language language) {
  const std::string words = event_words(event, language);
  const bool may_number_coup = line.ends_with("coup") && looks_like_count(decode_bytes(words));
  line.append(line.empty() ? "" : " ").append(words).append(may_number_coup ? "*1" : "");
}

LineEntries::LineEntries(std::u32string_view text, Place start, Language language, bool dealt)
    : words_(text, std::move(start)), language_(language), dealt_(dealt) {}

// A number is always a count, so a card shown as a bare 7 is written 7*1.
LogEntry LineEntries::read_burn(Token word) {
  const auto what = words_.next();
  if (!what || what->is_comment())
    refuse_at(word.place, "'burn' needs a number of cards or a card shown, as in burn 5 or burn 7h");
  word.text += U' ' + what->text;
  const std::vector<CardCopies> shown = cards_or_nothing(what->text, language_);
  Event burn{Event::Kind::burn};
  blame_token(word.place, word.text, [&] {
    if (shown.empty() || count_or_nothing(fold_token(what->text))) {
      burn.copies = parse_copies(fold_token(what->text));
    } else if (shown.size() == 1 && (shown[0].copies == 1 || shown[0].card.unseen())) {
      burn = {Event::Kind::burn, shown[0].card, shown[0].copies};
    } else {
      throw InputError("write 'burn' before each card shown");
    }
  });
  return {std::move(word), burn};
}

std::optional<LogEntry> LineEntries::next() {
  auto entry = next_of_taille();
  if (!entry) return entry;
  if (!entry->event) return entry->word.is_comment() ? entry : read_repair(std::move(entry->word));
  if (entry->event->kind != Event::Kind::coup_start) return entry;
  if (const auto after = TokenReader(words_).next(); after && looks_like_count(after->text)) {
    refuse_at(after->place,
              say("{} after 'coup' may be the coup's number or a card; remove a number, and put a "
                  "card on the next line",
                  quote_token(after->text)));
  }
  return entry;
}

bool LineEntries::at_end() const {
  if (next_card_ < cards_.size()) return false;
  const auto word = TokenReader(words_).next();
  return !word || word->is_comment();
}

// A comment and the word `fix` have no event.
std::optional<LogEntry> LineEntries::next_of_taille() {
  while (next_card_ == cards_.size()) {
    auto word = words_.next();
    if (!word) return std::nullopt;
    const std::u32string folded = word->is_comment() ? U"" : fold_token(word->text);
    if (word->is_comment() || folded == U"fix") return LogEntry{std::move(*word)};
    if (folded == U"/") return LogEntry{std::move(*word), Event{Event::Kind::row_end}};
    if (folded == U"coup") return LogEntry{std::move(*word), Event{Event::Kind::coup_start}};
    if (folded == U"shuffle") return LogEntry{std::move(*word), Event{Event::Kind::shuffle}};
    if (folded == U"burn") return read_burn(std::move(*word));
    if (!read_row_label(*word)) read_cards(std::move(*word));
  }
  auto& [card, copies] = cards_[next_card_];
  LogEntry entry{word_, Event{Event::Kind::card, card, card.unseen() || !dealt_ ? copies : 1}};
  entry.row = row_;
  copies -= entry.event->copies;
  if (copies == 0) ++next_card_;
  return entry;
}

// `Noir:`, `Noir :` or the start of `N:Kh`.
bool LineEntries::read_row_label(const Token& word) {
  const std::size_t colon = word.text.find(U':');
  if (colon == std::u32string::npos && !words_.goes_on_with(U':')) return false;
  const auto row = parse_row_name(to_utf8(fold_token(word.text.substr(0, colon))));
  if (!row) return false;
  words_.go_past(U':', word);
  if (at_end()) refuse_at(word.place, say("{} has no cards after it on its line", quote_token(word.text)));
  row_ = row;
  return true;
}

void LineEntries::read_cards(Token word) {
  blame_token(word.place, word.text, [&] {
    cards_ = parse_card_word(word.text, language_);
    next_card_ = dealt_ && cards_[0].copies == 0 ? 1 : 0;
    if (dealt_ && !cards_[0].card.unseen() && cards_[0].copies > kMaxLoggedCopies) {
      throw LimitError(say("past the limit of {} repeats in a log", kMaxLoggedCopies));
    }
  });
  word_ = std::move(word);
  // Every card of a run takes a copy of the word, which only messages use.
  if (word_.text.size() > kLongestQuote) word_.text.resize(kLongestQuote + 1);
}

bool is_log_words(std::u32string_view line, Language language) {
  try {
    LineEntries entries(line, {}, language, false);
    const auto first = entries.next();
    if (!first || first->word.is_comment()) return false;
    while (entries.next()) continue;
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::optional<DealtCoup> apply_entry(const LogEntry& entry, Taille& taille, CoupPlaces& places) {
  if (!entry.event) return std::nullopt;
  if (entry.row && entry.event->kind == Event::Kind::card && taille.rows().next_row() != entry.row) {
    refuse_at(entry.word.place,
              say("{} is under {}, but {}; look for a card too many, left out or mistyped",
                  quote_token(entry.word.text), wording(name(*entry.row)),
                  wording(entry.row == Row::noir ? "that row has already passed 30, and rouge has not"
                                                 : "that row has ended, or noir has not")));
  }
  const bool was_open = taille.open_coup().has_value();
  const bool had_missed = was_open && taille.open_coup()->has_missed_card();
  std::optional<DealtCoup> ended;
  const auto blamed = [&](const Message& cause) { return blaming(entry.word.place, entry.word.text, cause); };
  try {
    ended = taille.apply(*entry.event);
  } catch (const UnmarkedRowEnd&) {
    throw UnmarkedRowEnd(blamed(
        say("the '?' inside this coup ({}) leaves its rows unknown, and by now that row has ended; put "
            "'/' where it did, or write the card's value, either of which 'fix' can do",
            places.first_missed)));
  } catch (InputError& error) {
    error.restate(blamed(error.message()));
    throw;
  }
  if (!was_open) places.first_card = entry.word.place;
  if (!had_missed && entry.event->card.unseen()) places.first_missed = entry.word.place;
  return ended;
}

GamePosition known_position(const Taille& taille, const CoupPlaces& places) {
  if (taille.rows().has_missed_card()) {
    refuse_at(places.first_missed,
              "the '?' inside the last coup leaves its rows unknown, so it has no odds; write the card's "
              "value, or finish the coup with '/' after that row");
  }
  return taille.position();
}

}  // namespace refait
