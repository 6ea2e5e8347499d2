// The law of the totals at one point. A row ends on x + o when its last card is some v > o, and the cards
// before it are worth x + o − v. Marking a card v takes it out of the urn in x_v ways, and divides F by f_v.
// So each choice of last cards needs a *window* of one quotient of F: its coefficients up to v − 1 short of
// the corner x − 1.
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
        quotients_(bench.zeros(box_.axes * box_.cells())),
        one_(bench.zeros(box_.cells())),
        reciprocal_(bench.take(box_.cells())),
        window_(bench.take(bench.problem.sums)) {
    one_[0] = bench.of(1);
  }

  void begin_part(const ByRow& /*point*/) {}

  void add(const ByRow& point, const Number& weight) {
    for (int axis = 0; axis <= last_; ++axis) u_[axis] = point_value(point[axis]);
    expansion_.at(point, [this](const ByRow& sigma, const Number* line, int length) {
      std::memcpy(static_cast<void*>(quotients_ + box_.at(sigma)), line, length * sizeof(Number));
    });
    divide(reciprocal_, one_, 1);
    take_out(0, 0, 0, weight);
    for (std::size_t sum = 0; sum < bench_.problem.sums; ++sum)
      bench_.sums[sum] = bench_.reduce(bench_.sums[sum]);
  }

 private:
  // So many cards are out, of which the last `repeats` came from the first pile.
  void take_out(int taken, std::size_t first_pile, int repeats, const Number& weight) {
    const std::vector<Pile>& piles = bench_.problem.piles;
    const Number* const quotient = quotients_ + taken * box_.cells();
    for (std::size_t i = first_pile; i < piles.size(); ++i, repeats = 0) {
      if (piles[i].cards == repeats) continue;
      const Number ways = bench_.times(weight, bench_.of(piles[i].cards - repeats));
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

  void divide(Number* quotient, const Number* dividend, int value) {
    const Arithmetic arithmetic = bench_.arithmetic;
    const int length = box_.line();
    const double last_u = u_[last_];
    ByRow sigma{};
    do {
      const Number* from = dividend;
      for (int axis = 0; axis < last_; ++axis) {
        if (sigma[axis] < value) continue;
        const Number* const earlier = quotient - value * box_.strides[axis];
        const double u = u_[axis];
        for (int j = 0; j < length; ++j) quotient[j] = from[j] - earlier[j] * u;
        from = quotient;
      }
      // Each cell is kept for the one v further on, which is quicker than reading it back.
      for (int start = 0; start < std::min(value, length); ++start) {
        Number latest{};
        for (int j = start; j < length; j += value)
          quotient[j] = latest = arithmetic.reduce(from[j] - latest * last_u);
      }
      quotient += length;
      dividend += length;
    } while (box_.next_line(sigma));
  }

  [[nodiscard]] Box window_for(int value) const {
    ByRow sizes = box_.sizes;
    for (int& size : sizes) size = std::min(size, value);
    return {box_.axes, sizes};
  }

  // The window is indexed by the distance from the corner.
  void divide_in_window(const Box& window, const Number* dividend, int value, const Number& ways) {
    bench_.clear(window_, window.cells());
    const int steps = (box_.line() - 1) / value + 1;
    const int with_all_steps = (box_.line() - 1) % value + 1;
    ByRow distance{};
    const Number* end = dividend + box_.cells() - 1;
    do {
      Number* sums = window_;
      const Number* factors = reciprocal_;
      for (int axis = 0; axis < last_; ++axis) {
        sums += distance[axis] % value * window.strides[axis];
        factors += distance[axis] / value * box_.strides[axis];
      }
      for (int j = 0; j < window.line(); ++j)
        sums[j] += bench_.dot(factors, end - j, j < with_all_steps ? steps : steps - 1, -value);
      end -= box_.line();
    } while (box_.next_line(distance));
    for (std::size_t i = 0; i < window.cells(); ++i)
      window_[i] = bench_.times(bench_.reduce(window_[i]), ways);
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
  Number* quotients_;  // F, then F with one card out, and so on
  Number* one_;
  Number* reciprocal_;  // c
  Number* window_;
  double u_[kMaxRows]{};
  ByRow last_cards_{};
};

}  // namespace refait::product
