// Players try in turn, each with a chance of their own, and the first to succeed wins.
#pragma once

#include <gmpxx.h>

#include <vector>

namespace refait::classic {

// Players are numbered from 0 and named from A.
inline constexpr int kMaxPlayers = 26;

constexpr char player_letter(int player) { return static_cast<char>('A' + player); }

struct TurnOrder {
  std::vector<int> prefix;  // taken once
  std::vector<int> cycle;   // then repeated; someone in it must be able to succeed

  bool operator==(const TurnOrder&) const = default;
};

struct FirstSuccess {
  std::vector<mpq_class> win;  // for each player
  mpq_class mean_turns;
};

FirstSuccess solve_turns(const std::vector<mpq_class>& success, const TurnOrder& order);

// A, B, C, …, A, B, C, …
TurnOrder each_in_turn(int players);

}  // namespace refait::classic
