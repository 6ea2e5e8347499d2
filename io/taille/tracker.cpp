#include "io/taille/tracker.hpp"

#include <utility>

#include "io/notation/unicode.hpp"
#include "io/store/text_file.hpp"
#include "io/taille/log_reader.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait {

// The entries of `7*3` or `AsKd` share one word.
void Tracker::Step::note(const LogEntry& entry) {
  if (std::exchange(last_column, entry.word.place.column) == entry.word.place.column) return;
  words.append(words.empty() ? "" : " ").append(to_utf8(entry.word.text));
}

Tracker::Tracker(const Shoe& fresh, Language language, const std::optional<std::string>& log_path,
                 const Warn& warn)
    : dealing_(fresh), language_(language) {
  if (!log_path) return;
  log_.emplace(*log_path);
  if (log_->empty()) {
    log_->append(decode_bytes(log_heading(fresh, language)));
  } else {
    resume(fresh, warn);
  }
}

void Tracker::resume(const Shoe& fresh, const Warn& warn) {
  LogEntryReader entries(open_text(log_->path()), language_);
  while (const auto entry = entries.next()) {
    if (entry->kind == LogEntry::Kind::comment) {
      check_log_heading(entry->word, fresh, language_, warn);
      continue;
    }
    const std::int64_t line = entry->word.place.line;
    if (steps_.empty() || steps_.back().log_line != line) remember({dealing_, line});
    steps_.back().note(*entry);
    dealing_.apply(*entry);
    resumed_ = true;
  }
}

void Tracker::remember(Step step) {
  if (steps_.size() == kUndoLines) steps_.pop_front();
  steps_.push_back(std::move(step));
}

TrackedLine Tracker::enter(std::u32string_view line, const Place& place) {
  TrackedLine tracked;
  Dealing after = dealing_;
  Step step{dealing_, 0};
  bool worth_keeping = false;
  LogEntryReader entries(TextSource::of_line(place, line), language_);
  while (const auto entry = entries.next()) {
    worth_keeping = true;
    if (entry->kind == LogEntry::Kind::comment) continue;
    step.note(*entry);
    if (after.takes_as_burned(*entry)) tracked.burned_unseen = true;
    if (auto coup = after.apply(*entry)) tracked.coups.push_back(std::move(*coup));
  }
  if (log_ && worth_keeping) step.log_line = log_->append(trim_blanks(line));
  if (!step.words.empty()) remember(std::move(step));
  dealing_ = std::move(after);
  return tracked;
}

std::string Tracker::undo() {
  if (steps_.empty()) {
    throw InputError(fmt::format("there is nothing to undo; it goes back {} lines at most", kUndoLines));
  }
  if (log_) log_->strike_out(steps_.back().log_line);
  Step step = std::move(steps_.back());
  steps_.pop_back();
  dealing_ = std::move(step.before);
  return std::move(step.words);
}

}  // namespace refait
