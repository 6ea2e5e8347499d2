#include "io/web/bridge/kept_taille.hpp"

#include <algorithm>

#include "io/sheets/card_text.hpp"
#include "io/sheets/line_dealer.hpp"
#include "io/text/unicode.hpp"
#include "io/web/bridge/request.hpp"

namespace refait::web {
namespace {

using Lines = std::vector<std::u32string>;

Lines lines_of(const std::string& log) {
  Lines lines;
  for (TextSource text = TextSource::of_bytes({}, log); auto line = text.next_line();)
    lines.push_back(std::move(*line));
  return lines;
}

std::string text_of(const Lines& lines) {
  std::string text;
  for (const std::u32string& line : lines) text += to_utf8(line) + '\n';
  check_bytes(text, kMaxLogBytes);
  return text;
}

// Empty for a line that is blank or a comment.
std::u32string first_word(std::u32string_view line) {
  const auto word = TokenReader(line, {}).next();
  return !word || word->is_comment() ? U"" : fold_token(word->text);
}

std::vector<LogEntry> entries_of(std::u32string_view line, Language language) {
  std::vector<LogEntry> all;
  for (LineEntries entries(line, {}, language); auto entry = entries.next();) {
    if (!entry->word.is_comment()) all.push_back(std::move(*entry));
  }
  return all;
}

std::optional<Event> waiting_on(std::u32string_view line, Language language) {
  if (!line.starts_with(kWaiting) || !is_log_words(line.substr(kWaiting.size()), language)) return {};
  const auto entries = entries_of(line.substr(kWaiting.size()), language);
  return entries.size() == 1 && entries[0].event && entries[0].event->kind != Event::Kind::shuffle
             ? entries[0].event
             : std::nullopt;
}

// Where cards may wait. Once a later card has been dealt, a card has lost its place, and its line is a
// comment like any other.
std::span<std::u32string> after_last_card(Lines& lines) {
  const auto last = std::find_if(lines.rbegin(), lines.rend(), [](const std::u32string& line) {
    const std::u32string word = first_word(line);
    return !word.empty() && word != U"fix";
  });
  return {last.base(), lines.end()};
}

// A comment that would be read back as a waiting card gets a second mark.
void keep_as_comment(std::u32string& line) {
  if (line.starts_with(kWaiting)) line.insert(0, U"# ");
}

class LogLines final : public LogKeeper {
 public:
  LogLines(Lines& lines, std::string source) : lines_(lines), source_(std::move(source)) {}

  [[nodiscard]] bool empty() const override { return lines_.empty(); }
  [[nodiscard]] TextSource read() const override { return TextSource::of_bytes(source_, text_of(lines_)); }
  [[nodiscard]] bool can_hold(std::u32string_view /*text*/) const override { return true; }
  void strike_out(std::int64_t line) override { lines_.at(line - 1).insert(0, kStruckOut); }

  std::int64_t append(std::u32string_view line) override {
    lines_.emplace_back(line);
    return std::ssize(lines_);
  }

 private:
  Lines& lines_;
  std::string source_;
};

}  // namespace

FirstLine first_line_of(const std::string& log, const std::string& source) {
  TextSource lines = TextSource::of_bytes(source, log);
  FirstLine line = FirstLine::of(lines);
  if (!line.exists()) throw InputError("the log has lost its first line, which names the shoe");
  return line;
}

std::string with_first_line(const std::string& log, const std::string& line) {
  Lines lines = lines_of(log);
  lines.at(first_line_of(log).line() - 1) = decode_bytes(line);
  return text_of(lines);
}

std::vector<std::string> tailles_of(const std::string& log) {
  std::vector<std::string> logs;
  Lines taille;
  std::u32string first_line;
  bool begun = false;
  for (const std::u32string& line : lines_of(log)) {
    std::size_t from = 0;
    for (TokenReader words(line, {}); const auto word = words.next();) {
      if (word->is_comment()) {
        if (!is_first_line(*word) || begun) break;
        if (!first_line.empty()) std::erase(taille, first_line);
        first_line = word->text;
      } else if (fold_token(word->text) != U"shuffle") {
        begun = true;
      } else {
        const auto start = static_cast<std::size_t>(word->place.column - 1);
        if (start > from) taille.push_back(line.substr(from, start - from));
        from = start + word->text.size();
        if (std::exchange(begun, false)) logs.push_back(text_of(std::exchange(taille, {first_line})));
      }
    }
    if (from == 0 || from < line.size()) taille.push_back(line.substr(from));
    if (from > 0 && from < line.size()) keep_as_comment(taille.back());
  }
  logs.push_back(text_of(taille));
  return logs;
}

LogEntry entry_of(const Event& event, Language language) {
  return {{decode_bytes(event_words(event, language)), {}}, event};
}

struct KeptTaille::Dealt {
  Dealt(Lines all, const FirstLine& first, const std::string& source)
      : lines(std::move(all)),
        rules(first.rules_under({})),
        journal(first.start({}, {}), std::make_unique<LogLines>(lines, source)) {
    const Warn warn = [this](const Message& warning) { warnings.push_back(warning); };
    LineDealer({CardUse::log, journal.start().language, journal.start().fresh, warn}, true)
        .resume(LogLines(lines, source).read(), journal);
  }

  Lines lines;
  Rules rules;
  Journal journal;
  std::vector<Message> warnings;
};

KeptTaille::KeptTaille(const std::string& log, const std::string& source) {
  const FirstLine first = first_line_of(log, source);
  const Language language = first.start({}, {}).language;
  Lines all = lines_of(log);
  const std::span tail = after_last_card(all);
  Lines lines(all.begin(), all.end() - std::ssize(tail));
  for (const std::u32string& line : tail) {
    const auto event = waiting_on(line, language);
    event ? waiting_.push_back({*event, lines.size()}) : lines.push_back(line);
  }
  // A tap nearly always follows the last answer, whose log then need not be dealt again.
  static std::shared_ptr<Dealt> latest;
  if (!latest || latest->lines != lines) latest = std::make_shared<Dealt>(std::move(lines), first, source);
  dealt_ = latest;
}

const Journal& KeptTaille::journal() const { return dealt_->journal; }
const Rules& KeptTaille::rules() const { return dealt_->rules; }
const std::vector<Message>& KeptTaille::warnings() const { return dealt_->warnings; }

std::string KeptTaille::log() const {
  Lines lines = dealt_->lines;
  std::ranges::for_each(after_last_card(lines), keep_as_comment);
  for (std::ptrdiff_t added = 0; const auto& [event, below_lines] : waiting_) {
    lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(below_lines) + added++,
                 std::u32string(kWaiting) + entry_of(event, journal().start().language).word.text);
  }
  return text_of(lines);
}

std::vector<Event> KeptTaille::waiting() const {
  std::vector<Event> events;
  std::ranges::transform(waiting_, std::back_inserter(events), &Waiting::event);
  return events;
}

TailleChange KeptTaille::write(const std::vector<LogEntry>& entries) {
  return dealt_->journal.write([&](Journal::Draft& draft) {
    for (const LogEntry& entry : entries) draft.take(entry);
  });
}

TailleChange KeptTaille::enter(const std::vector<LogEntry>& entries, bool may_wait) {
  using enum Error::Kind;
  if (std::ranges::none_of(entries, [](const LogEntry& entry) { return entry.event.has_value(); }))
    return write(entries);
  try {
    if (waiting_.empty()) return write(entries);
  } catch (const InputError& error) {
    if (!may_wait || (error.kind() != too_many && error.kind() != no_cards && error.kind() != row_over))
      throw;
  }
  for (const LogEntry& entry : entries) {
    if (entry.repair) refuse_at(entry.word.place, "cards are waiting, so make this repair by itself");
    if (entry.event) waiting_.push_back({*entry.event, dealt_->lines.size()});
  }
  return {};
}

void KeptTaille::replace_waiting(std::size_t index, const std::vector<LogEntry>& entries) {
  const std::size_t below_lines = waiting_.at(index).below_lines;
  auto place = waiting_.erase(waiting_.begin() + static_cast<std::ptrdiff_t>(index));
  for (const LogEntry& entry : entries)
    place = waiting_.insert(place, {entry.event.value(), below_lines}) + 1;
}

std::vector<LogEntry> KeptTaille::undo() {
  const Lines& lines = dealt_->lines;
  const Language language = journal().start().language;
  const auto latest = std::find_if(lines.rbegin(), lines.rend(),
                                   [](const std::u32string& line) { return !first_word(line).empty(); });
  if (!waiting_.empty() && std::cmp_less_equal(lines.rend() - latest, waiting_.back().below_lines)) {
    const Event event = waiting_.back().event;
    waiting_.pop_back();
    return {entry_of(event, language)};
  }
  const std::u32string line = latest == lines.rend() ? U"" : *latest;
  dealt_->journal.undo(1);
  return entries_of(line, language);
}

void KeptTaille::let_in(Language quoted_in) {
  if (waiting_.size() > kMaxTailleEntries)
    throw LimitError(say("past the limit of {} cards and marks", kMaxTailleEntries));
  while (!waiting_.empty()) {
    write({entry_of(waiting_.front().event, quoted_in)});
    waiting_.erase(waiting_.begin());
    for (Waiting& card : waiting_) card.below_lines = dealt_->lines.size();
  }
}

}  // namespace refait::web
