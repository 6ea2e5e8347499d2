// The operations Start, Add and Meet.
#pragma once

#include "solver/product/by_value/kernel/workspace.hpp"

namespace refait::by_value {

template <class Arithmetic>
class Combiner {
 public:
  using Number = typename Arithmetic::Number;

  static void run(const Workspace<Arithmetic>& space, const Start& start) {
    const Grid<Number> out = space.grid(start.out);
    out[0][0] = out[0][1] = out[1][0] = Number{};
    out[1][1] = space.input(Inputs<Number>::factorial(0));
  }

  static void run(const Workspace<Arithmetic>& space, const Add& add) {
    const Grid<Number> out = space.grid(add.out);
    for (std::size_t line = 0; line < out.lines; ++line) {
      LineOfTerm terms[kMostTerms];
      int count = 0;
      for (const Term& term : add.terms) {
        const Pick pick = (*term.picks[0])[line];
        if (pick.from != 0)
          terms[count++] = {space.grid(term.table)[pick.from], term.picks[1]->data(), pick.factor};
      }
      add_line<0>(space.arithmetic, out[line], out.columns, terms, count);
    }
  }

  static void run(Workspace<Arithmetic>& space, const Meet& meet) {
    const Arithmetic arithmetic = space.arithmetic;
    const Grid<Number> forward = space.grid(meet.forward);
    const Grid<Number> backward = space.grid(meet.backward.table);
    const Pick* const picks = meet.backward.picks[1]->data();
    Number total{};
    for (std::size_t line = 1; line < forward.lines; ++line) {
      const Pick pick = (*meet.backward.picks[0])[line];
      if (pick.from == 0) continue;
      const Number* const ways = forward[line];
      const Number* const chances = backward[pick.from];
      // Two sums, so that one addition need not wait for the last. Column 0 makes up an even number.
      Number pair[2]{};
      for (std::size_t column = forward.columns % 2; column < forward.columns; column += 2) {
        REFAIT_UNROLL for (std::size_t k = 0; k < 2; ++k) {
          pair[k] += ways[column + k] * (chances[picks[column + k].from] * picks[column + k].factor);
        }
      }
      total += arithmetic.reduce(pair[0] + pair[1]) * pick.factor;
    }
    space.add_to_sum(meet.sum, total);
  }

 private:
  struct LineOfTerm {
    const Number* source;
    const Pick* picks;
    double factor;
  };

  template <int Count>
  static void add_line(const Arithmetic& shared, Number* out, std::size_t columns,
                       const LineOfTerm* shared_terms, int count) {
    if constexpr (Count < kMostTerms) {
      if (count != Count) return add_line<Count + 1>(shared, out, columns, shared_terms, count);
    }
    const Arithmetic arithmetic = shared;
    LineOfTerm terms[Count + 1];
    for (int k = 0; k < Count; ++k) terms[k] = shared_terms[k];
    for (std::size_t column = 0; column < columns; ++column) {
      Number total{};
      REFAIT_UNROLL for (int k = 0; k < Count; ++k) {
        const Pick& pick = terms[k].picks[column];
        total += terms[k].source[pick.from] * pick.factor * terms[k].factor;
      }
      out[column] = arithmetic.reduce(total);
    }
  }
};

}  // namespace refait::by_value
