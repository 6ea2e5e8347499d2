#include "io/sheets/line_dealer.hpp"

#include "io/sheets/card_text.hpp"
#include "io/sheets/preamble.hpp"
#include "io/text/unicode.hpp"

namespace refait {
namespace {

bool is_row(std::u32string_view line, const SheetDealer& columns) {
  return line.find(columns.delimiter()) != std::u32string_view::npos && !is_sheet_comment(line) &&
         !fold_token(trim_blanks(line)).starts_with(U"fix ");
}

std::vector<LogEntry> entries_of_row(std::u32string_view line, const Place& place, SheetDealer& columns,
                                     Taille checked) {
  SheetReader sheet(TextSource::of_line(place, line));
  sheet.keep_delimiter(columns.delimiter());
  const auto row = sheet.next();
  std::vector<LogEntry> entries = row ? columns.read(*row, checked) : std::vector<LogEntry>();
  if (!entries.empty() && entries[0].score) refuse_score_card(place);
  return entries;
}

}  // namespace

void LineDealer::resume(TextSource log, Journal& journal) const {
  const std::string name = log.name();
  CardText entries(std::move(log), reading_);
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

TailleChange LineDealer::deal(std::u32string_view line, const Place& place, Journal& journal) {
  if (trim_blanks(line).find_first_of(U"\r\n") != std::u32string_view::npos)
    refuse_at(place, "enter one line at a time");
  if (!journal.reader().has_value()) {
    if (auto header = header_of_columns(line, place); header && !is_log_words(line, reading_.language)) {
      journal.reader() = SheetDealer(std::move(*header), reading_, place.source);
      return {};
    }
  }
  return journal.write([&](Journal::Draft& draft) {
    auto* const columns = std::any_cast<SheetDealer>(&draft.reader());
    if (columns == nullptr || !is_row(line, *columns)) return deal_words(line, place, draft);
    for (const LogEntry& entry : entries_of_row(line, place, *columns, journal.taille())) {
      warn_of_repeated_burn(entry, reading_);
      draft.take(entry);
    }
  });
}

void LineDealer::deal_words(std::u32string_view line, const Place& place, Journal::Draft& draft) {
  doubt(line, place);
  for (LineEntries entries(line, place, reading_.language); const auto entry = entries.next();) {
    if (!entry->word.is_comment()) {
      warn_of_repeated_burn(*entry, reading_);
    } else if (!heed_first_line(entry->word, reading_)) {
      refuse_error_cell(entry->word);
    }
    draft.take(*entry);
  }
  draft.log_as_typed(trim_blanks(line));
}

// The lines are answered as they come, so what only several of them show can be no more than a warning.
void LineDealer::doubt(std::u32string_view line, const Place& place) {
  LineShape shape = shape_of_line(line, place, reading_.language);
  const auto alone = doubt_line(shape, reading_.language);
  if (alone && shape.delimited) refuse_at(alone->place, alone->words);
  if (warned_of_columns_ || shape.words.empty() || (!alone && !needs_more_lines(first_lines_))) return;
  first_lines_.push_back(std::move(shape));
  const auto doubt = alone ? alone : doubt_lines(first_lines_, reading_.language);
  warned_of_columns_ = doubt && doubt->beyond_chance;
  if (warned_of_columns_) reading_.warn(doubt->warning());
}

}  // namespace refait
