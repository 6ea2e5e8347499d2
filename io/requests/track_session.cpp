#include "io/requests/track_session.hpp"

#include <utility>

#include "io/sheets/header.hpp"
#include "io/text/numbers.hpp"
#include "io/text/unicode.hpp"
#include "solver/odds.hpp"
#include "solver/prison/advice.hpp"

namespace refait::requests {

TrackSession::TrackSession(TailleAsked asked, std::unique_ptr<LogKeeper> log, Warn warn)
    : asked_(std::move(asked)), warn_(std::move(warn)), awaits_first_line_(!log) {
  if (!log || log->empty()) {
    start({}, std::move(log));
    return;
  }
  TextSource lines = log->read();
  start(FirstLine::of(lines), std::move(log));
  dealer_->resume(std::move(lines), *journal_);
}

void TrackSession::start(const FirstLine& line, std::unique_ptr<LogKeeper> log) {
  rules_ = line.rules_under(asked_.house);
  const LogStart start = line.start(asked_.start, asked_.given);
  const bool piped = !log && line.exists();
  journal_.emplace(start, std::move(log), rules_);
  dealer_.emplace(CardReading{CardUse::log, start.language, start.fresh, warn_, asked_.has_rules(rules_)},
                  piped);
  solved_ = false;
}

void TrackSession::heed_first_line(std::u32string_view line, const Place& place) {
  if (!awaits_first_line_ || journal_->can_undo()) return;
  TextSource source = TextSource::of_line(place, line);
  if (const FirstLine first = FirstLine::of(source); first.exists()) {
    awaits_first_line_ = false;
    start(first, nullptr);
  }
}

TailleChange TrackSession::deal(std::u32string_view line, const Place& place) {
  TailleChange change = dealer_->deal(line, place, *journal_);
  if (dealer_->is_past_titles()) lines_missing_ -= std::exchange(titles_missing_, 0);
  solved_ = false;
  return change;
}

// A title is known to be one only once its header has come.
void TrackSession::go_on_without(std::u32string_view line) {
  ++lines_missing_;
  const bool above_all = !dealer_->is_past_titles() && !journal_->can_undo();
  if (above_all && may_be_title(line, journal_->start().language)) ++titles_missing_;
}

std::vector<std::string> TrackSession::undo(std::size_t lines) {
  solved_ = false;
  return journal_->undo(lines);
}

TrackAnswer TrackSession::enter(std::u32string_view line, const Place& place) {
  using enum TrackAnswer::Wanted;
  constexpr std::u32string_view kUndo = U"undo";
  const std::u32string word = fold_token(trim_blanks(line));
  TrackAnswer answer;
  answer.line = place.line;
  if (word == U"quit" || word == U"exit") {
    answer.wanted = quit;
  } else if (word == U"help" || word == U"shoe") {
    answer.wanted = word == U"help" ? help : shoe;
  } else if (word == U"history") {
    blame_token(place, word, [&] { answer.history = journal_->history(); });
  } else if (word == kUndo || (word.starts_with(kUndo) && is_blank(word[kUndo.size()]))) {
    const auto lines =
        word == kUndo ? 1 : count_or_nothing(trim_blanks(std::u32string_view(word).substr(kUndo.size())));
    if (lines.value_or(0) < 1) refuse_at(place, "'undo' takes a number of lines or nothing, as in undo 3");
    blame_place(place, [&] { answer.undone = undo(static_cast<std::size_t>(*lines)); });
  } else if (!word.empty()) {
    static_cast<TailleChange&>(answer) = deal(line, place);
  }
  return answer;
}

TrackState TrackSession::state() {
  const Taille& taille = journal_->taille();
  if (!solved_) {
    odds_.reset();
    prison_.reset();
    if (!taille.rows().has_missed_card()) odds_ = solve_odds(taille.position(), rules_, options);
    if (taille.after_refait())
      prison_ = advise_on_prison(taille.position(), rules_, options, kQuickPrisonSeconds);
    if (options.progress) options.progress(1);
    solved_ = true;
  }
  return {taille, odds_, prison_, rules_, journal_->start().language, brief, lines_missing_};
}

}  // namespace refait::requests
