// The law of the totals, layer by layer. A row that passes its target by o has a marked last card v > o,
// taken out of F in x_v ways and entered as v − o points, so that all is weighed at the same targets.
//
// The sweep takes the values v = o + 1 from the highest down. At each step a row may take a v as its last
// card, and a row that has one "waits", gaining a point. So after the step for o,
//
//   first_waits  = Σ_(v > o) x_v·t^(v − o) · F/f_v                                         is the cell (o, 0)
//   second_waits = Σ_(v > o) x_v·θ^(v − o) · F/f_v                                         is the cell (0, o)
//   both_wait    = Σ_(v, v′ > o) x_v·(x_v′ − [v = v′])·t^(v − o)·θ^(v′ − o) · F/(f_v·f_v′)   is the cell (o,
//   o)
//
// Every other cell follows from the one beside it. For o < o′, the first row gains a point or takes its last
// card now, and that card, v = o + 1, is lower than any that the second row has taken:
//
//   cell(o, o′) = t·(cell(o + 1, o′) + x_v · cell(0, o′)/f_v)
#pragma once

#include "solver/product/in_layers/ace_weights.hpp"

namespace refait::product {

template <class Arithmetic>
class TotalsInLayers {
 public:
  using Number = typename Arithmetic::Number;

  TotalsInLayers(Bench<Arithmetic>& bench, LayerWalk<Arithmetic>& walk)
      : bench_(bench), walk_(walk), weights_(bench, walk, bench.problem.marks()) {}

  void add_layer() {
    weights_.weigh_layer();
    add({0, 0}, walk_.f());
    quotients_used_ = 0;
    for (Number* waits : {first_waits_, second_waits_, both_wait_})
      walk_.for_each_line(
          [&](int line, int, int) { bench_.clear(walk_.at(waits, line), walk_.totals().size()); });
    for (int over = piles_.empty() ? 0 : piles_.back().value - 1; over > 0; --over) {
      const Pile* const pile = pile_of(over + 1);
      const Number* const one_taken = pile == nullptr ? nullptr : walk_.quotient(pile - piles_.data());
      if (two_rows_) {
        wait(both_wait_, both_wait_, pile, both_taken(pile, one_taken), {1, 1});
        wait(first_waits_, first_waits_, pile, one_taken, {1, 0});
      }
      wait(second_waits_, second_waits_, pile, one_taken, {0, 1});
      add({0, over}, second_waits_);
      if (!two_rows_) continue;
      add({over, over}, both_wait_);
      add_lower_cells(over, second_waits_, {1, 0});
      if (symmetric_) continue;
      add({over, 0}, first_waits_);
      add_lower_cells(over, first_waits_, {0, 1});
    }
  }

 private:
  struct Pair {
    int first;
    int second;
  };

  [[nodiscard]] const Pile* pile_of(int value) const {
    const auto pile = std::ranges::find(piles_, value, &Pile::value);
    return pile == piles_.end() ? nullptr : &*pile;
  }

  // Every layer makes the same divisions in the same order.
  const Number* divided(const Number* dividend, const Pile* pile) {
    if (pile == nullptr) return nullptr;
    if (quotients_used_ == quotients_.size()) quotients_.push_back(walk_.new_layer());
    walk_.divide(quotients_[quotients_used_], dividend, pile->value);
    return quotients_[quotients_used_++];
  }

  const Number* both_taken(const Pile* pile, const Number* one_taken) {
    if (pile == nullptr) return nullptr;
    const Number ways_again = bench_.of(pile->cards - 1);
    walk_.for_each_line([&](int line, int, int) {
      for (int i = 0; i < walk_.totals().size(); ++i) {
        walk_.at(cell_, line)[i] = walk_.read(first_waits_, line)[i] + walk_.read(second_waits_, line)[i] +
                                   ways_again * walk_.read(one_taken, line)[i];
      }
    });
    return divided(cell_, pile);
  }

  // to = t^a·θ^b·(from + x_v·taken). It goes backwards, so that `to` may be `from`.
  void wait(Number* to, const Number* from, const Pile* pile, const Number* taken, Pair gain) {
    const Arithmetic arithmetic = bench_.arithmetic;
    const Number ways = bench_.of(pile == nullptr ? 0 : pile->cards);
    const RowPairs& pairs = bench_.job.layers->first;
    const int size = walk_.totals().size();
    for (int line = walk_.lines() - 1, cards = pairs.most_cards(); line >= 0; --line) {
      while (line < pairs.starts[cards]) --cards;
      const int source = line - gain.first < pairs.starts[cards] ? -1 : line - gain.first;
      Number* const out = walk_.at(to, line);
      const Number* const before = walk_.read(from, source);
      const Number* const gained = walk_.read(taken, pile == nullptr ? -1 : source);
      for (int i = size - 1; i >= gain.second; --i)
        out[i] = arithmetic.reduce(before[i - gain.second] + ways * gained[i - gain.second]);
      if (gain.second > 0) out[0] = Number{};
    }
  }

  // The cells in which the row that gains has passed its target by less than the other.
  void add_lower_cells(int higher, const Number* edge, Pair gain) {
    for (int over = higher - 1; over > 0; --over) {
      const Pile* const pile = pile_of(over + 1);
      wait(cell_, over + 1 == higher ? both_wait_ : cell_, pile, divided(edge, pile), gain);
      add(gain.first > 0 ? Pair{over, higher} : Pair{higher, over}, cell_);
    }
  }

  void add(Pair overs, const Number* layer) {
    const int first_answers = two_rows_ ? bench_.problem.rows.back().answers : 1;
    Number& sum = bench_.sums[overs.second * first_answers + overs.first];
    sum = bench_.reduce(sum + weights_.part_of(layer, (overs.first > 0) + (overs.second > 0)));
    if (symmetric_) bench_.sums[overs.first * first_answers + overs.second] = sum;
  }

  Bench<Arithmetic>& bench_;
  LayerWalk<Arithmetic>& walk_;
  AceWeights<Arithmetic> weights_;
  const std::vector<Pile>& piles_ = bench_.job.layers->piles;
  bool two_rows_ = bench_.problem.row_count() > 1;
  bool symmetric_ = bench_.problem.rows.back().alike_before >= 0;
  Number* first_waits_ = walk_.new_layer();
  Number* second_waits_ = walk_.new_layer();
  Number* both_wait_ = walk_.new_layer();
  Number* cell_ = walk_.new_layer();
  std::vector<Number*> quotients_;
  std::size_t quotients_used_ = 0;
};

}  // namespace refait::product
