#include "io/notation/line_tracker.hpp"

#include <utility>

#include "io/notation/log_heading.hpp"
#include "io/notation/unicode.hpp"
#include "state/format.hpp"

namespace refait {

// The entries of `7*3` or `AsKd` share one word.
void LineTracker::Line::note(const LogEntry& entry) {
  if (std::exchange(last_column, entry.word.place.column) == entry.word.place.column) return;
  words.append(words.empty() ? "" : " ").append(to_utf8(entry.word.text));
}

LineTracker::LineTracker(const Shoe& fresh, Language language, std::unique_ptr<LogKeeper> log,
                         const Warn& warn)
    : tracking_(fresh), lines_(1), language_(language), log_(std::move(log)) {
  if (!log_) return;
  if (log_->empty()) {
    log_->append(decode_bytes(log_heading(fresh, language)));
  } else {
    resume(fresh, warn);
  }
}

void LineTracker::resume(const Shoe& fresh, const Warn& warn) {
  Taille after = taille();
  Line line;
  LogEntryReader entries(log_->read(), language_);
  while (const auto entry = entries.next()) {
    if (!entry->event) {
      check_log_heading(entry->word, fresh, language_, warn);
      continue;
    }
    if (resumed_ && line.in_log != entry->word.place.line) step_to(after, std::exchange(line, {line.places}));
    line.in_log = entry->word.place.line;
    line.note(*entry);
    apply_entry(*entry, after, line.places);
    resumed_ = true;
  }
  if (resumed_) step_to(std::move(after), std::move(line));
}

void LineTracker::step_to(Taille after, Line line) {
  tracking_.step_to(std::move(after));
  lines_.push_back(std::move(line));
  if (lines_.size() > tracking_.steps() + 1) lines_.pop_front();
}

TrackAnswer LineTracker::enter(std::u32string_view text, const Place& place) {
  if (trim_blanks(text).find_first_of(U"\r\n") != std::u32string_view::npos)
    refuse_at(place, "enter one line at a time");
  TrackAnswer answer{place.line};
  Taille after = taille();
  Line line{lines_.back().places};
  bool worth_keeping = false;
  LogEntryReader entries(TextSource::of_line(place, text), language_);
  while (const auto entry = entries.next()) {
    worth_keeping = true;
    if (!entry->event) continue;
    line.note(*entry);
    if (after.takes_as_burned(*entry->event)) answer.burned_unseen = true;
    if (auto coup = apply_entry(*entry, after, line.places)) answer.coups.push_back(std::move(*coup));
  }
  if (log_ && worth_keeping) line.in_log = log_->append(trim_blanks(text));
  if (!line.words.empty()) step_to(std::move(after), std::move(line));
  return answer;
}

std::string LineTracker::undo() {
  if (tracking_.steps() == 0)
    throw InputError(fmt::format("there is nothing to undo; it goes back {} lines at most", kMaxUndoSteps));
  if (log_) log_->strike_out(lines_.back().in_log);
  std::string words = std::move(lines_.back().words);
  lines_.pop_back();
  tracking_.undo();
  return words;
}

TrackAnswer LineTracker::obey(std::u32string_view line, const Place& place) {
  using enum TrackAnswer::Request;
  const std::u32string word = fold_token(trim_blanks(line));
  if (word == U"quit" || word == U"exit") return {place.line, quit};
  if (word == U"help") return {place.line, help};
  if (word == U"shoe") return {place.line, shoe};
  try {
    if (word == U"undo") return {.line = place.line, .undone = undo()};
    if (word.starts_with(U"undo ")) refuse_at(place, "'undo' stands alone, and takes back one line");
    return word.empty() ? TrackAnswer{place.line} : enter(line, place);
  } catch (const InputError& error) {
    return {.line = place.line, .error = error.what()};
  } catch (const LimitError& error) {
    return {.line = place.line, .error = error.what()};
  }
}

}  // namespace refait
