// A question about an urn, as the general methods take it. Each chance in its answer is a sum of terms
//
//   ways · n_1!···n_k! / (s)_N,   N = n_1 + … + n_k + marks ≤ K
//
// where row r has n_r cards in any order. For the totals it also has a *marked* card, which comes last.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <vector>

#include "state/urn.hpp"

namespace refait::product {

enum class Asked {
  hit,     // one chance
  totals,  // one for each overshoot of each row
  grid,    // one for each target from 0 up, in each row
};

// The cards of one value.
struct Pile {
  int value;
  std::int64_t cards;
};

struct Row {
  int target;
  int answers;         // along this row
  std::size_t stride;  // between them, in the answer as it was asked for
  // A row that stands for the cards left over must hold the burn. Otherwise 0.
  int cards_required = 0;
  // Bounds on n_r in the product, which knows nothing of the burn.
  int fewest_cards = 0;
  int most_cards = 0;
  int alike_before = -1;  // the nearest earlier row that it can change places with
};

struct Problem {
  // The urn is drawn from without replacement. Except in a grid, the cards can reach the targets.
  Problem(const Urn& urn, const Targets& targets, Asked asked);

  [[nodiscard]] int row_count() const { return static_cast<int>(rows.size()); }
  [[nodiscard]] int marks() const { return asked == Asked::totals ? row_count() : 0; }
  [[nodiscard]] int points() const;

  Asked asked;
  std::int64_t cards;       // s
  std::vector<Pile> piles;  // those that can be dealt, by rising value
  // Those that take any card: the longest, then the others by rising target.
  std::vector<Row> rows;
  std::size_t sums = 1;  // one for each chance, the last of these rows varying fastest
  int most_unmarked;     // n_1 + … + n_k in the product
  int most_cards;        // K
};

// A factor of (s)_K that divides every term once it is put over (s)_K. No prime above a row's length divides
// it.
mpz_class shared_factor(const Problem& problem);

// About log₂ of what is left of (s)_K, without working it out.
double denominator_bits(const Problem& problem);

}  // namespace refait::product
