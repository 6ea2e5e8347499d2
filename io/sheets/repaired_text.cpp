#include "io/sheets/repaired_text.hpp"

#include <utility>

namespace refait {

RepairedText::RepairedText(TextSource source, const CardReading& reading, std::function<void()> on_pause)
    : text_(std::move(source), reading), language_(reading.language), on_pause_(std::move(on_pause)) {}

std::optional<LogEntry> RepairedText::next() {
  while (handed_on_ == taille_.size() && !after_ && !ended_) read_on();
  if (handed_on_ < taille_.size()) return taille_[handed_on_++];
  if (after_ && after_->event) {
    taille_.add(*after_);
    handed_on_ = 0;
  }
  if (!after_ && error_) std::rethrow_exception(error_);
  return std::exchange(after_, std::nullopt);
}

void RepairedText::read_on() {
  if (std::exchange(paused_, false)) on_pause_();
  try {
    while (auto entry = text_.next()) {
      if (!hold(std::move(*entry))) return;
      paused_ = on_pause_ && text_.pauses();
      if (paused_ || text_.in_columns()) return;
    }
  } catch (const Error&) {
    error_ = std::current_exception();
  }
  ended_ = true;
}

// False if the reading must stop there.
bool RepairedText::hold(LogEntry&& entry) {
  if (entry.repair) {
    TailleEntries repaired = taille_;
    if (repaired.repair(entry, language_).first < handed_on_) {
      refuse_at(entry.word.place,
                "the pipe paused after the card that this repairs, so it has been dealt; replay the log from "
                "a file");
    }
    taille_ = std::move(repaired);
  } else if (entry.event && entry.event->kind != Event::Kind::shuffle && taille_.all_kept() &&
             taille_.size() < kMaxTailleEntries) {
    taille_.add(std::move(entry));
  } else {
    after_ = std::move(entry);
  }
  return !after_;
}

void RepairedText::explain(const TooManyCards& error, const Taille& start) const {
  taille_.explain(error, start, std::max<std::size_t>(handed_on_, 1) - 1, language_,
                  TailleEntries::Lines::named);
}

}  // namespace refait
