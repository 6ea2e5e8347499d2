// Adds up what each layer gives to each chance. All the layers together are one part.
#pragma once

#include "solver/product/in_layers/totals.hpp"

namespace refait::product {

template <class Arithmetic>
void add_hit_in_layers(Bench<Arithmetic>& bench, LayerWalk<Arithmetic>& walk) {
  AceWeights<Arithmetic> weights(bench, walk, 0);
  while (walk.next()) {
    weights.weigh_layer();
    bench.sums[0] = bench.reduce(bench.sums[0] + weights.part_of(walk.f(), 0));
  }
}

// With the aces in F, every coefficient counts towards a chance of its own.
template <class Arithmetic>
void add_grid_in_layers(Bench<Arithmetic>& bench, LayerWalk<Arithmetic>& walk) {
  const Layers& layers = *bench.job.layers;
  const std::size_t first_stride = layers.order == SecondRow::longer ? 1 : layers.second.target + 1;
  const std::size_t stride = layers.order == SecondRow::longer ? layers.first.target + 1 : 1;
  while (walk.next()) {
    const Totals totals = walk.totals();
    walk.for_each_line([&](int line, int cards, int points) {
      const auto weight = bench.times(bench.times(bench.factorials[cards], bench.factorials[walk.layer()]),
                                      bench.orders_left[cards + walk.layer()] * walk.copies(cards));
      auto* sum = bench.sums + totals.first * stride + points * first_stride;
      const auto* const ways = walk.read(walk.f(), line);
      for (int i = 0; i < totals.size(); ++i)
        sum[i * stride] = bench.reduce(sum[i * stride] + weight * ways[i]);
    });
  }
}

template <class Arithmetic>
void add_in_layers(Bench<Arithmetic>& bench) {
  LayerWalk<Arithmetic> walk(bench);
  if (bench.problem.asked == Asked::hit) return add_hit_in_layers(bench, walk);
  if (bench.problem.asked == Asked::grid) return add_grid_in_layers(bench, walk);
  for (TotalsInLayers<Arithmetic> totals(bench, walk); walk.next();) totals.add_layer();
}

}  // namespace refait::product
