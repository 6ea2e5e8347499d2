// The exact solver of games that may loop: a Markov chain that ends with certainty.
#pragma once

#include <gmpxx.h>

#include <cstddef>
#include <map>
#include <vector>

namespace refait {

struct Move {
  std::size_t from;
  std::size_t to;
  mpq_class chance;
};

// With Q the matrix of the moves, both questions solve a system in I − Q, which is factored once. States
// are eliminated from the last to the first, so the work stays sparse if those that play returns to come
// first.
class AbsorbingChain {
 public:
  // What the moves from a state lack of 1 is the chance that play ends there. Throws
  // std::invalid_argument if play can go on for ever from some state.
  AbsorbingChain(std::size_t states, const std::vector<Move>& moves);

  // From each state, the expected sum of a reward paid at every visit: (I − Q)⁻¹·reward.
  [[nodiscard]] std::vector<mpq_class> expected_sums(std::vector<mpq_class> reward) const;

  // From one state, the expected number of visits to each: start·(I − Q)⁻¹.
  [[nodiscard]] std::vector<mpq_class> expected_visits(std::size_t start) const;

 private:
  // A state in the chain from which all later states were eliminated.
  struct Reduced {
    mpq_class stay;                        // its visits before play moves down or ends
    std::map<std::size_t, mpq_class> out;  // moves to earlier states
    std::map<std::size_t, mpq_class> in;   // moves from earlier states
  };
  std::vector<Reduced> states_;
};

}  // namespace refait
