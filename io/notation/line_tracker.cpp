#include "io/notation/line_tracker.hpp"

#include <utility>

#include "io/notation/numbers.hpp"
#include "io/notation/plural.hpp"
#include "io/notation/preamble.hpp"
#include "io/notation/unicode.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

void append_words(std::string& words, std::string_view more) {
  words.append(words.empty() ? "" : " ").append(more);
}

// A character that the log's encoding lacks is given by its number.
std::string spelt_out(const Token& comment, const LogKeeper& log) {
  std::string text;
  for (const char32_t character : comment.text) {
    const std::u32string alone(1, character);
    text += character < 0x80 || log.can_hold(alone)
                ? to_utf8(alone)
                : fmt::format("<U+{:04X}>", static_cast<std::uint32_t>(character));
  }
  return text;
}

// The finished or abandoned coups that are not what they were.
std::vector<DealtCoup> cut_anew(const std::vector<PlacedCoup>& before, const std::vector<PlacedCoup>& after) {
  std::vector<DealtCoup> changed;
  for (const DealtCoup& coup : std::span(after).first(after.size() - 1)) {
    const auto same = [&](const DealtCoup& old) {
      return old.number == coup.number && old.complete() == coup.complete() &&
             std::ranges::all_of(kRows, [&](Row row) { return old.cards(row) == coup.cards(row); });
    };
    if (std::ranges::none_of(std::span(before).first(before.size() - 1), same)) changed.push_back(coup);
  }
  return changed;
}

std::int64_t missed_between_coups(const std::vector<PlacedCoup>& coups) {
  std::int64_t missed = 0;
  for (const PlacedCoup& coup : coups) {
    missed += std::ranges::count_if(coup.events, [](const PlacedEvent& placed) {
      return placed.event.kind == Event::Kind::card && !placed.row;
    });
  }
  return missed;
}

}  // namespace

LineTracker::LineTracker(const LogStart& start, std::unique_ptr<LogKeeper> log, const Warn& warn,
                         const Rules& rules)
    : tracking_(start.fresh),
      lines_(1),
      reading_{CardUse::log, start.language, start.fresh},
      log_(std::move(log)) {
  if (warn) reading_.warn = warn;
  if (!log_) return;
  if (log_->empty()) {
    log_->append(decode_bytes(log_heading(start.fresh, start.language, rules)));
  } else {
    resume();
  }
}

void LineTracker::resume() {
  TextSource source = log_->read();
  const std::string name = source.name();
  CardText entries(std::move(source), reading_);
  std::optional<Step> step;
  const auto finish = [&] {
    explaining(*step, TailleEntries::Lines::named, [&] { deal_repaired(*step); });
    step_to(std::move(*step));
  };
  while (const auto entry = entries.next()) {
    if (entry->score) refuse_score_card(entry->word.place);
    if (!step || step->line.in_log != entry->word.place.line) {
      if (step) finish();
      step = begin_step();
      step->line.in_log = entry->word.place.line;
    }
    explaining(*step, TailleEntries::Lines::named, [&] { take(*entry, *step); });
  }
  resumed_ = step.has_value();
  if (step) finish();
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

LineTracker::Step LineTracker::begin_step() const {
  const Line& last = lines_.back();
  return {taille(), {.entries = last.entries, .places = last.places, .columns = last.columns}};
}

void LineTracker::take(const LogEntry& entry, Step& step) const {
  // The entries of `7*3` or `AsKd` share one word.
  if (std::exchange(step.last_column, entry.word.place.column) != entry.word.place.column)
    append_words(step.line.words, to_utf8(entry.word.text));
  if (entry.repair) {
    const Repaired& repaired = step.answer.fixed.emplace_back(step.line.entries.repair(entry, language()));
    append_words(step.plain, fmt::format("fix {} {}", repaired.address.name(), repaired.now));
    step.first_repair = step.first_repair.value_or(entry.word.place);
    return;
  }
  if (step.taille.takes_as_burned(*entry.event)) step.answer.burned_unseen = true;
  if (auto coup = apply_entry(entry, step.taille, step.line.places))
    step.answer.coups.push_back(std::move(*coup));
  step.line.entries.add(entry);
  const std::string words = event_words(*entry.event, language());
  const bool may_number_coup = step.plain.ends_with("coup") && looks_like_count(decode_bytes(words));
  append_words(step.plain, may_number_coup ? fmt::format("{}*1", words) : words);
}

// Only once the line's repairs are all made, since one may need the next, as when two cards change places.
void LineTracker::deal_repaired(Step& step) const {
  if (!step.first_repair) return;
  const auto blamed = [&](const Error& error) {
    return fmt::format("{}: with this repair the taille would not hold together, at {}",
                       step.first_repair->name(), error.what());
  };
  try {
    step.taille = step.line.entries.deal(step.taille.before_any_card(), step.line.places);
  } catch (const TooManyCards& error) {
    throw TooManyCards(blamed(error), error.card());
  } catch (const InputError& error) {
    throw InputError(blamed(error));
  }
}

void LineTracker::explaining(const Step& step, TailleEntries::Lines lines,
                             const std::function<void()>& action) const {
  try {
    action();
  } catch (const TooManyCards& error) {
    // A refused repair leaves the numbers as they were.
    const bool same_taille = step.taille.number() == taille().number();
    const TailleEntries& entries = step.first_repair ? lines_.back().entries : step.line.entries;
    entries.explain(error, step.taille.before_any_card(),
                    step.first_repair && !same_taille ? 0 : entries.size(), language(), lines);
  }
}

void LineTracker::step_to(Step step) {
  tracking_.step_to(std::move(step.taille));
  lines_.push_back(std::move(step.line));
  if (lines_.size() > tracking_.steps() + 1) lines_.pop_front();
}

// Nothing if the line is plain.
std::optional<std::vector<LogEntry>> LineTracker::read_row(std::u32string_view text, const Place& place,
                                                           Line& line) {
  if (!line.columns) {
    auto header = header_of_columns(text, place);
    if (!header || is_log_words(text, language())) return std::nullopt;
    lines_.back().columns.emplace(std::move(*header), reading_, place.source);
    return std::vector<LogEntry>();
  }
  if (text.find(line.columns->delimiter()) == std::u32string_view::npos ||
      trim_blanks(text).starts_with(U"# ") || fold_token(trim_blanks(text)).starts_with(U"fix "))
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

// Returns the line as it was typed, or nothing if it is a row of columns or holds no word.
std::u32string LineTracker::read_line(std::u32string_view text, const Place& place, Step& step) {
  const auto take_typed = [&](const LogEntry& entry) {
    warn_of_repeated_burn(entry, reading_);
    take(entry, step);
  };
  if (const auto row = read_row(text, place, step.line)) {
    std::ranges::for_each(*row, take_typed);
    return {};
  }
  doubt(text, place);
  for (LineEntries entries(text, place, language()); const auto entry = entries.next();) {
    if (!entry->word.is_comment()) {
      take_typed(*entry);
      continue;
    }
    if (!heed_log_heading(entry->word, reading_)) refuse_error_cell(entry->word);
    step.comment = entry->word;
  }
  deal_repaired(step);
  return step.plain.empty() && !step.comment ? U"" : std::u32string(trim_blanks(text));
}

// A repair is kept by its address, with what it replaced, so that the log means the same to any reader.
void LineTracker::keep(const std::u32string& typed, Step& step) {
  std::u32string kept = typed;
  if (typed.empty() || step.first_repair || !log_->can_hold(typed)) {
    std::string words = step.plain;
    for (const Repaired& repaired : step.answer.fixed)
      words += (&repaired == step.answer.fixed.data() ? " # was " : ", ") + repaired.was;
    if (step.comment) append_words(words, spelt_out(*step.comment, *log_));
    kept = decode_bytes(words);
  }
  if (kept.empty()) return;
  check_log_is_plain();
  step.line.in_log = log_->append(kept);
}

TrackAnswer LineTracker::enter(std::u32string_view text, const Place& place) {
  if (trim_blanks(text).find_first_of(U"\r\n") != std::u32string_view::npos)
    refuse_at(place, "enter one line at a time");
  Step step = begin_step();
  std::u32string typed;
  explaining(step, TailleEntries::Lines::unnamed, [&] { typed = read_line(text, place, step); });
  if (step.first_repair) {
    const Taille start = step.taille.before_any_card();
    std::erase_if(step.answer.coups, [&](const DealtCoup& coup) { return coup.taille == start.number(); });
    const auto before = start.number() == taille().number() ? history() : lay_out(start, {});
    const auto after = step.line.entries.layout(start);
    std::ranges::move(cut_anew(before, after), std::back_inserter(step.answer.coups));
    step.answer.burned_unseen = missed_between_coups(after) > missed_between_coups(before);
  }
  if (log_) keep(typed, step);
  TrackAnswer answer = std::move(step.answer);
  answer.line = place.line;
  if (!step.line.words.empty()) step_to(std::move(step));
  return answer;
}

std::vector<std::string> LineTracker::undo(std::size_t lines) {
  if (tracking_.steps() == 0)
    throw InputError(fmt::format("there is nothing to undo; it goes back {} lines at most", kMaxUndoSteps));
  if (lines > tracking_.steps()) {
    throw InputError(fmt::format("only {} can be undone, not {}",
                                 counted(static_cast<std::int64_t>(tracking_.steps()), "line"), lines));
  }
  check_log_is_plain();
  std::vector<std::string> undone;
  while (undone.size() < lines) {
    if (log_) log_->strike_out(lines_.back().in_log);
    undone.push_back(std::move(lines_.back().words));
    lines_.pop_back();
    tracking_.undo();
  }
  return undone;
}

std::vector<PlacedCoup> LineTracker::history() const {
  return lines_.back().entries.layout(taille().before_any_card());
}

TrackAnswer LineTracker::carry_out(std::u32string_view line, const Place& place) {
  using enum TrackAnswer::Request;
  const std::u32string word = fold_token(trim_blanks(line));
  if (word == U"quit" || word == U"exit") return {place.line, quit};
  if (word == U"help") return {place.line, help};
  if (word == U"shoe") return {place.line, shoe};
  if (word == U"history") return {.line = place.line, .history = history()};
  constexpr std::u32string_view kUndo = U"undo";
  if (word == kUndo) return {.line = place.line, .undone = undo(1)};
  if (word.starts_with(kUndo) && is_blank(word[kUndo.size()])) {
    const auto lines = count_or_nothing(trim_blanks(std::u32string_view(word).substr(kUndo.size())));
    if (lines.value_or(0) < 1) refuse_at(place, "'undo' takes a number of lines or nothing, as in undo 3");
    return {.line = place.line, .undone = undo(static_cast<std::size_t>(*lines))};
  }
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
