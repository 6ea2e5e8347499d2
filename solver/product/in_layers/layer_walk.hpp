// F, one layer after another. With G_v = F/f_v, differentiating in w gives
//
//   n′·F[n′, σ′] = Σ_v x_v·G_v[n′ − 1, σ′ − v]
//
// and a division by f_v needs no more of its past than the latest layer.
#pragma once

#include "solver/product/any_urn/bench.hpp"

namespace refait::product {

template <class Arithmetic>
class LayerWalk {
 public:
  using Number = typename Arithmetic::Number;

  explicit LayerWalk(Bench<Arithmetic>& bench)
      : bench_(bench), f_(new_layer()), spare_(new_layer()), zeros_(bench.zeros(width_)) {
    for (std::size_t i = 0; i < layers_.piles.size(); ++i) quotients_.push_back(new_layer());
  }

  // False after the last layer.
  bool next() {
    if (layer_ >= 0) bench_.job.advance(static_cast<double>(lines()) * totals_.size() / layers_.cells);
    if (++layer_ > layers_.second.most_cards()) return false;
    before_ = std::exchange(totals_, layers_.second.totals[layer_]);
    for (int line = 0; line < lines(); ++line) bench_.clear(at(f_, line), totals_.size());
    layer_ == 0 ? expand_first_row() : expand();
    for (std::size_t i = 0; i < quotients_.size(); ++i) divide(quotients_[i], f_, layers_.piles[i].value);
    return true;
  }

  [[nodiscard]] int layer() const { return layer_; }
  [[nodiscard]] Totals totals() const { return totals_; }  // σ′
  [[nodiscard]] int lines() const { return layers_.lines(layer_); }
  [[nodiscard]] const Number* f() const { return f_; }
  [[nodiscard]] const Number* quotient(std::size_t pile) const { return quotients_[pile]; }

  [[nodiscard]] Number* new_layer() const { return bench_.take(layers_.layer_cells()); }

  // Line −1 is all zeros.
  [[nodiscard]] Number* at(Number* layer, int line) const { return layer + line * width_; }
  [[nodiscard]] const Number* read(const Number* layer, int line) const {
    return line < 0 ? zeros_ : layer + line * width_;
  }

  // Calls visit(line, n, σ).
  template <class Visit>
  void for_each_line(const Visit& visit) const {
    const int end = lines();
    for (int cards = 0, line = 0; line < end; ++cards) {
      const Totals totals = layers_.first.totals[cards];
      for (int points = totals.first; points <= totals.last; ++points) visit(line++, cards, points);
    }
    bench_.count_steps(static_cast<std::size_t>(end) * totals_.size());
  }

  // Takes `quotient` from the layer before to this one. The dividend is a sum of a few products at most.
  void divide(Number*& quotient, const Number* dividend, int value) {
    const Arithmetic arithmetic = bench_.arithmetic;
    const Overlap overlap = overlap_for(value);
    const int size = totals_.size();
    for_each_line([&](int line, int cards, int points) {
      Number* const to = at(spare_, line);
      const Number* const from = read(dividend, line);
      const Number* const first_has_one = read(spare_, layers_.first.pair(cards - 1, points - value));
      const Number* const second_has_one = read(quotient, line);
      for (int i = 0; i < overlap.begin; ++i) to[i] = arithmetic.reduce(from[i] - first_has_one[i]);
      for (int i = overlap.begin; i < overlap.end; ++i)
        to[i] = arithmetic.reduce(from[i] - first_has_one[i] - second_has_one[i + overlap.shift]);
      for (int i = overlap.end; i < size; ++i) to[i] = arithmetic.reduce(from[i] - first_has_one[i]);
    });
    std::swap(quotient, spare_);
  }

 private:
  // The cells of a line that follow from a card of some value, and how much further on they were in the layer before.
  struct Overlap {
    int begin;
    int end;
    int shift;
  };

  [[nodiscard]] Overlap overlap_for(int value) const {
    const int shift = totals_.first - value - before_.first;
    const int begin = std::clamp(-shift, 0, totals_.size());
    return {begin, std::clamp(before_.size() - shift, begin, totals_.size()), shift};
  }

  // The same recurrence in u.
  void expand_first_row() {
    for_each_line([&](int line, int cards, int points) {
      const auto earlier = [&](std::size_t i) {
        return *read(quotients_[i], layers_.first.pair(cards - 1, points - layers_.piles[i].value));
      };
      Number ways = bench_.of(line == 0 ? 1 : 0);
      for (std::size_t i = 0; i < quotients_.size(); ++i)
        ways += bench_.times(bench_.of(layers_.piles[i].cards), earlier(i));
      if (cards > 0) ways = bench_.times(bench_.reduce(ways), bench_.inverse(cards));
      *at(f_, line) = ways = bench_.reduce(ways);
      for (std::size_t i = 0; i < quotients_.size(); ++i) *at(quotients_[i], line) = bench_.reduce(ways - earlier(i));
    });
  }

  void expand() {
    const Number inverse = bench_.inverse(layer_);
    for (std::size_t i = 0; i < quotients_.size(); ++i) {
      const Number share = bench_.times(bench_.of(layers_.piles[i].cards), inverse);
      const Overlap overlap = overlap_for(layers_.piles[i].value);
      for (int line = 0, end = overlap.begin < overlap.end ? lines() : 0; line < end; ++line) {
        bench_.add_times(at(f_, line) + overlap.begin, share,
                         read(quotients_[i], line) + overlap.begin + overlap.shift, overlap.end - overlap.begin);
      }
    }
  }

  Bench<Arithmetic>& bench_;
  const Layers& layers_ = *bench_.job.layers;
  std::size_t width_ = layers_.second.widest;
  Number* f_;
  Number* spare_;
  const Number* zeros_;
  std::vector<Number*> quotients_;
  int layer_ = -1;
  Totals totals_;
  Totals before_;
};

}  // namespace refait::product
