#include "io/sheets/card_text.hpp"

#include <set>
#include <utility>

#include "io/text/unicode.hpp"
#include "state/remedies.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

// `#1 Kh 9s`, `#FAIL!,Kh` or `# 1,Kh`, where the `#` was not meant to start a comment.
bool hides_cards(const Token& comment, Language language) {
  TokenReader words(std::u32string_view(comment.text).substr(1), {});
  const auto label = words.next();
  int cards_over_others = 0;
  for (int read = 0; const auto word = words.next(); ++read) {
    if (read == 0 && label->place.column > 1 && !(words.began_cell() && looks_like_count(label->text)))
      return false;
    cards_over_others += cards_or_nothing(word->text, language).empty() ? -1 : 1;
  }
  return cards_over_others > 0;
}

// `N, R, R, T`. A header names each result once, and has rows under it.
void check_results_run_down(const SheetHead& head, TextSource& source, Language language) {
  const SheetRow& cells = head.header.empty() ? head.first_row : head.header;
  std::set<std::optional<Outcome>> results;
  for (const SheetCell& cell : cells) results.insert(outcome_called(cell.text));
  const auto is_cards = [&](const SheetCell& cell) { return is_log_words(cell.text, language); };
  if (results.contains(std::nullopt) || std::ranges::all_of(cells, is_cards)) return;
  if (cells[0].text.find(U':') != std::u32string::npos) return;  // `Noir: R` deals a king
  if (head.header.empty() ||
      (cells.size() > 2 && (results.size() < cells.size() || source.peek(0) == nullptr)))
    refuse_at({source.name(), cells[0].line},
              "in a score card, put each result on a line of its own, under 'result'");
}

}  // namespace

Message waiting_left_out() {
  return say("the page refused this card, so it and the cards that wait behind it are left out");
}

void warn_of_waiting(const Token& comment, bool& in_run, const Warn& warn) {
  const bool waits = comment.text.starts_with(kWaiting);
  if (!std::exchange(in_run, waits) && waits) warn(at(comment.place, waiting_left_out()));
}

bool heed_comment(const Token& comment, const CardReading& reading, FirstLineAt where, bool kept) {
  if (heed_first_line(comment, reading, where)) return true;
  if (kept) return false;
  refuse_error_cell(comment);
  if (hides_cards(comment, reading.language)) {
    refuse_at(comment.place, say("{} starts like a comment, but holds cards; remove the # and what is not a "
                                 "card, or put the header '#,cards' above, or start it with '# not dealt'",
                                 quote_token(comment.text)));
  }
  return false;
}

CardText::CardText(TextSource source, CardReading reading)
    : sheet_(std::move(source)),
      reading_(std::move(reading)),
      checked_(reading_.fresh.value_or(Shoe::infinite())) {
  if (!reading_.warn) reading_.warn = [](const Message&) {};
  if (!source_.has_lines()) return;
  has_heading_ = FirstLine::of(source_).exists();
  if (has_heading_ || reading_.resumed) where_ = FirstLineAt::top;
  sheet_.on_comment([this](std::u32string_view line, const Place& place) {
    heed(TokenReader(line, place).next().value());
  });
  const SheetKind kind = sheet_of_cards(reading_.language);
  // A log that a tracker kept always opens, since each of its lines was once accepted.
  const auto is_header = [&](const SheetRow& row, char32_t delimiter, bool in_comment) {
    return !(in_comment && has_heading_) && kind.is_header(row, delimiter, in_comment);
  };
  const SheetHead head = find_header(sheet_, {is_header, kind.language});
  if (sheet_.is_json() && !kind.is_header(head.header, U',', false))
    refuse_at({source_.name()}, "this JSON is not a replay, or lists no coups");
  LogColumns header(head.header, head.delimiter, source_.name());
  if (!has_heading_) check_results_run_down(head, source_, reading_.language);
  if (head.header.size() > 1 || (!head.header.empty() && !header.lists_cards())) {
    dealer_.emplace(std::move(header), reading_);
    return;
  }
  head.header.empty() ? pass_titles(head.titles) : header.settle({}, reading_);
  if (!has_heading_ && (head.header.empty() || !says_only_cards(head.header[0].text)))
    guard_.emplace(reading_.language).check_first_lines(source_);
}

// With no header under it, only a date shows that a line is a title, and not a header that was not
// understood. A `#` is never offered, since a header made a comment would leave its columns to be dealt.
void CardText::pass_titles(std::vector<Token> titles) {
  std::erase_if(titles, [](const Token& title) {
    return TokenReader(title.text, {}).next().value_or(Token()).is_comment();
  });
  if (titles.empty()) return;
  if (has_date(titles.back().text)) return sheet_.pass_lines_before(titles.back().place.line + 1);
  try {
    const auto& [text, place] = titles.back();
    for (LineEntries entries(text, place, reading_.language, false); entries.next();) continue;
  } catch (const InputError& error) {
    throw InputError(
        say("{}; if the line is a header, name its columns with words such as coup, noir, rouge, card, "
            "total and result; if it is a title, put the heading 'cards' under it",
            error.message()));
  }
}

void CardText::heed(const Token& comment) {
  warn_of_waiting(comment, after_waiting_, reading_.warn);
  has_heading_ = heed_comment(comment, reading_, where_, has_heading_) || has_heading_;
}

std::optional<LogEntry> CardText::next() {
  auto entry = dealer_ ? next_in_columns() : next_plain();
  if (!entry || !entry->event || reading_.resumed) return entry;
  if (!has_heading_ && where_ != FirstLineAt::inside) check_first_burn(*entry, reading_);
  where_ = entry->event->kind == Event::Kind::shuffle ? FirstLineAt::between : FirstLineAt::inside;
  return entry;
}

void check_first_burn(const LogEntry& entry, const CardReading& reading) {
  const std::int64_t burn = reading.fresh ? reading.fresh->burn() : 0;
  if (burn > 0 && entry.event && entry.event->kind == Event::Kind::burn && entry.event->copies == burn &&
      entry.event->card.unseen())
    refuse_at(entry.word.place, say("the shoe starts with a burn of {} already; if these are the same cards, "
                                    "make {} 0, and if not, add them to it instead",
                                    burn, remedy::kBurn));
}

// What is left of the line before is at most a comment.
bool CardText::go_to_next_line() {
  if (const auto comment = entries_ ? entries_->next() : std::nullopt) heed(comment->word);
  entries_.reset();
  auto line = source_.next_line();
  if (!line) return false;
  line_ = std::move(*line);
  if (is_sheet_filler(line_)) line_.clear();
  if (guard_) guard_->check_line(line_, source_.place());
  entries_.emplace(line_, source_.place(), reading_.language, reading_.use == CardUse::log);
  return true;
}

bool CardText::pauses() {
  if (dealer_) return waiting_.empty() && source_.pauses();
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
      heed(entry->word);
    }
  } while (go_to_next_line());
  return std::nullopt;
}

std::optional<LogEntry> CardText::next_in_columns() {
  while (waiting_.empty() && !sheet_ended_) {
    const auto row = sheet_.next();
    if (row && row->size() == 1 && row->front().text.starts_with(U'#')) {
      heed({row->front().text, sheet_.place(row->front())});
      continue;
    }
    std::ranges::move(row ? dealer_->read(*row, checked_) : dealer_->finish(checked_),
                      std::back_inserter(waiting_));
    sheet_ended_ = !row;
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
    if ((is(Event::Kind::row_end) || is(Event::Kind::coup_start)) && text.in_columns()) continue;
    // `Red: 7` may give a colour.
    const bool listed = text.in_columns() ? !is(Event::Kind::shuffle) : is(Event::Kind::card) && !entry->row;
    blame_token(entry->word.place, entry->word.text, [&] {
      if (listed) return use(entry->event->card, entry->event->copies);
      throw InputError(
          text.in_columns()
              ? say("a new taille starts here, but a list of cards is of one shoe; {}", remedy::kReadAsLog)
              : say("this belongs in a log, not in a list of cards; remove it, or {}", remedy::kReadAsLog));
    });
  }
}

}  // namespace refait
