// A taille being followed, with the rules, the cache and the tables that its options name.
#pragma once

#include "io/commands/solve_options.hpp"
#include "io/report/reports.hpp"

namespace refait::commands {

class TrackSession {
 public:
  // The front end must outlive it.
  TrackSession(const Arguments& arguments, FrontEnd& front_end);

  [[nodiscard]] LineTracker& tracker() { return tracker_; }
  [[nodiscard]] const Encoding& encoding() const { return encoding_; }

  // Solves what is not yet solved. Valid until the next line.
  [[nodiscard]] TrackState state();

 private:
  TrackSession(const Arguments& arguments, FrontEnd& front_end, const HouseSettings& settings);
  LineTracker open_tracker(const Arguments& arguments, FrontEnd& front_end, const HouseSettings& settings);

  Encoding encoding_;
  bool brief_;
  Rules rules_;
  SolveContext context_;
  LineTracker tracker_;  // last, so that a bad option leaves no log behind
};

}  // namespace refait::commands
