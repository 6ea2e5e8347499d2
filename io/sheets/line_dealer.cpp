#include "io/sheets/line_dealer.hpp"

#include "io/sheets/card_text.hpp"
#include "io/text/unicode.hpp"

namespace refait {
namespace {

bool is_row(std::u32string_view line, const Place& place, const SheetDealer& columns) {
  if (is_sheet_comment(line) || fold_token(trim_blanks(line)).starts_with(U"fix ")) return false;
  if (line.find(columns.delimiter()) != std::u32string_view::npos) return true;
  const SheetRow cells = cells_of_line(line, place, columns.delimiter());
  if (cells.empty() || cells[0].text.starts_with(U'#')) return false;
  // A burn with a comment is read as a log's words, which keep the comment.
  const auto marker = columns.marker_in(cells);
  return marker && (marker->event->kind == Event::Kind::shuffle || line.find(U'#') == line.npos);
}

std::vector<LogEntry> entries_of_row(std::u32string_view line, const Place& place, SheetDealer& columns,
                                     Taille checked) {
  SheetReader sheet(TextSource::of_line(place, line));
  sheet.keep_delimiter(columns.delimiter());
  const auto row = sheet.next();
  std::vector<LogEntry> entries = row ? columns.read(*row, checked) : std::vector<LogEntry>();
  columns.check_remark();
  if (!entries.empty() && entries[0].score) refuse_score_card(place);
  return entries;
}

}  // namespace

void LineDealer::resume(TextSource log, Journal& journal) const {
  const std::string name = log.name();
  CardText entries(std::move(log),
                   {CardUse::log, reading_.language, reading_.fresh, reading_.warn, {}, true});
  for (std::optional<LogEntry> entry = entries.next(); entry;) {
    std::vector<LogEntry> line;
    for (const std::int64_t number = entry->word.place.line; entry && entry->word.place.line == number;
         entry = entries.next()) {
      if (entry->score) refuse_score_card(entry->word.place);
      line.push_back(std::move(*entry));
    }
    journal.restore(line.front().word.place.line, [&line](Journal::Draft& draft) {
      for (const LogEntry& one : line) draft.take(one);
    });
  }
  if (!entries.in_columns()) return;
  reading_.warn(say("{} is in columns, so it is read but no line can be added to it", name));
  journal.refuse_to_log(
      say("cannot write {}, since a plain line would spoil its columns; feed it to a tracker that "
          "keeps a new log, and go on from that",
          name));
}

bool LineDealer::takes_header(std::u32string_view line, const Place& place, Journal& journal) {
  if (journal.reader().has_value()) return false;
  const bool above_all = !past_titles_ && !journal.can_undo();
  const SheetHead head = header_in_line(line, place, sheet_of_cards(reading_.language));
  if (head.header.empty() || head.in_comment) {
    const bool is_date = has_date(line) && may_be_title(line, reading_.language);
    return above_all && !trim_blanks(line).starts_with(U'#') && (is_date || is_sheet_filler(line));
  }
  LogColumns columns(head.header, head.delimiter, place.source);
  if (head.header.size() > 1) {
    journal.reader() = SheetDealer(std::move(columns), reading_);
  } else if (says_only_cards(line)) {
    guard_.reset();
  } else if (!above_all || !columns.lists_cards() || columns.columns[0].use == CardUse::remaining) {
    return false;
  }
  return past_titles_ = true;
}

TailleChange LineDealer::deal(std::u32string_view line, const Place& place, Journal& journal) {
  if (trim_blanks(line).find_first_of(U"\r\n") != std::u32string_view::npos)
    refuse_at(place, "enter one line at a time");
  if (takes_header(line, place, journal)) return {};
  return journal.write([&](Journal::Draft& draft) {
    auto* const columns = std::any_cast<SheetDealer>(&draft.reader());
    if (columns == nullptr || !is_row(line, place, *columns)) return deal_words(line, place, journal, draft);
    for (const LogEntry& entry : entries_of_row(line, place, *columns, journal.taille())) {
      if (!journal.taille().begun() && !kept_) check_first_burn(entry, reading_);
      draft.take(entry);
    }
  });
}

void LineDealer::deal_words(std::u32string_view line, const Place& place, const Journal& journal,
                            Journal::Draft& draft) {
  const bool begun = journal.taille().begun();
  const FirstLineAt where = begun                          ? FirstLineAt::inside
                            : kept_ && !journal.can_undo() ? FirstLineAt::top
                                                           : FirstLineAt::between;
  if (guard_ && !kept_) guard_->check_typed(line, place);
  for (LineEntries entries(line, place, reading_.language); const auto entry = entries.next();) {
    if (!begun && !kept_) check_first_burn(*entry, reading_);
    if (entry->word.is_comment()) {
      warn_of_waiting(entry->word, after_waiting_, reading_.warn);
      kept_ = heed_comment(entry->word, reading_, where, kept_) || kept_;
    }
    draft.take(*entry);
  }
  draft.log_as_typed(trim_blanks(line));
}

}  // namespace refait
