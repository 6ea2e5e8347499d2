// Poisson's integral, nos. 2 and 5, by a rule that is exact. Any coefficient in t_1…t_k of
//
//   F = Π_v f_v^(x_v),   f_v = 1 + u_1·t_1^v + … + u_k·t_k^v
//
// is a polynomial in u_1…u_k, whose powers count each row's cards. So it is settled by its values at enough
// points, and a chance is a weighted sum of those values.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "solver/product/any_urn/effort.hpp"
#include "solver/product/any_urn/problem.hpp"

namespace refait::product {

// For the totals, so many points share each step and hide each other's latency.
inline constexpr int kPointsTogether = 4;

using ByRow = std::array<int, kMaxRows>;

// An array with an axis for each row. A *line* runs along the last axis.
struct Box {
  Box(int axes, const ByRow& sizes);

  // Steps through the indices of the first so many axes, the last of them fastest. False once they are all 0
  // again.
  bool next(ByRow& index, int first_axes) const {
    for (int axis = first_axes - 1; axis >= 0; index[axis--] = 0) {
      if (++index[axis] < sizes[axis]) return true;
    }
    return false;
  }
  bool next_line(ByRow& index) const { return next(index, axes - 1); }

  [[nodiscard]] std::size_t at(const ByRow& index) const {
    std::size_t at = 0;
    for (int axis = 0; axis < axes; ++axis) at += index[axis] * strides[axis];
    return at;
  }
  [[nodiscard]] int line() const { return sizes[axes - 1]; }
  [[nodiscard]] std::size_t cells() const { return sizes[0] * strides[0]; }

  int axes;
  ByRow sizes;
  std::array<std::size_t, kMaxRows> strides{};
};

Box box_of_sums(const Problem& problem);

// Some piles' part of F, as a series in the t_r.
struct Factor {
  std::vector<Pile> piles;
  Box box;         // of the powers that are wanted
  int degree = 0;  // all the piles' points, as far as the box can hold them

  // G_v = F/f_v is kept for this many powers of t_1, each a *slice*, and its lines begin with v zeros.
  [[nodiscard]] int slices_kept(int value) const { return std::min(value, box.sizes[0] - value); }
  [[nodiscard]] std::size_t slice_cells(int value) const {
    return box.strides[0] / box.line() * (value + box.line());
  }
};

// Each u_r takes the values 1, −1, 2, −2…
constexpr int point_value(int index) { return (index / 2 + 1) * (index % 2 == 0 ? 1 : -1); }

// For two rows or more.
struct Points {
  explicit Points(const Problem& problem);

  // Whether F is expanded there. The rows cannot all be long at once, so the far corner is left out. Of the
  // points that differ only by a change of places, one stands for all.
  [[nodiscard]] bool is_taken(const ByRow& point) const;
  [[nodiscard]] int points_alike(const ByRow& point) const;

  [[nodiscard]] Effort effort() const;

  // Fills `parts`, which may be long.
  void list_parts();

  const Problem& problem;
  Box box;
  int degree;  // of the polynomials in u, less the cards that the rows are sure to have
  // For a hit: the odd values, and the even ones halved. Otherwise all the values.
  std::vector<Factor> factors;
  // A part is a point whose values are positive, with all its changes of sign.
  std::vector<ByRow> parts;
};

}  // namespace refait::product
