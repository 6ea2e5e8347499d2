// Last cards. A row that stops on its target needs no mark. One that passes it by o has a marked last card
// v > o, taken out of F in x_v ways and entered as v − o points, so that all is folded at the same targets.
//
// The sweep takes the values v = o + 1 from the highest down. At each step a row may take a v as its last
// card, and a row that has one "waits", gaining a point. So after the step for o,
//
//   first_waits  = Σ_(v > o) x_v·t^(v − o) · F/f_v                       is the cell (o, 0)
//   second_waits = Σ_(v > o) x_v·θ^(v − o) · F/f_v                       is the cell (0, o)
//   both_wait    = Σ_(v, v′ > o) x_v·(x_v′ − [v = v′])·t^(v − o)·θ^(v′ − o) · F/(f_v·f_v′)   is (o, o)
#pragma once

#include "solver/polynomial/product.hpp"

namespace refait::polynomial {

// The cards of one value.
struct Pile {
  Pile(Product& product, int value)
      : value(value),
        present(product.urn().count(value) > 0),
        ways(product.space().factor(card_factor(product.urn().count(value)))),
        ways_again(product.space().factor(present ? card_factor(product.urn().count(value)) - 1 : 0)) {}

  int value;
  bool present;
  Factor ways;
  Factor ways_again;  // for a second card of the value
};

struct Sweep {
  explicit Sweep(Space& space)
      : space(space), first_waits(space.whole()), second_waits(space.whole()), both_wait(space.whole()) {}

  void start(int slice) const {
    for (const Polynomial& sum : {first_waits, second_waits, both_wait}) space.clear(slice, sum);
  }

  // One step, given what a card of its value adds when one row takes it, and when that leaves both with one:
  //
  //   x_v · F/f_v   and   x_v · (first_waits + second_waits + (x_v − 1)·F/f_v) / f_v
  void step(int slice, const Term& one_taken, const Term& both_taken) const {
    wait(slice, both_wait, both_taken, 1, 1);
    wait(slice, first_waits, one_taken, 1, 0);
    wait(slice, second_waits, one_taken, 0, 1);
  }

  Space& space;
  Polynomial first_waits;
  Polynomial second_waits;
  Polynomial both_wait;

 private:
  void wait(int slice, const Polynomial& sum, const Term& gain, int points, int second_points) const {
    space.sum(slice, sum, {Term(sum).shifted(points, second_points), gain.shifted(points, second_points)});
  }
};

}  // namespace refait::polynomial
