// Between the installed API and the internals, which are free to change. Inside refait::v1 a plain name is
// the API's, and one qualified with refait:: is the internal one.
#pragma once

#include "refait/refait.hpp"
#include "solver/coup_odds.hpp"
#include "state/position.hpp"

namespace refait::v1 {

struct Position::State {
  Situation position;
};

inline Outcomes public_outcomes(const OutcomeChances& chances) {
  return {chances[Outcome::noir], chances[Outcome::rouge], chances[Outcome::tie], chances[Outcome::refait],
          chances[Outcome::void_coup]};
}

// It also stops work that has not begun, which might be too short ever to report.
inline Progress watch(const Control& control) {
  if (control.stop.stop_requested()) throw Cancelled();
  return [&control](double share) {
    if (control.progress) control.progress(share);
    if (control.stop.stop_requested()) throw Cancelled();
  };
}

}  // namespace refait::v1
