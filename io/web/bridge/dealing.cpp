// The asks about a taille, which the page keeps as the text of a log.
#include "io/notation/unicode.hpp"
#include "io/web/bridge/asks.hpp"
#include "io/web/bridge/taille_data.hpp"
#include "state/format.hpp"

namespace refait::web {
namespace {

constexpr const char* kLogName = "the log";

void check_log_fits(std::size_t bytes) {
  if (bytes <= kMaxLogBytes) return;
  throw LimitError(fmt::format(
      "the log would pass the page's limit of {} bytes; export it, and start a new one", kMaxLogBytes));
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

LogHeading required_heading(const std::string& log, const std::string& name) {
  TextSource lines = TextSource::of_bytes(name, log);
  LogHeading heading = LogHeading::of(lines);
  if (!heading.exists()) throw InputError(name + " has lost its first line, which names the shoe");
  return heading;
}

class OpenLog {
 public:
  OpenLog(const std::string& log, const std::string& name)
      : text_(whole_text(TextSource::of_bytes(name, log))),
        heading_(required_heading(text_, name)),
        start_(heading_.start({}, {})),
        tracker_(start_, std::make_unique<LogText>(text_, name),
                 [this](std::string_view warning) { warnings_.emplace_back(warning); }) {}
  OpenLog(const OpenLog&) = delete;
  OpenLog& operator=(const OpenLog&) = delete;

  [[nodiscard]] const std::string& text() const { return text_; }

  Value carry_out(const std::string& line, const Warn& warn) {
    const TrackAnswer answer = tracker_.carry_out(decode_bytes(line), {"entered"});
    std::ranges::for_each(std::exchange(warnings_, {}), warn);
    return taille_data(tracker_, answer, start_, heading_.rules()).set("log", text_);
  }

 private:
  std::string text_;
  std::vector<std::string> warnings_;
  LogHeading heading_;
  LogStart start_;
  LineTracker tracker_;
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

Value answer_start(const Fields& request, const Warn& warn) {
  const LogStart start = read_setup(request.object("setup"));
  const Rules rules = read_rules(request.object("rules"));
  return open_log(log_heading(start.fresh, start.language, rules)).carry_out("", warn);
}

Value answer_taille(const Fields& request, const Warn& warn) {
  return open_log(request.required("log", kMaxLogBytes)).carry_out(request.text("line").value_or(""), warn);
}

Value answer_import(const Fields& request, const Warn& warn) {
  const std::string name = request.required("name");
  const std::string text = read_file(request, kMaxLogBytes);
  TextSource file = TextSource::of_bytes(name, text);
  const LogHeading heading = LogHeading::of(file);
  const LogStart start = heading.start(read_setup(request.object("setup")), {});
  const auto converted = plain_lines_of_columns(std::move(file), start, warn);
  if (heading.exists() && !converted) return open_log(text, name).carry_out("", warn);

  // Dealt before a heading is added, so that an error gives the file's own line.
  LogReader coups({[&] { return TextSource::of_bytes(name, text); }}, start.fresh, start.language, warn);
  while (coups.next()) continue;
  if (coups.tailles() == 0) throw InputError(name + " holds no cards");
  return open_log(log_heading(start.fresh, start.language) + '\n' + converted.value_or(text))
      .carry_out("", warn);
}

Value answer_export(const Fields& request, const Warn& warn) {
  std::string log = whole_text(TextSource::of_bytes(kLogName, request.required("log", kMaxLogBytes)));
  const Rules rules = read_rules(request.object("rules"));
  if (!rules.side_bets.empty())
    warn("a log cannot name a house's own side bets; give the program the rules file as well");
  const LogHeading heading = required_heading(log, kLogName);
  const LogStart start = heading.start({}, {});
  const std::size_t first = start_of_line(log, heading.line());
  log.replace(first, log.find('\n', first) - first, log_heading(start.fresh, start.language, rules));
  return Value::object({{"log", log}});
}

}  // namespace refait::web
