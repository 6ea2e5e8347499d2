// The skills at which it is an even bet that the duration of play ends in time.
#pragma once

#include <gmpxx.h>

#include <vector>

#include "solver/classic/ruin.hpp"

namespace refait::classic {

inline constexpr int kMaxEvenBetGames = 2'000;
inline constexpr int kMaxEvenBetGameDigits = 500'000;  // games times digits

// The neighbouring decimals on each side of an irrational number. They are equal for a rational one.
struct Enclosure {
  mpq_class low;
  mpq_class high;
};

struct EvenBet {
  Enclosure skill;  // p, A's chance in each game
  Enclosure ratio;  // p : (1 − p)
};

// Throws LimitError past the limits above.
void require_feasible_even_bet(int games, int digits);

// All of them, in ascending order, to `digits` decimal places. Throws LimitError.
std::vector<EvenBet> solve_even_bet(const Purses& purses, int games, int digits);

}  // namespace refait::classic
