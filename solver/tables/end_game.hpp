// The odds of very many small shoes at once.
//
// Let W(y) count the sequences of values that make one coup with a given result out of exactly the handful
// y. It depends on no shoe, so the recursion finds it once. Of the s! orders of a shoe x, those that give
// the result number
//
//   Σ_y W(y) · (s − |y|)! · Π_v (x_v)_(y_v),   over |y| ≤ s − burn.
//
// The sum is taken one value at a time, aces first, and each partial sum is kept. Neighbouring shoes differ
// only in their highest values, where few terms are left, so the next shoe costs some tens of products.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solver/options.hpp"
#include "solver/question.hpp"
#include "solver/tables/handfuls.hpp"

namespace refait {

// W, which threads share.
class EndGame {
 public:
  // For shoes of up to `most_cards`, at most kMostEndGameCards. More memory than bytes() makes it faster.
  EndGame(int most_cards, const Question& question, std::uint64_t max_memory = kDefaultMaxMemory,
          const Progress& progress = {});

  // The handfuls that it prepares, and the least memory that it needs with so many walks.
  static std::int64_t handfuls(int most_cards, const Question& question);
  static std::uint64_t bytes(int most_cards, const Question& question, int walks);

  [[nodiscard]] int most_cards() const { return most_cards_; }

 private:
  friend class EndGameWalk;

  // W for one result and one total of points, in order of cards.
  struct Column {
    int result;
    int points;
    std::vector<std::int64_t> start;  // by cards
    std::vector<OrderCount> weights;
  };

  // Partial sums that differ by some copies of one value, and where they go once that value is summed.
  struct Run {
    int higher_cards;
    std::int64_t from;
    std::int64_t to;
    std::int64_t length;
  };

  void count_weights(int totals_at_once, const Progress& progress);
  void add_weights(const CoupPass& pass, HandfulGroup group, const OrderCount* coups);
  void plan_runs();

  int most_cards_;
  Question question_;
  int results_;
  Handfuls handfuls_;
  std::vector<Column> columns_;
  std::array<std::vector<std::vector<Run>>, kValues + 1> runs_;  // by value and copies
};

// One thread's partial sums. Shoes may come in any order; that of ShoeFamily is the fastest.
class EndGameWalk {
 public:
  explicit EndGameWalk(const EndGame& game);

  // Valid until the next call.
  const CoupOdds& solve(const Counts& shoe);

 private:
  void sum_low_values();
  void add_low_terms(int result, HandfulGroup group, const OrderCount* weights, OrderCount factor);
  void sum_value(int value);
  void read_odds();

  const EndGame& game_;
  Counts shoe_{};
  std::array<int, kValues + 2> cards_from_{};  // the shoe's cards of this value or above
  std::array<OrderCount, kMostEndGameCards + 1> factorial_{};
  // sums_[v][handful of values from v up][result], with all lower values summed for shoe_.
  std::array<std::vector<OrderCount>, kValues + 2> sums_;
  CoupOdds odds_;
};

}  // namespace refait
