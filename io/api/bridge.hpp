// What the API's sources share.
#pragma once

#include "io/api/refait/refait.hpp"
#include "solver/support/progress.hpp"
#include "state/taille.hpp"

namespace refait {

struct Position::State : Situation {};

inline namespace v1 {
struct PositionAccess {
  static Position wrap(Situation inside) { return Position(Position::State{std::move(inside)}); }
  static const Situation& open(const Position& position) { return *position.state_; }
};
}  // namespace v1

// Throws InputError if a coup is in progress.
const Shoe& fresh_shoe(const Position& position);

CoupRecord record_of(const DealtCoup& coup);

// It also stops work that has not begun, which might be too short ever to report.
inline Progress watch(const Control& control) {
  if (control.stop.stop_requested()) throw Cancelled();
  return [&control](double share) {
    if (control.progress) control.progress(share);
    if (control.stop.stop_requested()) throw Cancelled();
  };
}

}  // namespace refait
