#include "io/notation/line_tracker.hpp"

#include <utility>

#include "io/notation/log_heading.hpp"
#include "io/notation/preamble.hpp"
#include "io/notation/unicode.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

std::u32string plain_word(const Event& event, Language language) {
  if (event.kind == Event::Kind::row_end) return U"/";
  if (event.kind == Event::Kind::shuffle) return U"shuffle";
  if (event.kind == Event::Kind::burn) return decode_bytes(fmt::format("burn {}", event.copies));
  return decode_bytes(card_word(event.card, language) +
                      (event.copies == 1 ? "" : fmt::format("*{}", event.copies)));
}

std::u32string spelt_out(const LogEntry& entry, Language language, const LogKeeper& log) {
  if (entry.event) return plain_word(*entry.event, language);
  std::u32string comment;
  for (const char32_t character : entry.word.text) {
    const std::u32string alone(1, character);
    comment += character < 0x80 || log.can_hold(alone)
                   ? alone
                   : decode_bytes(fmt::format("<U+{:04X}>", static_cast<std::uint32_t>(character)));
  }
  return comment;
}

}  // namespace

// The entries of `7*3` or `AsKd` share one word.
void LineTracker::Line::note(const LogEntry& entry) {
  if (std::exchange(last_column, entry.word.place.column) == entry.word.place.column) return;
  words.append(words.empty() ? "" : " ").append(to_utf8(entry.word.text));
}

LineTracker::LineTracker(const Shoe& fresh, Language language, std::unique_ptr<LogKeeper> log,
                         const Warn& warn)
    : tracking_(fresh), lines_(1), reading_{CardUse::log, language, fresh}, log_(std::move(log)) {
  if (warn) reading_.warn = warn;
  if (!log_) return;
  if (log_->empty()) {
    log_->append(decode_bytes(log_heading(fresh, language)));
  } else {
    resume();
  }
}

void LineTracker::resume() {
  Taille after = taille();
  Line line;
  TextSource source = log_->read();
  const std::string name = source.name();
  CardText entries(std::move(source), reading_);
  while (const auto entry = entries.next()) {
    if (entry->score) refuse_score_card(entry->word.place);
    if (resumed_ && line.in_log != entry->word.place.line) step_to(after, std::exchange(line, {line.places}));
    line.in_log = entry->word.place.line;
    line.note(*entry);
    apply_entry(*entry, after, line.places);
    resumed_ = true;
  }
  if (resumed_) step_to(std::move(after), std::move(line));
  if (!entries.in_columns()) return;
  log_in_columns_ = name;
  reading_.warn(name + " is in columns, so it is read but no line can be added to it");
}

void LineTracker::check_log_is_plain() const {
  if (!log_in_columns_) return;
  throw FileError(
      fmt::format("cannot write {}, since a plain line would spoil its columns; feed it to a tracker that "
                  "keeps a new log, and go on from that",
                  *log_in_columns_));
}

void LineTracker::step_to(Taille after, Line line) {
  tracking_.step_to(std::move(after));
  lines_.push_back(std::move(line));
  if (lines_.size() > tracking_.steps() + 1) lines_.pop_front();
}

// Nothing if the line is plain.
std::optional<std::vector<LogEntry>> LineTracker::read_row(std::u32string_view text, const Place& place,
                                                           Line& line) {
  if (!line.columns) {
    auto header = header_of_columns(text, place);
    if (!header) return std::nullopt;
    lines_.back().columns.emplace(std::move(*header), reading_, place.source);
    return std::vector<LogEntry>();
  }
  if (text.find(line.columns->delimiter()) == std::u32string_view::npos ||
      trim_blanks(text).starts_with(U"# "))
    return std::nullopt;
  SheetReader sheet(TextSource::of_line(place, text));
  sheet.keep_delimiter(line.columns->delimiter());
  Taille checked = taille();
  const auto row = sheet.next();
  std::vector<LogEntry> entries = row ? line.columns->read(*row, checked) : std::vector<LogEntry>();
  if (!entries.empty() && entries[0].score) refuse_score_card(place);
  return entries;
}

// The lines are answered as they come, so what only several of them show can be no more than a warning.
void LineTracker::doubt(std::u32string_view text, const Place& place) {
  LineShape shape = shape_of_line(text, place, language());
  const auto alone = doubt_line(shape, language());
  if (alone && shape.delimited) refuse_at(alone->place, alone->words);
  if (warned_of_columns_ || shape.words.empty() || (!alone && !needs_more_lines(first_lines_))) return;
  first_lines_.push_back(std::move(shape));
  const auto doubt = alone ? alone : doubt_lines(first_lines_, language());
  warned_of_columns_ = doubt && doubt->grave;
  if (warned_of_columns_) reading_.warn(doubt->warning());
}

// What the log's encoding lacks is spelt out: a card in letters, and a comment's character by its number.
void LineTracker::keep(std::u32string_view text, Line& line) {
  check_log_is_plain();
  std::u32string kept(text);
  if (!log_->can_hold(text)) {
    kept.clear();
    for (LineEntries entries(text, {}, language(), false); const auto entry = entries.next();) {
      kept += (kept.empty() ? U"" : U" ") + spelt_out(*entry, language(), *log_);
    }
  }
  line.in_log = log_->append(kept);
}

TrackAnswer LineTracker::enter(std::u32string_view text, const Place& place) {
  if (trim_blanks(text).find_first_of(U"\r\n") != std::u32string_view::npos)
    refuse_at(place, "enter one line at a time");
  TrackAnswer answer{place.line};
  Taille after = taille();
  Line line{.places = lines_.back().places, .columns = lines_.back().columns};
  const auto take = [&](const LogEntry& entry) {
    line.note(entry);
    warn_of_repeated_burn(entry, reading_);
    if (after.takes_as_burned(*entry.event)) answer.burned_unseen = true;
    if (auto coup = apply_entry(entry, after, line.places)) answer.coups.push_back(std::move(*coup));
  };
  std::u32string kept;
  if (const auto row = read_row(text, place, line)) {
    // The log stays plain.
    for (const LogEntry& entry : *row) {
      take(entry);
      kept += (kept.empty() ? U"" : U" ") + plain_word(*entry.event, language());
    }
  } else {
    doubt(text, place);
    for (LineEntries entries(text, place, language()); const auto entry = entries.next();) {
      if (kept.empty()) kept = trim_blanks(text);
      if (entry->event) {
        take(*entry);
      } else if (!heed_log_heading(entry->word, reading_)) {
        refuse_error_cell(entry->word);
      }
    }
  }
  if (log_ && !kept.empty()) keep(kept, line);
  if (!line.words.empty()) step_to(std::move(after), std::move(line));
  return answer;
}

std::string LineTracker::undo() {
  if (tracking_.steps() == 0)
    throw InputError(fmt::format("there is nothing to undo; it goes back {} lines at most", kMaxUndoSteps));
  check_log_is_plain();
  if (log_) log_->strike_out(lines_.back().in_log);
  std::string words = std::move(lines_.back().words);
  lines_.pop_back();
  tracking_.undo();
  return words;
}

TrackAnswer LineTracker::carry_out(std::u32string_view line, const Place& place) {
  using enum TrackAnswer::Request;
  const std::u32string word = fold_token(trim_blanks(line));
  if (word == U"quit" || word == U"exit") return {place.line, quit};
  if (word == U"help") return {place.line, help};
  if (word == U"shoe") return {place.line, shoe};
  if (word == U"undo") return {.line = place.line, .undone = undo()};
  if (word.starts_with(U"undo ")) refuse_at(place, "'undo' stands alone, and takes back one line");
  return word.empty() ? TrackAnswer{place.line} : enter(line, place);
}

TrackAnswer LineTracker::obey(std::u32string_view line, const Place& place) {
  try {
    return carry_out(line, place);
  } catch (const InputError& error) {
    return {.line = place.line, .error = error.what()};
  } catch (const LimitError& error) {
    return {.line = place.line, .error = error.what()};
  }
}

}  // namespace refait
