// The asks about a taille, which the page keeps as the text of a log.
#include "io/requests/track_session.hpp"
#include "io/sheets/card_text.hpp"
#include "io/text/unicode.hpp"
#include "io/web/bridge/asks.hpp"
#include "io/web/bridge/taille_data.hpp"
#include "state/say.hpp"

namespace refait::web {
namespace {

constexpr const char* kLogName = "the log";

void check_log_fits(std::size_t bytes) {
  if (bytes <= kMaxLogBytes) return;
  throw LimitError(
      say("the log would pass the page's limit of {} bytes; export it, and start a new one", kMaxLogBytes));
}

// Each line of the text ends in a newline.
std::size_t start_of_line(const std::string& text, std::int64_t line) {
  std::size_t start = 0;
  while (--line > 0) start = text.find('\n', start) + 1;
  return start;
}

class LogText final : public LogKeeper {
 public:
  LogText(std::string& text, std::string name) : text_(text), name_(std::move(name)) {}

  [[nodiscard]] bool empty() const override { return text_.empty(); }
  [[nodiscard]] TextSource read() const override { return TextSource::of_bytes(name_, text_); }
  [[nodiscard]] bool can_hold(std::u32string_view /*text*/) const override { return true; }

  std::int64_t append(std::u32string_view line) override {
    const std::string bytes = to_utf8(line) + '\n';
    check_log_fits(text_.size() + bytes.size());
    text_ += bytes;
    return std::ranges::count(text_, '\n');
  }

  void strike_out(std::int64_t line) override {
    const std::string mark = to_utf8(kStruckOut);
    check_log_fits(text_.size() + mark.size());
    text_.insert(start_of_line(text_, line), mark);
  }

 private:
  std::string& text_;
  std::string name_;
};

FirstLine required_heading(const std::string& log, const std::string& name) {
  TextSource lines = TextSource::of_bytes(name, log);
  FirstLine heading = FirstLine::of(lines);
  if (!heading.exists()) throw InputError(say("{} has lost its first line, which names the shoe", name));
  return heading;
}

class OpenLog {
 public:
  OpenLog(const std::string& log, const std::string& name)
      : text_(TextSource::of_bytes(name, log).whole_text()),
        heading_(required_heading(text_, name)),
        session_({.house = {.rules_are_whole = true}}, std::make_unique<LogText>(text_, name),
                 [this](const Message& warning) { warnings_.push_back(warning); }) {}
  OpenLog(const OpenLog&) = delete;
  OpenLog& operator=(const OpenLog&) = delete;

  [[nodiscard]] const std::string& text() const { return text_; }

  Value enter(const std::string& line, Ask& ask) {
    const TrackAnswer answer = session_.enter(decode_bytes(line), {"entered"});
    std::ranges::for_each(std::exchange(warnings_, {}), ask.warnings());
    return taille_data(session_.journal(), answer, heading_.rules()).set("log", text_);
  }

 private:
  std::string text_;
  std::vector<Message> warnings_;
  FirstLine heading_;
  requests::TrackSession session_;
};

// A tap nearly always follows the last answer, whose log then need not be read again.
OpenLog& open_log(const std::string& log, const std::string& name = kLogName) {
  static std::unique_ptr<OpenLog> latest;
  check_log_fits(log.size());
  if (!latest || latest->text() != log) latest = std::make_unique<OpenLog>(log, name);
  return *latest;
}

// Reads all of a file, so that it is refused as the program would refuse it. Nothing if it is plain already.
std::optional<std::string> plain_lines_of_columns(TextSource file, const LogStart& start, const Warn& warn) {
  CardText entries(std::move(file), {CardUse::log, start.language, start.fresh, warn});
  std::string lines;
  std::int64_t line = 0;
  while (const auto entry = entries.next()) {
    if (entry->score) refuse_score_card(entry->word.place);
    if (!entries.in_columns()) continue;
    if (!lines.empty()) lines += line == entry->word.place.line ? ' ' : '\n';
    line = entry->word.place.line;
    lines += event_words(*entry->event, start.language);
    check_log_fits(lines.size());
  }
  return entries.in_columns() ? std::optional(lines) : std::nullopt;
}

}  // namespace

Value answer_start(Ask& ask) {
  const LogStart start = ask.setup();
  const Rules rules = ask.rules();
  return open_log(first_line_of_log(start.fresh, start.language, rules)).enter("", ask);
}

Value answer_taille(Ask& ask) {
  return open_log(ask.required("log")).enter(ask.text("line").value_or(""), ask);
}

Value answer_import(Ask& ask) {
  const std::string name = ask.required("name");
  const Warn warn = ask.warnings();
  const std::string text = ask.required("log");
  TextSource file = TextSource::of_bytes(name, text);
  const FirstLine heading = FirstLine::of(file);
  const LogStart start = heading.start(ask.setup(), {});
  const auto converted = plain_lines_of_columns(std::move(file), start, warn);
  if (heading.exists() && !converted) return open_log(text, name).enter("", ask);

  // Dealt before a heading is added, so that an error gives the file's own line.
  LogReader coups({[&] { return TextSource::of_bytes(name, text); }}, {start}, warn);
  while (coups.next()) continue;
  if (coups.tailles() == 0) throw InputError(say("{} holds no cards", name));
  return open_log(first_line_of_log(start.fresh, start.language, heading.rules_under({})) + '\n' +
                  converted.value_or(text))
      .enter("", ask);
}

Value answer_export(Ask& ask) {
  std::string log = TextSource::of_bytes(kLogName, ask.required("log")).whole_text();
  const Rules rules = ask.rules();
  const FirstLine heading = required_heading(log, kLogName);
  const LogStart start = heading.start({}, {});
  const std::size_t first = start_of_line(log, heading.line());
  log.replace(first, log.find('\n', first) - first, first_line_of_log(start.fresh, start.language, rules));
  return Value::object({{"log", log}});
}

}  // namespace refait::web
