// Effects of removal: what one card's leaving the shoe does to each bet.
#pragma once

#include "solver/odds.hpp"

namespace refait {

// The stats are those of all the solves together. Throws as solve_odds does.
Solved<Removal> solve_removal(const Situation& position, const Rules& rules = {},
                              const SolveOptions& options = {});

inline Card card_of(const Removal::Effect& effect) {
  return Card::coloured(effect.value, effect.black ? Colour::black : Colour::red);
}

}  // namespace refait
