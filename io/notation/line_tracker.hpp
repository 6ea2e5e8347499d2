// A taille followed from typed lines, with undo and, if wanted, a log to resume from.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/notation/card_text.hpp"
#include "solver/taille/tracking.hpp"

namespace refait {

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

  // Makes a comment of the line. No later line can be struck out after it, unless appended since.
  virtual void strike_out(std::int64_t line) = 0;
};

// What a line did.
struct TrackAnswer {
  enum class Request { odds, shoe, help, quit };

  std::int64_t line = 0;
  Request request = Request::odds;
  std::vector<DealtCoup> coups{};  // completed, or left unfinished by a shuffle
  bool burned_unseen = false;      // a `?` came between coups
  std::optional<std::string> undone{};
  std::optional<std::string> error{};
};

// After any error nothing has changed, in memory or in the log.
class LineTracker {
 public:
  // Resumes from the log, if it holds anything.
  LineTracker(const Shoe& fresh, Language language, std::unique_ptr<LogKeeper> log = {},
              const Warn& warn = {});

  // Takes all of a line of a log's words, or none of it. After a header, a line may be a row of its columns.
  TrackAnswer enter(std::u32string_view line, const Place& place);

  // Takes back the last line that was more than a comment, and returns its words.
  std::string undo();

  // As enter(), but the line may also be undo, shoe, help or quit.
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
  [[nodiscard]] bool resumed() const { return resumed_; }

 private:
  // One for each of the tracking's steps, after one for where they start.
  struct Line {
    CoupPlaces places{};
    std::int64_t in_log = 0;
    std::string words{};
    std::int64_t last_column = -1;  // an entry that stands for a whole row has the column 0
    std::optional<SheetDealer> columns{};

    void note(const LogEntry& entry);
  };

  void resume();
  std::optional<std::vector<LogEntry>> read_row(std::u32string_view text, const Place& place, Line& line);
  void doubt(std::u32string_view text, const Place& place);
  void keep(std::u32string_view text, Line& line);
  void check_log_is_plain() const;
  void step_to(Taille after, Line line);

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
