// A taille being followed, with the rules, the cache and the tables that its options name.
#pragma once

#include "io/commands/log_options.hpp"
#include "io/commands/solve_options.hpp"
#include "io/report/reports.hpp"

namespace refait::commands {

class TrackSession {
 public:
  // The front end must outlive it.
  TrackSession(const Arguments& arguments, FrontEnd& front_end);

  [[nodiscard]] LineTracker& tracker() { return tracker_; }
  [[nodiscard]] const Encoding& encoding() const { return encoding_; }

  // A log that is piped in supplies its options too, unless another log is being kept. Later lines are
  // ignored.
  void heed_first_line(std::u32string_view line, const Place& place);

  // Solves what is not yet solved. Valid until the next line.
  [[nodiscard]] TrackState state();

 private:
  LineTracker open_tracker(const Arguments& arguments, FrontEnd& front_end);

  Encoding encoding_;
  bool brief_;
  LogOptions options_;
  Warn warn_;
  std::optional<LogStart> unlogged_start_;  // until the first line
  Rules rules_;
  SolveContext context_;
  LineTracker tracker_;  // last, so that a bad option leaves no log behind
};

}  // namespace refait::commands
