// The classic problems as they are asked. Each default is the historical case.
#pragma once

#include "solver/classic/duel.hpp"
#include "solver/classic/pool.hpp"
#include "solver/classic/ruin.hpp"
#include "solver/classic/tokens.hpp"

namespace refait::classic {

inline constexpr Bag kHuygensBag{4, 8};

struct RaceQuestion {
  Bag bag = kHuygensBag;
  int players = 3;
  Drawing drawing = Drawing::one_bag;

  bool operator==(const RaceQuestion&) const = default;
};

struct HandfulQuestion {
  Bag bag = kHuygensBag;
  int drawn = 7;
  int wanted = 3;  // white tokens
  bool exactly = false;

  bool operator==(const HandfulQuestion&) const = default;
};

inline mpz_class favourable_handfuls(const HandfulQuestion& handful) {
  return count_handfuls(handful.bag, handful.drawn, handful.wanted,
                        handful.exactly ? handful.wanted : handful.drawn);
}

// A, BB, AA, BB, …
inline Duel huygens_duel() { return {2, 6, {6, 7}, {{0}, {1, 1, 0, 0}}}; }

inline Pool waldegrave_pool() { return {3, 1, 0}; }

struct RuinQuestion {
  Purses purses{2, 3};
  int games = 15;
  mpq_class skill{1, 2};

  bool operator==(const RuinQuestion&) const = default;
};

}  // namespace refait::classic
