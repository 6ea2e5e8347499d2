#include "io/sheets/card_text.hpp"

#include <utility>

#include "io/sheets/preamble.hpp"
#include "io/taille/first_line.hpp"
#include "io/text/unicode.hpp"
#include "state/remedies.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

// `#1 Kh 9s` or `#FAIL!,Kh`, where the `#` was not meant to start a comment.
bool hides_cards(const Token& comment, Language language) {
  const std::u32string_view text = std::u32string_view(comment.text).substr(1);
  TokenReader words(text, {});
  const auto label = words.next();
  if (!label || (label->place.column > 1 && !is_digit(label->text[0]) && !words.began_cell())) return false;
  const LineShape rest =
      shape_of_line(text.substr(label->place.column - 1 + label->text.size()), {}, language);
  const auto cards =
      std::ranges::count_if(rest.words, [](const LineShape::Word& word) { return !word.card.unseen(); });
  return 2 * cards > std::ssize(rest.words);
}

}  // namespace

CardText::CardText(TextSource source, CardReading reading)
    : source_(std::move(source)),
      reading_(std::move(reading)),
      checked_(reading_.fresh.value_or(Shoe::infinite())) {
  if (!reading_.warn) reading_.warn = [](const Message&) {};
  if (!source_.has_lines()) return;
  if (const std::u32string* const first = source_.peek(0); first != nullptr && starts_json(*first)) {
    open_json();
  } else {
    skip_preamble();
  }
  if (guarded_) doubt_first_lines();
}

void CardText::open_json() {
  const std::string name = source_.name();
  const auto fields = sheet_.emplace(std::move(source_)).next();
  auto header = fields ? parse_log_columns(*fields, U',') : LogColumns();
  if (!header) refuse_at({name}, "this JSON is not a replay, and lists no coups");
  dealer_.emplace(std::move(*header), reading_, name);
}

void CardText::skip_preamble() {
  Preamble preamble = find_preamble(source_, reading_);
  for (std::size_t line = 1; line <= preamble.lines; ++line) {
    const std::u32string text = source_.next_line().value();
    const auto first = TokenReader(text, source_.place()).next();
    if (first && first->is_comment() && line < preamble.lines) heed_comment(*first);
  }
  guarded_ = !preamble.header && !preamble.only_cards;
  if (!preamble.header) return;
  dealer_.emplace(std::move(*preamble.header), reading_, source_.name());
  sheet_.emplace(std::move(source_));
  sheet_->keep_delimiter(dealer_->delimiter());
  sheet_->on_comment([this](std::u32string_view line, const Place& place) {
    heed_comment(TokenReader(line, place).next().value());
  });
}

void CardText::doubt_first_lines() {
  std::vector<LineShape> lines;
  for (std::size_t ahead = 0; needs_more_lines(lines); ++ahead) {
    const std::u32string* const line = source_.peek(ahead);
    if (line == nullptr) break;
    const Place place = source_.place_ahead(ahead);
    if (const auto first = TokenReader(*line, place).next(); first && lines.empty() && is_first_line(*first))
      has_heading_ = true;
    if (LineShape shape = shape_of_line(*line, place, reading_.language); !shape.words.empty())
      lines.push_back(std::move(shape));
  }
  heed(doubt_lines(lines, reading_.language));
}

// A log that a tracker kept always opens, since each of its lines was once accepted.
void CardText::heed(const std::optional<ColumnDoubt>& doubt) {
  if (!doubt) return;
  if (doubt->beyond_chance && !has_heading_) refuse_at(doubt->place, doubt->words);
  if (!std::exchange(warned_of_columns_, true)) reading_.warn(doubt->warning());
}

void CardText::heed_comment(const Token& comment) {
  if (heed_first_line(comment, reading_)) has_heading_ = true;
  if (!has_heading_) refuse_error_cell(comment);
  if (warned_of_comment_ || !hides_cards(comment, reading_.language)) return;
  warned_of_comment_ = true;
  reading_.warn(at(comment.place,
                   say("{} is left out as a comment; if its cards were dealt, remove the # and what is not a "
                       "card, or put a header such as '#,cards' above",
                       quote_token(comment.text))));
}

std::optional<LogEntry> CardText::next() {
  auto entry = dealer_ ? next_in_columns() : next_plain();
  if (entry && !warned_of_burn_) warned_of_burn_ = warn_of_repeated_burn(*entry, reading_);
  return entry;
}

bool warn_of_repeated_burn(const LogEntry& entry, const CardReading& reading) {
  const std::int64_t burn = reading.fresh ? reading.fresh->burn() : 0;
  if (burn == 0 || !entry.event || entry.event->kind != Event::Kind::burn || entry.event->copies != burn ||
      !entry.event->card.unseen())
    return false;
  reading.warn(at(entry.word.place,
                  say("the shoe starts with a burn of {} already, and this adds to it; if they are the same "
                      "cards, make {} 0",
                      burn, remedy::kBurn)));
  return true;
}

// What is left of the line before is at most a comment.
bool CardText::go_to_next_line() {
  if (const auto comment = entries_ ? entries_->next() : std::nullopt) heed_comment(comment->word);
  entries_.reset();
  auto line = source_.next_line();
  if (!line) return false;
  line_ = std::move(*line);
  if (guarded_) heed(doubt_line(shape_of_line(line_, source_.place(), reading_.language), reading_.language));
  entries_.emplace(line_, source_.place(), reading_.language, reading_.use == CardUse::log);
  return true;
}

bool CardText::pauses() {
  while (entries_ && entries_->at_end()) {
    if (source_.pauses()) return true;
    go_to_next_line();
  }
  return false;
}

std::optional<LogEntry> CardText::next_plain() {
  do {
    while (auto entry = entries_ ? entries_->next() : std::nullopt) {
      if (!entry->word.is_comment()) return entry;
      heed_comment(entry->word);
    }
  } while (go_to_next_line());
  return std::nullopt;
}

std::optional<LogEntry> CardText::next_in_columns() {
  while (waiting_.empty() && sheet_) {
    const auto row = sheet_->next();
    if (row && row->size() == 1 && row->front().text.starts_with(U'#')) {
      heed_comment({row->front().text, sheet_->place(row->front())});
      continue;
    }
    std::ranges::move(row ? dealer_->read(*row, checked_) : dealer_->finish(checked_),
                      std::back_inserter(waiting_));
    if (!row) sheet_.reset();
  }
  if (waiting_.empty()) return std::nullopt;
  LogEntry entry = std::move(waiting_.front());
  waiting_.pop_front();
  return entry;
}

void refuse_score_card(const Place& place) {
  refuse_at(place, say("this is a score card, which gives no cards and so no shoe; {}", remedy::kAudit));
}

void for_each_card(TextSource source, const CardReading& reading,
                   const std::function<void(const Card&, std::int64_t copies)>& use) {
  CardText text(std::move(source), reading);
  while (const auto entry = text.next()) {
    if (entry->score) refuse_score_card(entry->word.place);
    const auto is = [&](Event::Kind kind) { return entry->event && entry->event->kind == kind; };
    if (is(Event::Kind::row_end) && text.in_columns()) continue;
    blame_token(entry->word.place, entry->word.text, [&] {
      if (is(Event::Kind::card) || (is(Event::Kind::burn) && text.in_columns()))
        return use(entry->event->card, entry->event->copies);
      if (text.in_columns())
        throw InputError(
            say("a new taille starts here, but a list of cards is of one shoe; {}", remedy::kReadAsLog));
      throw InputError(
          say("this belongs in a log, not in a list of cards; remove it, or {}", remedy::kReadAsLog));
    });
  }
}

}  // namespace refait
