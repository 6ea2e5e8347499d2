// Last cards. A row that stops on its target needs no mark. One that passes it by o has a marked last card
// v > o, taken out of F in x_v ways and entered as v − o points, so that all is folded at the same targets.
//
// The sweep takes the values v = o + 1 from the highest down. At each step a row may take a v as its last
// card, and a row that has one "waits", gaining a point. So after the step for o,
//
//   first_waits  = Σ_(v > o) x_v·t^(v − o) · F/f_v                       is the cell (o, 0)
//   second_waits = Σ_(v > o) x_v·θ^(v − o) · F/f_v                       is the cell (0, o)
//   both_wait    = Σ_(v, v′ > o) x_v·(x_v′ − [v = v′])·t^(v − o)·θ^(v′ − o) · F/(f_v·f_v′)   is (o, o)
//
// The sweep gives the table's diagonal and its edges. Every other cell follows from the one beside it:
// for o < o′, the first row gains a point or takes its last card now, and that card, v = o + 1, is lower than
// any that the second row has taken:
//
//   cell(o, o′) = t·(cell(o + 1, o′) + x_v · cell(0, o′)/f_v)
#include "solver/polynomial/totals.hpp"

namespace refait::polynomial {
namespace {

// The cards of one value.
struct Pile {
  Pile(Product& product, int value)
      : value(value),
        present(product.urn().count(value) > 0),
        ways(product.calculator().factor(card_factor(product.urn().count(value)))),
        ways_again(product.calculator().factor(present ? card_factor(product.urn().count(value)) - 1 : 0)) {}

  int value;
  bool present;
  Factor ways;
  Factor ways_again;  // for a second card of the value
};

Law one_row_totals(Product& product) {
  Calculator& calculator = product.calculator();
  const Calculator::Scope scope(calculator);
  const Polynomial waits = calculator.whole();
  const Polynomial taken = calculator.whole();
  calculator.clear(0, waits);
  Law law(product.urn().values());
  for (int over = product.urn().values() - 1; over > 0; --over) {
    const Pile pile(product, over + 1);
    if (pile.present) calculator.divide(0, taken, {product.f()}, pile.value);
    calculator.sum(0, waits, {Term(waits).shifted(1, 0), (pile.ways * taken).shifted(1, 0)});
    law[over] = product.folding().chance_of(waits, 1);
    product.work().report(1 - 0.5 * over / product.urn().values());
  }
  law[0] = hit(product);
  return law;
}

class TableSolver {
 public:
  explicit TableSolver(Product& product) : product_(product) {}

  Law solve() {
    for (int over = values_ - 1; over > 0; --over) {
      const Pile pile(product_, over + 1);
      for (int slice = 0; slice < calculator_.slices(); ++slice) {
        if (pile.value == values_) {
          for (const Polynomial& sum : {first_waits_, second_waits_, both_wait_})
            calculator_.clear(slice, sum);
        }
        if (pile.present) {
          calculator_.divide(slice, one_taken_, {product_.f()}, pile.value);
          calculator_.divide(slice, both_taken_, {first_waits_, second_waits_, pile.ways_again * one_taken_},
                             pile.value);
        }
        wait(slice, both_wait_, pile.ways * both_taken_, 1, 1);
        wait(slice, first_waits_, pile.ways * one_taken_, 1, 0);
        wait(slice, second_waits_, pile.ways * one_taken_, 0, 1);
        folding_.add(sums_, slice, both_wait_);
      }
      enter(over, over, folding_.chance(sums_, 2));
      solve_lower_cells(over, false);
      if (!symmetric_) solve_lower_cells(over, true);
    }
    enter(0, 0, hit(product_));
    return std::move(law_);
  }

 private:
  void wait(int slice, const Polynomial& sum, const Term& gain, int points, int second_points) {
    calculator_.sum(slice, sum,
                    {Term(sum).shifted(points, second_points), gain.shifted(points, second_points)});
  }

  // The cells (o, `higher`) for o < `higher`, or with `mirrored`, (`higher`, o).
  void solve_lower_cells(int higher, bool mirrored) {
    const Polynomial& edge = mirrored ? first_waits_ : second_waits_;
    const auto gain_point = [mirrored](const Term& term) {
      return mirrored ? term.shifted(0, 1) : term.shifted(1, 0);
    };
    for (int over = higher - 1; over > 0; --over) {
      const Pile pile(product_, over + 1);
      const Polynomial& beside = over + 1 == higher ? both_wait_ : cell_;
      for (int slice = 0; slice < calculator_.slices(); ++slice) {
        if (pile.present) calculator_.divide(slice, both_taken_, {edge}, pile.value);
        calculator_.sum(slice, cell_, {gain_point(beside), gain_point(pile.ways * both_taken_)});
        folding_.add(sums_, slice, cell_);
      }
      enter(mirrored ? higher : over, mirrored ? over : higher, folding_.chance(sums_, 2));
    }
    enter(mirrored ? higher : 0, mirrored ? 0 : higher, folding_.chance_of(edge, 1));
  }

  void enter(int over, int second_over, const mpq_class& chance) {
    law_[over * values_ + second_over] = chance;
    if (symmetric_) law_[second_over * values_ + over] = chance;
    cells_done_ += symmetric_ && over != second_over ? 2 : 1;
    product_.work().report(0.5 + 0.5 * cells_done_ / static_cast<double>(law_.size()));
  }

  Product& product_;
  Calculator& calculator_ = product_.calculator();
  const Folding& folding_ = product_.folding();
  Calculator::Scope scope_{calculator_};
  int values_ = product_.urn().values();
  bool symmetric_ = calculator_.first().target() == calculator_.second().target();
  Polynomial first_waits_ = calculator_.whole();
  Polynomial second_waits_ = calculator_.whole();
  Polynomial both_wait_ = calculator_.whole();
  Polynomial cell_ = calculator_.whole();
  Polynomial one_taken_ = calculator_.quotient();   // F/f_v
  Polynomial both_taken_ = calculator_.quotient();  // the same once both rows have taken a last card
  Sums sums_ = folding_.empty_sums();
  Law law_ = Law(static_cast<std::size_t>(values_) * values_);
  int cells_done_ = 0;
};

}  // namespace

Needs hit_needs(const Targets& targets) {
  return {.first_target = targets[0], .second_target = targets.size() > 1 ? targets[1] : 0, .passes = 2};
}

mpq_class hit(Product& product) { return product.folding().chance_of(product.f(), 0); }

Needs totals_needs(const Urn& urn, const Targets& targets) {
  Needs needs = hit_needs(targets);
  needs.slack = urn.values() - 1;
  needs.mark_ways = std::max(card_factor(urn.size()), 1L);
  needs.storage = {.whole = 2};
  needs.chances = urn.values();
  if (targets.size() > 1) {
    needs.mark_ways *= needs.mark_ways;
    needs.storage = {.whole = 4, .slices = 4};
    needs.chances *= targets[0] == targets[1] ? urn.values() / 2 + 1 : urn.values();
  }
  needs.passes = 3.0 * needs.chances;
  return needs;
}

Law totals(Product& product) {
  return product.calculator().second().target() == 0 ? one_row_totals(product) : TableSolver(product).solve();
}

}  // namespace refait::polynomial
