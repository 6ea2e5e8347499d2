// The law of the totals, at a few points together. A row ends on x + o when its last card is some v > o, and
// the cards before it are worth x + o − v. Marking a card v takes it out of the urn in x_v ways, and divides
// F by f_v. So each choice of last cards needs a *window* of one quotient of F: its coefficients up to v − 1
// short of the corner x − 1.
//
// The cards are taken out by rising value. The last division is needed only in the window, which
// 1/f_v = Σ c[i]·t^(v·i) gives in one product for each cell, with the same c for every v.
#pragma once

#include "solver/product/at_points/expansion.hpp"

namespace refait::product {

template <class Arithmetic>
class TotalsAtPoints {
 public:
  using Number = typename Arithmetic::Number;

  explicit TotalsAtPoints(Bench<Arithmetic>& bench)
      : bench_(bench),
        expansion_(bench, factor_),
        quotients_(new_cells(box_.axes * box_.cells())),
        weights_(new_cells(box_.cells())),
        reciprocal_(new_cells(box_.cells())),
        window_(bench.take(bench.problem.sums)) {}

  void add(const ByRow& point, const Number& weight) {
    for (int axis = 0; axis <= last_; ++axis) u_[axis][waiting_] = point_value(point[axis]);
    weights_->at[waiting_] = weight;
    expansion_.at(point, [this](const ByRow& sigma, const Number* line, int length) {
      Cell* const cells = quotients_ + box_.at(sigma);
      for (int j = 0; j < length; ++j) cells[j].at[waiting_] = line[j];
    });
    if (++waiting_ == kPointsTogether) finish();
  }

  // Adds the points that are waiting. The other places have no weight.
  void finish() {
    if (std::exchange(waiting_, 0) == 0) return;
    divide(reciprocal_, weights_, 1);
    bench_.clear(weights_->at, kPointsTogether);
    take_out(0, 0, 0, bench_.of(1));
    for (std::size_t sum = 0; sum < bench_.problem.sums; ++sum)
      bench_.sums[sum] = bench_.reduce(bench_.sums[sum]);
  }

 private:
  struct Cell {
    Number at[kPointsTogether];
  };

  [[nodiscard]] Cell* new_cells(std::size_t cells) const {
    return reinterpret_cast<Cell*>(bench_.zeros(cells * kPointsTogether));
  }

  // So many cards are out, of which the last `repeats` came from the first pile.
  void take_out(int taken, std::size_t first_pile, int repeats, const Number& ways_before) {
    const std::vector<Pile>& piles = bench_.problem.piles;
    const Cell* const quotient = quotients_ + taken * box_.cells();
    for (std::size_t i = first_pile; i < piles.size(); ++i, repeats = 0) {
      if (piles[i].cards == repeats) continue;
      const Number ways = bench_.times(ways_before, bench_.of(piles[i].cards - repeats));
      last_cards_[taken] = piles[i].value;
      if (taken < last_) {
        divide(quotients_ + (taken + 1) * box_.cells(), quotient, piles[i].value);
        take_out(taken + 1, i, repeats + 1, ways);
      } else {
        const Box window = window_for(piles[i].value);
        divide_in_window(window, quotient, piles[i].value, ways);
        add_window(window);
      }
      bench_.count_steps(box_.cells());
    }
  }

  void divide(Cell* quotient, const Cell* dividend, int value) {
    const int length = box_.line();
    const int unchanged = std::min(value, length);
    ByRow sigma{};
    do {
      const Cell* from = dividend;
      for (int axis = 0; axis < last_; ++axis) {
        if (sigma[axis] < value) continue;
        subtract<false>(quotient, from, quotient - value * box_.strides[axis], u_[axis], length);
        from = quotient;
      }
      subtract<true>(quotient, from, from, {}, unchanged);
      subtract<true>(quotient + unchanged, from + unchanged, quotient, u_[last_], length - unchanged);
      quotient += length;
      dividend += length;
    } while (box_.next_line(sigma));
  }

  template <bool Reduces>
  [[gnu::always_inline]] void subtract(Cell* to, const Cell* from, const Cell* earlier,
                                       const std::array<double, kPointsTogether> u, int length) const {
    const Arithmetic arithmetic = bench_.arithmetic;
    for (int j = 0; j < length; ++j) {
      REFAIT_UNROLL
      for (int point = 0; point < kPointsTogether; ++point) {
        const Number difference = from[j].at[point] - earlier[j].at[point] * u[point];
        to[j].at[point] = Reduces ? arithmetic.reduce(difference) : difference;
      }
    }
  }

  [[nodiscard]] Box window_for(int value) const {
    ByRow sizes = box_.sizes;
    for (int& size : sizes) size = std::min(size, value);
    return {box_.axes, sizes};
  }

  // The window is indexed by the distance from the corner.
  void divide_in_window(const Box& window, const Cell* dividend, int value, const Number& ways) {
    bench_.clear(window_, window.cells());
    Box middle = box_;
    middle.sizes[0] = 1;
    ByRow distance{};
    do {
      std::size_t step = 0;
      Number* sums = window_;
      for (int axis = 1; axis < last_; ++axis) {
        step += distance[axis] / value * box_.strides[axis];
        sums += distance[axis] % value * window.strides[axis];
      }
      add_plane(sums, window.strides[0], dividend + box_.cells() - 1 - box_.at(distance), reciprocal_ + step,
                value, ways);
    } while (middle.next_line(distance));
  }

  // Along the first axis and the last, each c[i] multiplies the block that is v·i from the corner.
  void add_plane(Number* window, std::size_t window_stride, const Cell* corner, const Cell* c, int value,
                 const Number ways) {
    const Arithmetic arithmetic = bench_.arithmetic;
    const int second_highest = last_cards_[last_ - 1];
    const std::size_t stride = box_.strides[0];
    for (int down = 0, height = box_.sizes[0]; height > 0; ++down, height -= value) {
      for (int i = 0, width = box_.line(); width > 0; ++i, width -= value) {
        Cell factors = c[down * stride + i];
        for (Number& factor : factors.at) factor = arithmetic.reduce(factor * ways);
        for (int distance = 0; distance < std::min(value, height); ++distance) {
          // Only one row can have the highest card.
          const int length = std::min(distance < second_highest ? value : second_highest, width);
          Number* const sums = window + distance * window_stride;
          const Cell* const line = corner - (down * value + distance) * stride - i * value;
          for (int j = 0; j < length; ++j) {
            Number sum = sums[j];
            REFAIT_UNROLL
            for (int point = 0; point < kPointsTogether; ++point)
              sum += factors.at[point] * line[-j].at[point];
            sums[j] = arithmetic.reduce(sum);
          }
        }
      }
    }
  }

  // For each way to give the last cards to the rows.
  void add_window(const Box& window) {
    ByRow values = last_cards_;
    Box used = window;
    do {
      ByRow highest_over{};
      for (int axis = 0; axis <= last_; ++axis) {
        highest_over[axis] = values[axis] - 1;
        used.sizes[axis] = std::min(values[axis], window.sizes[axis]);
      }
      ByRow distance{};
      do {
        Number* const sums = bench_.sums + law_.at(highest_over) - law_.at(distance);
        const Number* const line = window_ + window.at(distance);
        for (int j = 0; j < used.line(); ++j) sums[-j] += line[j];
      } while (used.next_line(distance));
      bench_.count_steps(window.cells());
    } while (std::next_permutation(values.begin(), values.begin() + box_.axes));
  }

  Bench<Arithmetic>& bench_;
  const Factor& factor_ = bench_.job.points->factors.front();
  const Box& box_ = factor_.box;
  int last_ = box_.axes - 1;
  Box law_ = box_of_sums(bench_.problem);
  Expansion<Arithmetic> expansion_;
  Cell* quotients_;   // F, then F with one card out, and so on
  Cell* weights_;     // as a series with only a constant term
  Cell* reciprocal_;  // c, times the weight
  Number* window_;
  std::array<double, kPointsTogether> u_[kMaxRows]{};
  int waiting_ = 0;
  ByRow last_cards_{};
};

}  // namespace refait::product
