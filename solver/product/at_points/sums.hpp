// Adds up what each point of a job gives to each chance.
#pragma once

#include "solver/product/at_points/expansion.hpp"
#include "solver/product/at_points/totals.hpp"
#include "solver/product/at_points/weights.hpp"

namespace refait::product {

// A hit needs one coefficient, which is a dot product of the odd values' factor with the even values'. The
// even ones have only even powers. The odd ones leave each σ_r as even as n_r, so the sign of u_r changes
// only theirs, and one expansion serves a whole part.
template <class Arithmetic>
class HitAtPoints {
 public:
  using Number = typename Arithmetic::Number;

  explicit HitAtPoints(Bench<Arithmetic>& bench)
      : bench_(bench),
        odd_(bench, bench.job.points->factors.front()),
        even_(bench, bench.job.points->factors.back()),
        partners_(bench.zeros(box_.cells())) {}

  void begin_part(const ByRow& point) {
    odd_.at(point, [this](const ByRow& sigma, const Number* line, int length) {
      Number* partners = partners_;
      for (int r = 0; r + 1 < box_.axes; ++r) {
        const int rest = rows_[r].target - sigma[r];
        if (rest % 2 == 1) return;
        partners += rest / 2 * box_.strides[r];
      }
      const int target = rows_.back().target;
      for (int j = target % 2; j < length; j += 2) partners[(target - j) / 2] = line[j];
    });
  }

  void add(const ByRow& point, const Number& weight) {
    Number ways{};
    even_.at(point, [&](const ByRow& sigma, const Number* line, int length) {
      ways = bench_.reduce(ways + bench_.dot(line, partners_ + box_.at(sigma), length));
    });
    for (int r = 0; r < box_.axes; ++r) {
      if (point_value(point[r]) < 0 && rows_[r].target % 2 == 1) ways = ways * -1.0;
    }
    bench_.sums[0] = bench_.reduce(bench_.sums[0] + ways * weight);
  }

 private:
  Bench<Arithmetic>& bench_;
  const std::vector<Row>& rows_ = bench_.problem.rows;
  const Box& box_ = bench_.job.points->factors.back().box;
  Expansion<Arithmetic> odd_;
  Expansion<Arithmetic> even_;
  Number* partners_;  // for each cell of the even values, the odd values' cell that makes up the targets
};

// The weights do not depend on the targets, so every coefficient counts towards a chance of its own.
template <class Arithmetic>
class GridAtPoints {
 public:
  using Number = typename Arithmetic::Number;

  explicit GridAtPoints(Bench<Arithmetic>& bench) : bench_(bench), expansion_(bench, factor_) {}

  void add(const ByRow& point, const Number& weight) {
    expansion_.at(point, [&](const ByRow& sigma, const Number* line, int length) {
      bench_.add_times(bench_.sums + factor_.box.at(sigma), weight, line, length);
    });
  }

 private:
  Bench<Arithmetic>& bench_;
  const Factor& factor_ = bench_.job.points->factors.front();
  Expansion<Arithmetic> expansion_;
};

template <class Adder, class Arithmetic>
void add_parts(Bench<Arithmetic>& bench) {
  const Points& points = *bench.job.points;
  const Weights<Arithmetic> weights(bench);
  Adder adder(bench);
  for (std::int64_t part = bench.job.first_part; part < bench.job.end_part; ++part) {
    if constexpr (requires { &Adder::begin_part; }) adder.begin_part(points.parts[part]);
    for (int signs = 0; signs < 1 << points.box.axes; ++signs) {
      ByRow point = points.parts[part];
      for (int r = 0; r < points.box.axes; ++r) point[r] += signs >> r & 1;
      if (points.is_taken(point)) adder.add(point, weights.of(point));
    }
    bench.job.advance(1);
  }
  if constexpr (requires { &Adder::finish; }) adder.finish();
}

template <class Arithmetic>
void add_at_points(Bench<Arithmetic>& bench) {
  if (bench.problem.asked == Asked::hit) add_parts<HitAtPoints<Arithmetic>>(bench);
  if (bench.problem.asked == Asked::totals) add_parts<TotalsAtPoints<Arithmetic>>(bench);
  if (bench.problem.asked == Asked::grid) add_parts<GridAtPoints<Arithmetic>>(bench);
}

}  // namespace refait::product
