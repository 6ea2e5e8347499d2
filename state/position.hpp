// A moment of the game: the coup in progress, and the shoe once its cards are out. The library's Position
// wraps one.
#pragma once

#include "state/coup.hpp"
#include "state/shoe.hpp"

namespace refait {

struct GamePosition {
  Shoe shoe;
  Coup coup{};

  // Moves a card from the shoe to the coup's open row. On InputError nothing has changed.
  void deal(const Card& card);

  // The same, but refuses the card unless that row is the open one.
  void deal(Row row, const Card& card);
};

}  // namespace refait
