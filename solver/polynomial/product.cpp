#include "solver/polynomial/product.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace refait::polynomial {
namespace {

// Rough figures, checked by tests/bench/engine_choice.py. Only their ratios to the recursion's figures
// matter.
constexpr double kSecondsToSetUp = 8e-6;
constexpr double kSecondsPerVectorLimb = 0.1e-9;
constexpr double kSecondsPerScalarLimb = 0.7e-9;
constexpr double kSecondsPerColumn = 25e-9;
constexpr double kSecondsPerSum = 25e-9;

constexpr int kBitsNotWorthNarrowing = 52;  // one limb of the vector kernel

// For each value v, the latest slice of some quotient by f_v. A division needs no more of its past than that,
// so the next slice is written to a spare one, and the old one becomes the spare.
class Quotients {
 public:
  static int slices_for(std::size_t values) { return static_cast<int>(values) + 1; }

  // The values are in rising order.
  Quotients(Calculator& calculator, const std::vector<int>& values)
      : calculator_(calculator),
        spare_(calculator.one_slice()),
        latest_(values.empty() ? 0 : values.back() + 1) {
    for (const int value : values) latest_[value] = calculator.one_slice();
  }

  Polynomial operator[](int value) const { return latest_[value]; }

  void divide(int slice, int value, Terms dividend, int least_shift = 0) {
    Polynomial& before = latest_[value];
    const Polynomial both =
        slice % 2 == 0 ? Polynomial{spare_.limbs, before.limbs} : Polynomial{before.limbs, spare_.limbs};
    calculator_.divide(slice, both, dividend, value, least_shift);
    std::swap(spare_, before);
  }

 private:
  Calculator& calculator_;
  Polynomial spare_;
  std::vector<Polynomial> latest_;
};

// The values that have a factor f_v.
std::vector<int> factor_values(const Urn& urn, int most) {
  std::vector<int> values;
  for (int value = 2; value <= std::min(urn.values(), most); ++value) {
    if (urn.count(value) > 0) values.push_back(value);
  }
  return values;
}

Calculator make_calculator(const Urn& urn, const Needs& needs, int bits, Arithmetic arithmetic) {
  RowShape first(urn, needs.first_target, needs.slack);
  RowShape second(urn, needs.second_target, needs.slack);
  auto kernel = choose_kernel(first, second, bits, arithmetic);
  return {std::move(first), std::move(second), dealable_cards(urn), urn.values(), std::move(kernel)};
}

// F, and room for the larger of what the question needs and the quotients that build F.
Storage storage_for(const Calculator& calculator, const Urn& urn, const Needs& needs) {
  Storage storage{.slices = Quotients::slices_for(factor_values(urn, needs.second_target).size())};
  if (calculator.bytes(needs.storage) > calculator.bytes(storage)) storage = needs.storage;
  ++storage.whole;
  return storage;
}

}  // namespace

// The two rows' cards can be chosen together in no more ways than each alone. The marks multiply that by at
// most mark_ways, and expand() by at most n′.
int Product::bits_needed(const Urn& urn, const Needs& needs, const Work& work) {
  const Calculator narrowest = make_calculator(urn, needs, 1, Arithmetic::gmp);
  const RowShape& first = narrowest.first();
  const RowShape& second = narrowest.second();
  const mpz_class most_factor = std::max(needs.mark_ways, mpz_class(narrowest.slices()));
  const int quick_bound =
      RowWays::bits_at_most(urn, first) + RowWays::bits_at_most(urn, second) + bit_size(most_factor);
  if (quick_bound <= kBitsNotWorthNarrowing || second.target() == 0) return quick_bound;
  // The close bound takes a while for large targets, so first refuse what no width could fit.
  work.memory.expect(narrowest.bytes(storage_for(narrowest, urn, needs)));
  const mpz_class first_ways = RowWays(urn, first, work).largest();
  const mpz_class second_ways =
      first.target() == second.target() ? first_ways : RowWays(urn, second, work).largest();
  return bit_size(first_ways * second_ways * most_factor);
}

Product::Product(const Urn& urn, const Needs& needs, Work& work, Arithmetic arithmetic)
    : urn_(urn),
      work_(work),
      calculator_(make_calculator(urn, needs, bits_needed(urn, needs, work), arithmetic)) {
  calculator_.reserve(storage_for(calculator_, urn, needs), work.memory);
  folding_.emplace(calculator_, urn_, work);
  f_ = calculator_.whole();
  expand();
}

// Differentiating in w gives each slice from the one before:   n′·F = Σ_v x_v · w·θ^v · F/f_v
void Product::expand() {
  const RowWays first_row(urn_, calculator_.first(), work_);
  const Calculator::Scope scope(calculator_);
  const std::vector<int> values = factor_values(urn_, calculator_.second().target());
  Quotients quotients(calculator_, values);
  std::vector<Factor> counts;
  counts.reserve(values.size());
  for (const int value : values) counts.push_back(calculator_.factor(card_factor(urn_.count(value))));
  const mpz_class modulus = mpz_class(1) << (calculator_.kernel().limbs * calculator_.kernel().limb_bits);

  calculator_.clear(0, f_);
  for (int cell = 1; cell <= calculator_.first().cells(); ++cell) calculator_.set(f_, cell, first_row[cell]);
  for (int slice = 1; slice < calculator_.slices(); ++slice) {
    std::vector<Term> terms;
    for (std::size_t i = 0; i < values.size(); ++i) {
      quotients.divide(slice - 1, values[i], {f_}, values[i]);
      terms.push_back(counts[i] * Term(quotients[values[i]]).with_second_card(values[i]));
    }
    calculator_.sum(slice, f_, terms);
    // The division by n′ is exact: its odd part is a product with an inverse, the rest a shift.
    const int twos = std::countr_zero(static_cast<unsigned>(slice));
    mpz_class inverse = slice >> twos;
    mpz_invert(inverse.get_mpz_t(), inverse.get_mpz_t(), modulus.get_mpz_t());
    if (inverse != 1) calculator_.sum(slice, f_, {calculator_.factor(inverse) * f_});
    if (twos > 0) calculator_.halve(slice, f_, twos);
    work_.report(0.5 * slice / calculator_.slices());
  }
  work_.states_solved += calculator_.coefficients();
}

Cost Product::estimate(const Urn& urn, const Needs& needs) {
  const RowShape first(urn, needs.first_target, needs.slack);
  const RowShape second(urn, needs.second_target, needs.slack);
  // The true width is some two thirds of the quick bound.
  const int bits = (RowWays::bits_at_most(urn, first) + RowWays::bits_at_most(urn, second)) * 2 / 3 +
                   bit_size(needs.mark_ways);
  const Calculator calculator = make_calculator(urn, needs, bits, best_arithmetic());
  const Kernel& kernel = calculator.kernel();
  const auto values =
      static_cast<double>(factor_values(urn, std::max(first.target(), second.target())).size());
  const double limbs = static_cast<double>(calculator.coefficients()) * kernel.limbs;
  const double columns = static_cast<double>(second.cells()) / kernel.lanes + calculator.slices();
  const double pass = limbs * (kernel.lanes > 1 ? kSecondsPerVectorLimb : kSecondsPerScalarLimb) +
                      columns * kSecondsPerColumn;
  const double sums =
      (most_cards_within(urn, first.target()) + 1.0) * (most_cards_within(urn, second.target()) + 1.0);
  const double row_steps = (first.cells() + second.cells()) * values;
  const int weight_limbs = Folding::weight_limbs(calculator, urn);
  const double passes = needs.passes + 2 * values + needs.chances * (weight_limbs - 1) / 2.0;
  const double sum_limbs = kernel.limbs + weight_limbs;
  const double big_steps =
      (needs.chances + 1) * (sums * (1 + sum_limbs * sum_limbs / 50) + 40) + row_steps / 2;
  return {kSecondsToSetUp + passes * pass + big_steps * kSecondsPerSum,
          calculator.bytes(storage_for(calculator, urn, needs)) + Folding::bytes(calculator, weight_limbs)};
}

}  // namespace refait::polynomial
