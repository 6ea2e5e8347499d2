// The time that long work will take, judged from its progress so far.
#pragma once

#include <optional>

namespace refait {

// Follows one piece of work after another: a share that follows 1 is that of a new piece. Resumed work does
// not start at 0.
class Pace {
 public:
  // `now` is in seconds, on any steady clock.
  void note(double share, double now);

  [[nodiscard]] double seconds_spent() const { return now_ - start_; }
  [[nodiscard]] std::optional<double> seconds_left() const;

  // The whole time of a long piece, once it can be judged, and again whenever that has doubled. Nothing
  // at other times.
  std::optional<double> take_forecast();

 private:
  double start_ = 0;
  double last_unmoved_ = 0;  // time spent in setting up says nothing of the pace
  double now_ = 0;
  double first_share_ = 0;
  double share_ = 1;
  double forecast_ = 0;
};

}  // namespace refait
