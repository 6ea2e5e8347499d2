// From a layer's coefficients to its part of a chance. Rows that are a and a′ points short take that many
// aces, so that they have N = n + a and N′ = n′ + a′ cards, and a coefficient weighs
//
//   (x_1)_(a + a′) · N!/a! · N′!/a′! / (s)_(N + N′ + marks)
#pragma once

#include "solver/product/in_layers/layer_walk.hpp"

namespace refait::product {

template <class Arithmetic>
class AceWeights {
 public:
  using Number = typename Arithmetic::Number;

  AceWeights(Bench<Arithmetic>& bench, const LayerWalk<Arithmetic>& walk, int most_marks)
      : bench_(bench),
        walk_(walk),
        ace_orders_(bench.take(bench.problem.points() + 1)),
        second_orders_(bench.take(layers_.second.widest)) {
    for (int marks = 0; marks <= most_marks; ++marks) weights_.push_back(walk.new_layer());
    ace_orders_[0] = bench.of(1);
    for (int aces = 0; aces < bench.problem.points(); ++aces)
      ace_orders_[aces + 1] = bench.times(ace_orders_[aces], bench.of(layers_.aces - aces));
  }

  void weigh_layer() {
    const Totals totals = walk_.totals();
    const int most_short = layers_.second.target - totals.first;
    for (int i = first_weighed(0); i < totals.size(); ++i)
      second_orders_[i] = orders(layers_.second_row, walk_.layer(), most_short - i);
    walk_.for_each_line([&](int line, int cards, int points) {
      const int aces = layers_.first.target - points;
      const int begin = first_weighed(aces);
      if (begin == totals.size()) return;
      const Number first_orders =
          layers_.first.target > 0
              ? bench_.reduce(orders(layers_.first_row, cards, aces) * walk_.copies(cards))
              : bench_.of(1);
      for (int i = begin; i < totals.size(); ++i) {
        const int all_aces = aces + most_short - i;
        const Number ways =
            bench_.times(bench_.times(first_orders, second_orders_[i]), ace_orders_[all_aces]);
        const Number* orders_left = bench_.orders_left + cards + walk_.layer() + all_aces;
        for (Number* weights : weights_) walk_.at(weights, line)[i] = bench_.times(ways, *orders_left++);
      }
    });
  }

  // Of a layer of reduced numbers, whose rows have so many marked cards in all.
  [[nodiscard]] Number part_of(const Number* layer, int marks) const {
    Number sum{};
    walk_.for_each_line([&](int line, int /*cards*/, int points) {
      const int begin = first_weighed(layers_.first.target - points);
      const int length = walk_.totals().size() - begin;
      if (length > 0)
        sum += bench_.dot(walk_.read(layer, line) + begin, walk_.read(weights_[marks], line) + begin, length);
    });
    return bench_.reduce(sum);
  }

 private:
  [[nodiscard]] Number orders(const Row& row, int cards, int aces) const {
    return bench_.times(bench_.orders(row, cards + aces), bench_.inverse_factorials[aces]);
  }

  // Cells before it would need more aces than there are.
  [[nodiscard]] int first_weighed(int first_rows_aces) const {
    const Totals totals = walk_.totals();
    const std::int64_t lacking = first_rows_aces + layers_.second.target - totals.first - layers_.aces;
    return static_cast<int>(std::clamp<std::int64_t>(lacking, 0, totals.size()));
  }

  Bench<Arithmetic>& bench_;
  const Layers& layers_ = *bench_.job.layers;
  const LayerWalk<Arithmetic>& walk_;
  Number* ace_orders_;            // (x_1)_a
  Number* second_orders_;         // N′!/a′!
  std::vector<Number*> weights_;  // by marks
};

}  // namespace refait::product
