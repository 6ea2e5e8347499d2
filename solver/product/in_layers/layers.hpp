// For one row or two, the product can also be expanded in the numbers of cards as well as in the totals:
//
//   F = Π_v f_v^(x_v),   f_v = 1 + u·t^v + w·θ^v,   F[n, σ; n′, σ′] = the ways to choose the two rows' cards
//
// That beats the points where few pairs (n, σ) can occur: in one row, among few values, or under a heavy
// burn. A *layer* is the part with n′ cards in the second row. A single row has no first.
#pragma once

#include <algorithm>
#include <vector>

#include "solver/product/any_urn/effort.hpp"
#include "solver/product/any_urn/problem.hpp"

namespace refait::product {

// Both ends are included.
struct Totals {
  int first = 0;
  int last = -1;

  [[nodiscard]] int size() const { return last - first + 1; }
};

// The pairs (n, σ) that one row can have, numbered by n and then by σ.
struct RowPairs {
  // Marked cards add up to `slack` points to σ and nothing to n.
  RowPairs(const std::vector<Pile>& piles, int target, int slack, int most_cards);

  [[nodiscard]] int most_cards() const { return static_cast<int>(totals.size()) - 1; }
  [[nodiscard]] int pairs_up_to(int cards) const { return starts[std::min(cards, most_cards()) + 1]; }

  // −1 for a pair that it cannot have.
  [[nodiscard]] int pair(int cards, int points) const {
    const bool inside = cards >= 0 && totals[cards].first <= points && points <= totals[cards].last;
    return inside ? starts[cards] + points - totals[cards].first : -1;
  }

  int target;
  std::vector<Totals> totals;  // by n
  std::vector<int> starts{0};
  int widest = 0;
};

// With the longer row second, the layers are small. With the shorter, the values above its target take no
// part in them, unless cards are marked.
enum class SecondRow { longer, shorter };

struct Layers {
  Layers(const Problem& problem, SecondRow order);

  // A layer has a line for each pair of the first row, along σ′.
  [[nodiscard]] int lines(int layer) const { return first.pairs_up_to(problem.most_cards - layer); }
  [[nodiscard]] std::size_t layer_cells() const { return static_cast<std::size_t>(lines(0)) * second.widest; }

  // Of those that are expanded.
  [[nodiscard]] int fewest_first_cards(int layer) const { return mirrored ? layer : 0; }
  [[nodiscard]] double lines_in(int layer) const {
    return lines(layer) - first.starts[fewest_first_cards(layer)];
  }
  [[nodiscard]] double cells_in(int layer) const { return lines_in(layer) * second.totals[layer].size(); }

  [[nodiscard]] Effort effort() const;

  const Problem& problem;
  SecondRow order;
  const Row& first_row = order == SecondRow::longer ? problem.rows.back() : problem.rows.front();
  const Row& second_row = order == SecondRow::longer ? problem.rows.front() : problem.rows.back();
  // A row that is a points short takes a aces, so they are left out of F, except for a grid.
  std::int64_t aces;
  std::vector<Pile> piles;
  std::size_t piles_in_layers;  // the lowest of those, which the second row can take
  // Where the two rows can change places and no card is marked, only n ≥ n′ is expanded.
  bool mirrored;
  RowPairs first;
  RowPairs second;
  int last_layer = std::min(second.most_cards(), problem.most_cards / (mirrored ? 2 : 1));
  double cells = 0;  // in all the layers
};

}  // namespace refait::product
