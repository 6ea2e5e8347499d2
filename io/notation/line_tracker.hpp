// A taille followed from typed lines, with undo, repairs and, if wanted, a log to resume from.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/notation/card_text.hpp"
#include "io/notation/log_heading.hpp"
#include "io/notation/taille_entries.hpp"
#include "solver/taille/tracking.hpp"

namespace refait {

inline constexpr std::u32string_view kStruckOut = U"# undone: ";

// Where a tracker keeps its lines. A change that throws must lose nothing.
class LogKeeper {
 public:
  virtual ~LogKeeper() = default;

  [[nodiscard]] virtual bool empty() const = 0;
  [[nodiscard]] virtual TextSource read() const = 0;

  // Whether its encoding has all these characters.
  [[nodiscard]] virtual bool can_hold(std::u32string_view text) const = 0;

  // Returns the new line's number.
  virtual std::int64_t append(std::u32string_view line) = 0;

  // Puts kStruckOut before the line. No later line can be struck out after it, unless appended since.
  virtual void strike_out(std::int64_t line) = 0;
};

// What a line did.
struct TrackAnswer {
  enum class Request { odds, shoe, help, quit };

  std::int64_t line = 0;
  Request request = Request::odds;
  std::vector<DealtCoup> coups{};     // completed, abandoned, or cut anew by a repair
  bool burned_unseen = false;         // a `?` came between coups
  std::vector<std::string> undone{};  // the latest line first
  std::vector<Repaired> fixed{};
  std::optional<std::vector<PlacedCoup>> history{};
  std::optional<std::string> error{};
};

// After any error nothing has changed, in memory or in the log.
class LineTracker {
 public:
  // Resumes from the log, if it holds anything. The rules are only for a new log's heading.
  explicit LineTracker(const LogStart& start, std::unique_ptr<LogKeeper> log = {}, const Warn& warn = {},
                       const Rules& rules = {});

  // Takes all of a line of a log's words, or none of it. After a header, a line may be a row of its columns.
  TrackAnswer enter(std::u32string_view line, const Place& place);

  // Takes back so many lines that were more than a comment, and returns their words. If the log fails part of
  // the way, the lines before that stay undone.
  std::vector<std::string> undo(std::size_t lines);

  // Of the current taille.
  [[nodiscard]] std::vector<PlacedCoup> history() const;

  // As enter(), but the line may also be undo, history, shoe, help or quit.
  TrackAnswer carry_out(std::u32string_view line, const Place& place);

  // The same, but a bad line is the answer's error.
  TrackAnswer obey(std::u32string_view line, const Place& place);

  const std::optional<Solved<Analysis>>& odds(const Rules& rules, const SolveOptions& options) {
    return tracking_.odds(rules, options);
  }
  const std::optional<PrisonAdvice>& prison(const Rules& rules, const SolveOptions& options) {
    return tracking_.prison(rules, options);
  }
  [[nodiscard]] const Taille& taille() const { return tracking_.taille(); }
  [[nodiscard]] Situation position() const { return known_position(taille(), lines_.back().places); }
  [[nodiscard]] Language language() const { return reading_.language; }
  [[nodiscard]] bool can_undo() const { return tracking_.steps() > 0; }
  [[nodiscard]] bool resumed() const { return resumed_; }

 private:
  // One for each of the tracking's steps, after one for where they start.
  struct Line {
    TailleEntries entries{};
    CoupPlaces places{};
    std::int64_t in_log = 0;
    std::string words{};
    std::optional<SheetDealer> columns{};
  };

  // A line while it is read.
  struct Step {
    Taille taille;
    Line line;
    TrackAnswer answer{};
    std::string plain{};  // its entries, in words that any log can hold
    std::optional<Token> comment{};
    std::optional<Place> first_repair{};
    std::int64_t last_column = -1;  // an entry that stands for a whole row has the column 0
  };

  void resume();
  [[nodiscard]] Step begin_step() const;
  std::u32string read_line(std::u32string_view text, const Place& place, Step& step);
  std::optional<std::vector<LogEntry>> read_row(std::u32string_view text, const Place& place, Line& line);
  void doubt(std::u32string_view text, const Place& place);
  void take(const LogEntry& entry, Step& step) const;
  void deal_repaired(Step& step) const;
  void explaining(const Step& step, TailleEntries::Lines lines, const std::function<void()>& action) const;
  void keep(const std::u32string& typed, Step& step);
  void check_log_is_plain() const;
  void step_to(Step step);

  Tracking tracking_;
  std::deque<Line> lines_;
  CardReading reading_;
  std::vector<LineShape> first_lines_;
  std::unique_ptr<LogKeeper> log_;
  std::optional<std::string> log_in_columns_;  // its name
  bool resumed_ = false;
  bool warned_of_columns_ = false;
};

}  // namespace refait
