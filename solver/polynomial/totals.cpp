// The sweep gives the table's diagonal and its edges. Every other cell follows from the one beside it:
// for o < o′, the first row gains a point or takes its last card now, and that card, v = o + 1, is lower than
// any that the second row has taken:
//
//   cell(o, o′) = t·(cell(o + 1, o′) + x_v · cell(0, o′)/f_v)
#include "solver/polynomial/totals.hpp"

#include "solver/polynomial/sweep.hpp"

namespace refait::polynomial {
namespace {

Law one_row_totals(Product& product) {
  Space& space = product.space();
  const Space::Scope scope(space);
  const Polynomial waits = space.whole();
  const Polynomial taken = space.whole();
  space.clear(0, waits);
  Law law(product.urn().values());
  for (int over = product.urn().values() - 1; over > 0; --over) {
    const Pile pile(product, over + 1);
    if (pile.present) space.divide(0, taken, {product.f()}, pile.value);
    space.sum(0, waits, {Term(waits).shifted(1, 0), (pile.ways * taken).shifted(1, 0)});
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
      for (int slice = 0; slice < space_.slices(); ++slice) {
        if (pile.value == values_) sweep_.start(slice);
        if (pile.present) {
          space_.divide(slice, one_taken_, {product_.f()}, pile.value);
          space_.divide(slice, both_taken_,
                        {sweep_.first_waits, sweep_.second_waits, pile.ways_again * one_taken_}, pile.value);
        }
        sweep_.step(slice, pile.ways * one_taken_, pile.ways * both_taken_);
        folding_.add(sums_, slice, sweep_.both_wait);
      }
      enter(over, over, folding_.chance(sums_, 2));
      solve_lower_cells(over, false);
      if (!symmetric_) solve_lower_cells(over, true);
    }
    enter(0, 0, hit(product_));
    return std::move(law_);
  }

 private:
  // The cells (o, `higher`) for o < `higher`, or with `mirrored`, (`higher`, o).
  void solve_lower_cells(int higher, bool mirrored) {
    const Polynomial& edge = mirrored ? sweep_.first_waits : sweep_.second_waits;
    const auto gain_point = [mirrored](const Term& term) {
      return mirrored ? term.shifted(0, 1) : term.shifted(1, 0);
    };
    for (int over = higher - 1; over > 0; --over) {
      const Pile pile(product_, over + 1);
      const Polynomial& beside = over + 1 == higher ? sweep_.both_wait : cell_;
      for (int slice = 0; slice < space_.slices(); ++slice) {
        if (pile.present) space_.divide(slice, both_taken_, {edge}, pile.value);
        space_.sum(slice, cell_, {gain_point(beside), gain_point(pile.ways * both_taken_)});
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
  Space& space_ = product_.space();
  const Folding& folding_ = product_.folding();
  Space::Scope scope_{space_};
  int values_ = product_.urn().values();
  bool symmetric_ = space_.first().target() == space_.second().target();
  Sweep sweep_{space_};
  Polynomial cell_ = space_.whole();
  Polynomial one_taken_ = space_.quotient();
  Polynomial both_taken_ = space_.quotient();
  Sums sums_ = folding_.empty_sums();
  Law law_ = Law(static_cast<std::size_t>(values_) * values_);
  int cells_done_ = 0;
};

}  // namespace

Demand hit_demand(const Targets& targets) {
  return {.first_target = targets[0], .second_target = targets.size() > 1 ? targets[1] : 0, .passes = 2};
}

mpq_class hit(Product& product) { return product.folding().chance_of(product.f(), 0); }

Demand totals_demand(const Urn& urn, const Targets& targets) {
  Demand demand = hit_demand(targets);
  demand.slack = urn.values() - 1;
  demand.mark_ways = std::max(card_factor(urn.size()), 1L);
  demand.storage = {.whole = 2};
  demand.chances = urn.values();
  if (targets.size() > 1) {
    demand.mark_ways *= demand.mark_ways;
    demand.storage = {.whole = 4, .slices = 4};
    demand.chances *= targets[0] == targets[1] ? urn.values() / 2 + 1 : urn.values();
  }
  demand.passes = 3.0 * demand.chances;
  return demand;
}

Law totals(Product& product) {
  return product.space().second().target() == 0 ? one_row_totals(product) : TableSolver(product).solve();
}

}  // namespace refait::polynomial
