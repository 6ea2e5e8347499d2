// Effects of removal: what one card's leaving the shoe does to each bet.
#pragma once

#include "solver/odds.hpp"

namespace refait {

// The stats are those of all the solves together. Throws as solve_odds does.
Solved<Removal> solve_removal(const GamePosition& position, const Rules& rules = {},
                              const SolveOptions& options = {});

// Gives the chances after each card that can leave, by value and colour, and returns the stats of the solves.
// It takes the progress from 1/11 to the end.
using UseRemoval = std::function<void(const Card&, const CoupChances<mpq_class>&)>;
std::vector<Stats> for_each_removal(const GamePosition& position, bool joint, const SolveOptions& options,
                                    const UseRemoval& use);

inline Card card_of(const Removal::Effect& effect) {
  return Card::coloured(effect.value, effect.black ? Colour::black : Colour::red);
}

}  // namespace refait
