// A factor of F at one point, line by line. With G_v = F/f_v, differentiating in any t_r gives
//
//   σ_r·F[σ] = u_r · Σ_v v·x_v·G_v[σ − v·e_r],     G_v[σ] = F[σ] − Σ_r u_r·G_v[σ − v·e_r]
//
// The first of these is taken in t_1 wherever it can be, so that the cells of a line need not wait for each
// other's F. A slice of G_v then overwrites the one that is v before it.
#pragma once

#include "solver/product/any_urn/bench.hpp"

namespace refait::product {

template <class Arithmetic>
class Expansion {
 public:
  using Number = typename Arithmetic::Number;

  Expansion(Bench<Arithmetic>& bench, const Factor& factor)
      : bench_(bench),
        factor_(factor),
        f_(bench.take(factor.box.line())),
        zeros_(bench.zeros(factor.box.line())),
        points_(bench.take(piles_)),
        shares_(bench.take(piles_)),
        quotients_(piles_) {
    for (int i = 0; i < piles_; ++i) {
      const auto [value, cards] = factor.piles[i];
      const std::size_t cells = factor.slices_kept(value) * factor.slice_cells(value);
      // The zeros before each line are never written.
      quotients_[i] = {value, (bench.job.same_primes ? bench.take(cells) : bench.zeros(cells)) + value};
      points_[i] = bench.of(value * cards);
    }
  }

  // Calls visit(σ, line of F, its length) for each line, which ends where only zeros would follow.
  template <class Visit>
  void at(const ByRow& point, const Visit& visit) {
    for (int axis = 0; axis <= last_; ++axis) u_[axis] = point_value(point[axis]);
    ByRow sigma{};
    std::size_t line = 0;  // within its slice
    int slice = -1;
    do {
      if (sigma[0] != slice) {
        begin_slice(slice = sigma[0]);
        line = 0;
      }
      const int length = std::min(box_.line(), factor_.degree - sum_of(sigma) + 1);
      if (length > 0) {
        solve_line(sigma, line, length);
        visit(sigma, f_, length);
        bench_.count_steps(length * piles_);
      }
      ++line;
    } while (box_.next_line(sigma) && sigma[0] <= factor_.degree);
  }

 private:
  // So many values hide each other's latency, and still fit the registers.
  static constexpr int kAtOnce = 5;

  struct Quotient {
    int value;
    Number* slices;
    Number* slice = nullptr;
    Number* line = nullptr;
    const Number* earlier[kMaxRows]{};  // the line v before it on each middle axis
  };

  void begin_slice(int slice) {
    summed_ = divided_ = 0;
    for (Quotient& quotient : quotients_) {
      const bool summed = quotient.value <= slice;
      const bool read_later = slice + quotient.value < box_.sizes[0];
      summed_ += summed;
      divided_ += read_later;
      if (summed || read_later)
        quotient.slice = quotient.slices + slice % quotient.value * factor_.slice_cells(quotient.value);
    }
    if (slice > 0) find_shares(0, slice, summed_);
  }

  // u_r·v·x_v/σ_r
  void find_shares(int axis, int sigma, int piles) {
    const Number common = bench_.reduce(bench_.inverse(sigma) * u_[axis]);
    for (int i = 0; i < piles; ++i) shares_[i] = bench_.times(points_[i], common);
  }

  void solve_line(const ByRow& sigma, std::size_t line, int length) {
    for (int i = 0; i < std::max(summed_, divided_); ++i) {
      Quotient& quotient = quotients_[i];
      const std::size_t padded = quotient.value + box_.line();
      quotient.line = quotient.slice + line * padded;
      for (int axis = 1; axis < last_; ++axis) {
        const std::size_t back = quotient.value * lines_apart_[axis] * padded;
        quotient.earlier[axis] = sigma[axis] < quotient.value ? zeros_ : quotient.line - back;
      }
      if (i >= summed_) bench_.clear(quotient.line, length);
    }
    if (sigma[0] == 0 && line == 0) return solve_first_line(length);

    const int fused = std::min({summed_, divided_, kAtOnce});
    const Number* others = zeros_;
    if (sigma[0] > 0) {
      others = sum(fused, summed_, length, [](const Quotient& quotient) { return quotient.line; });
    } else {
      const int axis = static_cast<int>(std::ranges::find_if(sigma, std::identity{}) - sigma.begin());
      find_shares(axis, sigma[axis], piles_);
      others = sum(0, piles_, length, [axis](const Quotient& quotient) { return quotient.earlier[axis]; });
    }
    if (fused > 0) divide<true>(0, fused, length, others);
    if (fused == 0 && others == zeros_) bench_.clear(f_, length);
    for (int i = fused; i < divided_; i += kAtOnce) divide<false>(i, divided_ - i, length, f_);
  }

  void solve_first_line(int length) {
    f_[0] = bench_.of(1);
    for (Quotient& quotient : quotients_) quotient.line[0] = f_[0];
    for (int j = 1; j < length; ++j) {
      Number total{};
      for (int i = 0; i < piles_; ++i)
        total += bench_.times(points_[i], quotients_[i].line[j - quotients_[i].value]);
      f_[j] = bench_.times(bench_.reduce(total * u_[last_]), bench_.inverse(j));
      for (Quotient& quotient : quotients_)
        quotient.line[j] = bench_.reduce(f_[j] - quotient.line[j - quotient.value] * u_[last_]);
    }
  }

  // Some values' part of a line of F.
  template <class LineOf>
  const Number* sum(int first, int end, int length, const LineOf& line_of) {
    const Arithmetic arithmetic = bench_.arithmetic;
    const Number* before = zeros_;
    for (Number* const f = f_; first < end; first += kAtOnce, before = f) {
      const Number* lines[kAtOnce];
      Number shares[kAtOnce];
      for (int i = 0; i < kAtOnce; ++i) {
        lines[i] = first + i < end ? line_of(quotients_[first + i]) : zeros_;
        shares[i] = shares_[first + i < end ? first + i : first];
      }
      for (int j = 0; j < length; ++j) {
        Number total = before[j];
        REFAIT_UNROLL
        for (int i = 0; i < kAtOnce; ++i) total += shares[i] * lines[i][j];
        f[j] = arithmetic.reduce(total);
      }
    }
    return before;
  }

  template <bool Sums, int Count = kAtOnce>
  void divide(int first, int count, int length, const Number* f) {
    if constexpr (Count > 1) {
      if (count < Count) return divide<Sums, Count - 1>(first, count, length, f);
    }
    last_ > 1 ? divide_line<Sums, Count, true>(&quotients_[first], length, f)
              : divide_line<Sums, Count, false>(&quotients_[first], length, f);
  }

  // The next line of some G_v. With `Sums` these are the first values, and `f` still lacks their part.
  template <bool Sums, int Count, bool MiddleAxes>
  [[gnu::noinline]] void divide_line(const Quotient* quotients, int length, const Number* f) {
    const Arithmetic arithmetic = bench_.arithmetic;
    const double first_u = u_[0];
    const double last_u = u_[last_];
    const int last = last_;
    const Number* const shares = shares_;
    Number* const whole_f = f_;
    Number* lines[Count];
    const Number* behind[Count];
    for (int i = 0; i < Count; ++i) behind[i] = (lines[i] = quotients[i].line) - quotients[i].value;
    // An ace's cell follows from the one before, which is quicker kept than read back.
    const bool ace = quotients[0].value == 1;
    Number latest{};
    for (int j = 0; j < length; ++j) {
      Number g[Count];
      Number total = f[j];
      REFAIT_UNROLL
      for (int i = 0; i < Count; ++i) g[i] = lines[i][j];
      if constexpr (Sums) {
        REFAIT_UNROLL
        for (int i = 0; i < Count; ++i) total += shares[i] * g[i];
        whole_f[j] = total = arithmetic.reduce(total);
      }
      REFAIT_UNROLL
      for (int i = 0; i < Count; ++i) g[i] = total - g[i] * first_u;
      for (int axis = 1; MiddleAxes && axis < last; ++axis) {
        const double u = u_[axis];
        REFAIT_UNROLL
        for (int i = 0; i < Count; ++i) g[i] = g[i] - quotients[i].earlier[axis][j] * u;
      }
      if (!ace) latest = behind[0][j];
      lines[0][j] = latest = arithmetic.reduce(g[0] - latest * last_u);
      REFAIT_UNROLL
      for (int i = 1; i < Count; ++i) lines[i][j] = arithmetic.reduce(g[i] - behind[i][j] * last_u);
    }
  }

  static ByRow lines_apart(const Box& box) {
    ByRow lines{};
    for (int axis = 1; axis < box.axes; ++axis)
      lines[axis] = static_cast<int>(box.strides[axis] / box.line());
    return lines;
  }

  Bench<Arithmetic>& bench_;
  const Factor& factor_;
  const Box& box_ = factor_.box;
  int last_ = box_.axes - 1;
  int piles_ = static_cast<int>(factor_.piles.size());
  ByRow lines_apart_ = lines_apart(box_);
  Number* f_;
  const Number* zeros_;
  Number* points_;  // v·x_v
  Number* shares_;
  std::vector<Quotient> quotients_;
  double u_[kMaxRows]{};
  // In this slice, the first so many values have a part in F, and a G_v that is read again.
  int summed_ = 0;
  int divided_ = 0;
};

}  // namespace refait::product
