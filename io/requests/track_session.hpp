// A taille being followed: what each entered line asks for, and the odds where it then stands.
#pragma once

#include "io/report/reports.hpp"
#include "io/requests/context.hpp"
#include "io/sheets/line_dealer.hpp"

namespace refait::requests {

class TrackSession {
 public:
  // It resumes from a log that holds anything, whose first line supplies what was not asked.
  explicit TrackSession(
      TailleAsked asked, std::unique_ptr<LogKeeper> log = {}, Warn warn = [](const Message&) {});

  OpenOptions options;
  bool brief = false;

  // A line of a log, or undo, history, shoe, help or quit. After an error nothing has changed.
  TrackAnswer enter(std::u32string_view line, const Place& place);

  // The first two of those alone.
  TailleChange deal(std::u32string_view line, const Place& place);
  std::vector<std::string> undo(std::size_t lines);

  // A log that is piped in supplies what was not asked too, unless another is being kept. Later lines are
  // ignored.
  void heed_first_line(std::u32string_view line, const Place& place);

  // For a refused line that nobody is there to enter again. Later answers say that it is missing.
  void go_on_without(std::u32string_view line);
  [[nodiscard]] std::int64_t lines_missing() const { return lines_missing_; }

  [[nodiscard]] const Journal& journal() const { return *journal_; }

  // Solves what is not yet solved. Valid until the next line.
  [[nodiscard]] TrackState state();

 private:
  void start(const FirstLine& line, std::unique_ptr<LogKeeper> log);

  TailleAsked asked_;
  Warn warn_;
  bool awaits_first_line_;
  Rules rules_;
  std::optional<Journal> journal_;
  std::optional<LineDealer> dealer_;
  std::int64_t lines_missing_ = 0;
  std::int64_t titles_missing_ = 0;  // among those
  bool solved_ = false;
  std::optional<Solved<Odds>> odds_;
  std::optional<PrisonAdvice> prison_;
};

}  // namespace refait::requests
