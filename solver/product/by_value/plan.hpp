// A plan is a list of operations on tables, made once for a problem and run once for each group of primes.
//
// A table has a line for each state of the first row and a column for each state of the second. States are
// numbered from 1. Line 0 and column 0 hold zeros, and stand for any state that the table lacks.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <memory_resource>
#include <optional>
#include <variant>
#include <vector>

#include "solver/product/by_value/row_states.hpp"

namespace refait::by_value {

using StateIndex = std::uint8_t;
inline constexpr int kMostStates = 256;

inline constexpr int kMostLowNeed = kMostTarget + kLowestLevel - 1;
inline constexpr int kMostTwos = kMostLowNeed / 2;

using TableId = int;
inline constexpr TableId kNoTable = -1;

struct TableLayout {
  std::size_t lines = 0;
  std::size_t columns = 0;
  std::size_t offset = 0;  // in numbers
};

// How many of a value's cards are being placed.
enum class Stock { all, all_but_one, one };
inline constexpr std::array kStocks{Stock::all, Stock::all_but_one, Stock::one};

constexpr std::int64_t cards_in(Stock stock, std::int64_t count) {
  const std::int64_t one = count > 0 ? 1 : 0;
  return stock == Stock::all ? count : stock == Stock::one ? one : count - one;
}

// Where each state of a row comes from when a value is placed.
struct Links {
  struct alignas(16) State {
    StateIndex to = 0;
    std::uint8_t fewest_copies = 0;
    std::uint8_t sources = 0;  // for that many copies, one more, and so on
    std::array<StateIndex, kMostHighCards + 1> from{};
  };
  std::pmr::vector<State> states;  // in order of their number of sources, and then of their copies
  int most_copies = 0;
};

// For each state of one table's row, a state of another's and a small whole factor.
struct Pick {
  double factor = 0;
  std::size_t from = 0;
};
using Picks = std::pmr::vector<Pick>;

// A table seen through the picks of each row.
struct Term {
  TableId table;
  std::array<const Picks*, 2> picks;
};

// out[p, q] = Σ_(i, j) C(x_v, i)·C(x_v − i, j) · in[p with i copies, q with j copies] + plus[p, q]
struct Place {
  TableId out;
  TableId in;
  int value;
  Stock stock;
  std::array<const Links*, 2> links;
  bool symmetric;
  std::optional<Term> plus;
};

// The table of the start: 1 in the only state of each row.
struct Start {
  TableId out;
};

inline constexpr int kMostTerms = 8;

// out = Σ terms
struct Add {
  TableId out;
  std::vector<Term> terms;
};

// sums[sum] += Σ_(p, q) forward[p, q] · backward[p, q]
struct Meet {
  int sum;
  TableId forward;
  Term backward;
};

// The ended states of the lowest level, in chains. A chain has one value of 2n + r, which a two does not
// change, so its states share the ways to finish with aces.
struct Chains {
  struct State {
    StateIndex at;
    std::uint8_t cards;
    std::uint8_t need;
    std::uint8_t fewest_twos;
    std::uint8_t choices;                          // of the number of twos
    std::array<StateIndex, kLowestLevel> waiting;  // the state that ends here, for each overshoot
  };
  struct Chain {
    int total;
    int fewest_cards;  // twos included
    int most_cards;
    std::vector<State> states;
  };
  std::vector<Chain> chains;
  int most_aces = 0;
  int most_twos = 0;
  int most_cards = 0;  // aces included
};

// The overshoots 0 to 2 end among the aces and twos. A state (n, r) that takes i twos has n + r − i, n + i
// and n cards that could come last.
struct LowEnding {
  int per_point;
  int per_two;
};
inline constexpr LowEnding kLowEndings[kLowestLevel]{{1, -1}, {0, 1}, {0, 0}};

// The backward tables of the lowest level. With i twos and a = r − 2i aces, a row has N = n + i + a cards:
//
//   moment(k, l)[n, r; n′, r′] = Σ_(i, j) i^k·j^l · C(x_2; i, j) · C(x_1; a, a′) · W
//   W = (N − 1)!·(N′ − 1)!/(s)_(N + N′)
//
// For a hit there is only moment(0, 0), with N!·N′! for the orders, and it is not stored.
struct Finish {
  std::array<std::array<TableId, 2>, 2> moments;
  std::array<const Chains*, 2> chains;
  Stock twos;
  Deal deal;
  int imaginary_cards;
  bool hit;
  bool symmetric;
  // A forward table is met on the spot: for the overshoots 0 to 2 if its rows are waiting, or else for the
  // hit.
  TableId forward = kNoTable;
  std::array<std::array<int, kLowestLevel>, kLowestLevel> sums{};  // negative for a cell that is not wanted
};

using Operation = std::variant<Start, Place, Add, Meet, Finish>;

struct Plan {
  explicit Plan(std::pmr::memory_resource& memory) : operations(&memory), picks(&memory) {}
  Plan(Plan&&) noexcept = default;  // never copied: the operations point into it

  std::pmr::vector<Operation> operations;
  std::vector<TableLayout> tables;
  std::size_t numbers = 0;   // of memory, in which tables that are no longer needed are overwritten
  std::int64_t entries = 0;  // in all the tables

  std::deque<Links> links;
  std::pmr::deque<Picks> picks;
  std::deque<Chains> chains;
};

// What a plan is run on. Its shoe may be any that has no more cards of any value than the planned one.
template <class Number>
struct Inputs {
  static constexpr int kCounts = kStocks.size() * kValues;
  static constexpr int kFactorials = kMostLowNeed + 1;
  static constexpr int kDealSizes = 2 * kFactorials;

  std::array<Number, kCounts + 2 * kFactorials + kDeals.size() * kDealSizes> all;

  static constexpr int count(Stock stock, int value) { return static_cast<int>(stock) * kValues + value - 1; }
  static constexpr int factorial(int n) { return kCounts + n; }
  static constexpr int inverse_factorial(int n) { return factorial(kFactorials) + n; }
  // 1/(s)_n for the s cards left, or 0 if n cannot be dealt. Any common factor carries through to the sums.
  static constexpr int order_chance(Deal deal, int n) {
    return inverse_factorial(kFactorials) + static_cast<int>(deal) * kDealSizes + n;
  }
};

// What a plan is run on, and what comes out: for one prime, or for one shoe in plain doubles.
struct Lane {
  double prime = 0;  // 0 for plain doubles, in every lane of a pass or in none
  Inputs<double> inputs;
  Sums<double> sums;
};

}  // namespace refait::by_value
