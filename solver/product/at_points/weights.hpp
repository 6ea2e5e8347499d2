// The weight of each point. A chance weighs a polynomial's coefficients, and Newton's interpolation finds
// those from its values. So its steps, transposed and in reverse, turn the weights of the coefficients into
// weights of the values. No step looks further from the origin than it stands, so the far corner can be left
// out.
#pragma once

#include "solver/product/any_urn/bench.hpp"

namespace refait::product {

template <class Arithmetic>
class Weights {
 public:
  using Number = typename Arithmetic::Number;

  explicit Weights(Bench<Arithmetic>& bench) : bench_(bench), weights_(bench.take(box_.cells())) {
    const int most = std::ranges::max(box_.sizes) + 1;
    unshifts_ = bench.take(most);
    inverses_ = bench.take(2 * most + 1) + most;
    if (bench.job.same_primes) return;
    for (int n = 1; n <= most; ++n) inverses_[-n] = (inverses_[n] = bench.inverse(n)) * -1.0;
    weigh_coefficients();
    for (int axis = 0; axis < box_.axes; ++axis) along(axis, &Weights::weigh_differences);
    for (int axis = 0; axis < box_.axes; ++axis) {
      find_unshifts(axis);
      along(axis, &Weights::weigh_values);
    }
  }

  // With the weights of the points that it stands for.
  [[nodiscard]] Number of(const ByRow& point) const {
    return bench_.reduce(weights_[box_.at(point)] * points_.points_alike(point));
  }

 private:
  void weigh_coefficients() {
    ByRow more{};
    do {
      if (sum_of(more) > points_.degree) continue;
      int cards = bench_.problem.marks();
      for (int r = 0; r < box_.axes; ++r) cards += rows_[r].fewest_cards + more[r];
      Number weight = bench_.orders_left[cards];
      for (int r = 0; r < box_.axes; ++r)
        weight = bench_.times(weight, bench_.orders(rows_[r], rows_[r].fewest_cards + more[r]));
      weights_[box_.at(more)] = weight;
    } while (box_.next(more, box_.axes));
  }

  void along(int axis, void (Weights::*step)(Number*, std::size_t, int)) {
    Box starts = box_;
    starts.sizes[axis] = 1;
    ByRow start{};
    do {
      const int length = std::min(box_.sizes[axis], points_.degree - sum_of(start) + 1);
      if (length <= 0) continue;
      (this->*step)(&weights_[box_.at(start)], box_.strides[axis], length);
      bench_.count_steps(length * length);
    } while (starts.next(start, box_.axes));
  }

  // From the powers of u to the products (u − u_0)···(u − u_(i − 1)), whose coefficients are divided
  // differences.
  void weigh_differences(Number* weights, std::size_t stride, int length) {
    for (int done = 0; done + 1 < length; ++done) {
      for (int i = length - 1; i > done; --i)
        weights[i * stride] =
            bench_.reduce(weights[i * stride] - weights[(i - 1) * stride] * point_value(done));
    }
  }

  void weigh_values(Number* weights, std::size_t stride, int length) {
    for (int order = length - 1; order > 0; --order) {
      Number before = weights[(order - 1) * stride];
      for (int i = order; i < length; ++i) {
        const Number part =
            bench_.times(weights[i * stride], inverses_[point_value(i) - point_value(i - order)]);
        weights[(i - 1) * stride] = before - part;
        before = part;
      }
      weights[(length - 1) * stride] = before;
    }
    for (int i = 0; i < length; ++i) weights[i * stride] = bench_.times(weights[i * stride], unshifts_[i]);
  }

  // 1/u^n for the n cards that the row is sure to have, since that power of u is not interpolated.
  void find_unshifts(int axis) {
    for (int i = 0; i < box_.sizes[axis]; ++i) {
      Number square = inverses_[point_value(i)];
      unshifts_[i] = bench_.of(1);
      for (int exponent = rows_[axis].fewest_cards; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) unshifts_[i] = bench_.times(unshifts_[i], square);
        square = bench_.times(square, square);
      }
    }
  }

  Bench<Arithmetic>& bench_;
  const std::vector<Row>& rows_ = bench_.problem.rows;
  const Points& points_ = *bench_.job.points;
  const Box& box_ = points_.box;
  Number* weights_;
  Number* unshifts_;
  Number* inverses_;  // of the differences between points
};

}  // namespace refait::product
