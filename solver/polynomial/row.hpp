// One row's part of the generating product: the pairs (n, σ), n cards worth σ points.
#pragma once

#include <gmpxx.h>

#include <vector>

#include "solver/polynomial/kernel.hpp"
#include "state/urn.hpp"

namespace refait::polynomial {

enum class Aces { left_out, kept };

// The pairs that can have a coefficient, numbered from 1 by n and then by σ.
class RowShape {
 public:
  // Marked cards add up to `slack` points to σ and nothing to n.
  RowShape(const Urn& urn, int target, int slack, Aces aces = Aces::left_out);

  [[nodiscard]] int least_value() const { return least_value_; }
  [[nodiscard]] int target() const { return target_; }
  [[nodiscard]] int most_cards() const { return static_cast<int>(points_.size()) - 1; }
  [[nodiscard]] Range points(int cards) const { return points_[cards]; }
  [[nodiscard]] const int* cell_at() const { return cell_at_.data(); }  // (n, σ) is cell_at()[n] + σ
  [[nodiscard]] int cells_up_to(int cards) const { return cell_at_[cards] + points_[cards].last; }
  [[nodiscard]] int cells() const { return cells_up_to(most_cards()); }

  // For each k = σ − n up to the target, the n that have a cell.
  [[nodiscard]] std::vector<Range> cards_by_k() const;

  // 0 outside the shape.
  [[nodiscard]] int cell(int cards, int points) const {
    const bool inside = cards >= 0 && points_[cards].first <= points && points <= points_[cards].last;
    return inside ? cell_at_[cards] + points : 0;
  }

 private:
  int least_value_;
  int target_;
  std::vector<Range> points_;
  std::vector<int> cell_at_;
};

// The coefficients of Π_v (1 + u·t^v)^(x_v), from the shape's least value up: the ways to choose n cards
// worth σ.
class RowWays {
 public:
  RowWays(const Urn& urn, const RowShape& shape, const Work& work);

  [[nodiscard]] LimbView operator[](int cell) const { return {&limbs_[cell * size_], size_}; }
  [[nodiscard]] mpz_class largest() const;

  // No coefficient has more bits. It is quick and generous.
  static int bits_at_most(const Urn& urn, const RowShape& shape);

 private:
  std::size_t size_;
  std::vector<Limb> limbs_;
};

}  // namespace refait::polynomial
