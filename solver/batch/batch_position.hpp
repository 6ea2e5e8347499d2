// One position of a batch, with all that is asked about it.
#pragma once

#include <memory>

#include "solver/values.hpp"
#include "state/offer.hpp"
#include "state/position.hpp"

namespace refait {

struct BatchPosition {
  GamePosition position;
  std::shared_ptr<const Offer> offer;  // shared, since making one can cost more than a look-up
  Extras extras{};
  Engine engine = Engine::automatic;
};

}  // namespace refait
