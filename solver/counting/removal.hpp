// Effects of removal: what one card's leaving the shoe does to each bet.
#pragma once

#include <gmpxx.h>

#include <array>
#include <vector>

#include "solver/odds.hpp"

namespace refait {

struct RemovalEffect {
  Card card;                                 // a value and a colour
  mpq_class chance;                          // that a card drawn from the shoe is such a card
  std::array<mpq_class, kBets.size()> bets;  // the change in each bet's ev, in the order of kBets
  mpq_class insurance;                       // the change in what insuring gains
};

struct Removal {
  BetValues before;
  std::vector<RemovalEffect> effects;  // ace first, black before red; only cards that the shoe can hold
  Stats stats;                         // of all the solves together
};

// The card is shown and put aside: it joins neither row. Throws as solve_odds does.
Removal solve_removal(const Situation& position, const Insurance& insurance = {},
                      const SolveOptions& options = {});

}  // namespace refait
