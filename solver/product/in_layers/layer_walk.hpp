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

  explicit LayerWalk(Bench<Arithmetic>& bench) : bench_(bench), f_(new_layer()), zeros_(bench.zeros(width_)) {
    for (std::size_t i = 0; i < layers_.piles_in_layers; ++i) quotients_.push_back(new_layer());
  }

  // False after the last layer.
  bool next() {
    if (layer_ >= 0) bench_.job.advance(layers_.cells_in(layer_) / layers_.cells);
    if (++layer_ > layers_.last_layer) return false;
    before_ = std::exchange(totals_, layers_.second.totals[layer_]);
    layer_ == 0 ? expand_first_row() : expand();
    return true;
  }

  [[nodiscard]] int layer() const { return layer_; }
  [[nodiscard]] Totals totals() const { return totals_; }  // σ′
  [[nodiscard]] int lines() const { return layers_.lines(layer_); }
  [[nodiscard]] const Number* f() const { return f_; }
  [[nodiscard]] const Number* quotient(std::size_t pile) const { return quotients_[pile]; }

  [[nodiscard]] Number* new_layer() const { return bench_.take(layers_.layer_cells()); }

  // How many cells each of this line's stands for.
  [[nodiscard]] double copies(int cards) const { return layers_.mirrored && cards > layer_ ? 2 : 1; }

  // Line −1 is all zeros.
  [[nodiscard]] Number* at(Number* layer, int line) const { return layer + line * width_; }
  [[nodiscard]] const Number* read(const Number* layer, int line) const {
    return line < 0 ? zeros_ : layer + line * width_;
  }

  // Calls visit(line, n, σ).
  template <class Visit>
  void for_each_line(const Visit& visit) const {
    const int end = lines();
    for (int cards = layers_.fewest_first_cards(layer_), line = layers_.first.starts[cards]; line < end;
         ++cards) {
      const Totals totals = layers_.first.totals[cards];
      for (int points = totals.first; points <= totals.last; ++points) visit(line++, cards, points);
    }
    bench_.count_steps(static_cast<std::size_t>(end) * totals_.size());
  }

  // Takes `quotient` from the layer before to this one. The dividend is a sum of a few products at most.
  void divide(Number* quotient, const Number* dividend, int value) {
    const Overlap overlap = overlap_for(value);
    for_each_line([&](int line, int cards, int points) {
      const Number* const first_has_one = read(quotient, layers_.first.pair(cards - 1, points - value));
      divide_line(at(quotient, line), read(dividend, line), first_has_one, overlap);
    });
  }

 private:
  // The cells of a line that follow from a card of some value, and how much further on they were in the layer
  // before.
  struct Overlap {
    int begin;
    int end;
    int shift;
    int kept;  // of G_v's cells: the others leave no room for the card
  };

  [[nodiscard]] Overlap overlap_for(int value) const {
    const bool marked = bench_.problem.marks() > 0;
    const int shift = totals_.first - value - before_.first;
    const int begin = std::clamp(-shift, 0, totals_.size());
    return {begin, std::clamp(before_.size() - shift, begin, totals_.size()), shift,
            marked ? totals_.size()
                   : std::clamp(layers_.second.target - value - totals_.first + 1, 0, totals_.size())};
  }

  // The same recurrence in u, in which every pile takes part.
  void expand_first_row() {
    const std::size_t piles = layers_.piles.size();
    const std::size_t others = piles - quotients_.size();
    for (std::size_t i = 0; i < piles; ++i) shares_[i] = bench_.of(layers_.piles[i].cards);
    const auto cell = [&](std::size_t pile, int line) -> Number& {
      return pile < quotients_.size() ? *at(quotients_[pile], line)
                                      : first_row_quotients_[line * others + pile - quotients_.size()];
    };
    for_each_line([&](int line, int cards, int points) {
      bench_.clear(at(f_, line), totals_.size());
      for (Number* quotient : quotients_) bench_.clear(at(quotient, line), totals_.size());
      const auto earlier = [&](std::size_t i) {
        const int with_one_less = layers_.first.pair(cards - 1, points - layers_.piles[i].value);
        return with_one_less < 0 ? Number{} : cell(i, with_one_less);
      };
      Number ways = bench_.of(line == 0 ? 1 : 0);
      for (std::size_t i = 0; i < piles; ++i) ways += bench_.times(shares_[i], earlier(i));
      if (cards > 0) ways = bench_.times(bench_.reduce(ways), bench_.inverse(cards));
      *at(f_, line) = ways = bench_.reduce(ways);
      for (std::size_t i = 0; i < piles; ++i) cell(i, line) = bench_.reduce(ways - earlier(i));
    });
  }

  // Each line of every G_v is used and replaced while it is at hand.
  void expand() {
    if (layers_.mirrored) fill_in_from_mirror();
    const Number inverse = bench_.inverse(layer_);
    for (std::size_t i = 0; i < quotients_.size(); ++i) {
      shares_[i] = bench_.times(bench_.of(layers_.piles[i].cards), inverse);
      overlaps_[i] = overlap_for(layers_.piles[i].value);
    }
    for_each_line([&](int line, int cards, int points) {
      Number* const f = bench_.clear(at(f_, line), totals_.size());
      for (std::size_t i = 0; i < quotients_.size(); ++i) {
        const auto [begin, end, shift, kept] = overlaps_[i];
        const Number share = shares_[i];
        const Number* const before = read(quotients_[i], line);
        for (int j = begin; j < end; ++j) f[j] += share * before[j + shift];
        if ((i + 1) % (kProductsInASum - 1) == 0 || i + 1 == quotients_.size())
          bench_.reduce_all(f, totals_.size());
      }
      for (std::size_t i = 0; i < quotients_.size() && overlaps_[i].kept > 0; ++i) {
        const int first_has_one = layers_.first.pair(cards - 1, points - layers_.piles[i].value);
        divide_line(at(quotients_[i], line), f, read(quotients_[i], first_has_one), overlaps_[i]);
      }
    });
  }

  // The lines with n = n′ − 1 are not expanded, but the next ones need them. They are columns of the layer
  // before.
  void fill_in_from_mirror() {
    const int* const starts = &layers_.first.starts[layer_ - 1];
    for (Number* quotient : quotients_) {
      for (int column = 0; column < before_.size(); ++column) {
        for (int i = 0; i < totals_.size(); ++i)
          at(quotient, starts[0] + column)[i] = at(quotient, starts[1] + i)[column];
      }
    }
  }

  // In place, so it runs away from the cells that it reads.
  [[gnu::always_inline]] void divide_line(Number* line, const Number* from, const Number* first_has_one,
                                          Overlap overlap) const {
    const Arithmetic arithmetic = bench_.arithmetic;
    const int begin = std::min(overlap.begin, overlap.kept);
    const int end = std::min(overlap.end, overlap.kept);
    const int shift = overlap.shift;
    if (shift > 0) {
      for (int i = begin; i < end; ++i)
        line[i] = arithmetic.reduce(from[i] - first_has_one[i] - line[i + shift]);
    } else {
      for (int i = end - 1; i >= begin; --i)
        line[i] = arithmetic.reduce(from[i] - first_has_one[i] - line[i + shift]);
    }
    for (int i = 0; i < begin; ++i) line[i] = arithmetic.reduce(from[i] - first_has_one[i]);
    for (int i = end; i < overlap.kept; ++i) line[i] = arithmetic.reduce(from[i] - first_has_one[i]);
  }

  Bench<Arithmetic>& bench_;
  const Layers& layers_ = *bench_.job.layers;
  std::size_t width_ = layers_.second.widest;
  Number* f_;
  const Number* zeros_;
  std::vector<Number*> quotients_;
  // Those of the piles that only the first row can take.
  Number* first_row_quotients_ =
      bench_.take((layers_.piles.size() - layers_.piles_in_layers) * layers_.lines(0));
  Number* shares_ = bench_.take(layers_.piles.size());  // x_v/n′
  std::vector<Overlap> overlaps_{layers_.piles.size()};
  int layer_ = -1;
  Totals totals_;
  Totals before_;
};

}  // namespace refait::product
