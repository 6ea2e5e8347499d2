// Each kernel of the whole product against the recursion, the value-by-value method and brute force.
#include <random>
#include <set>

#include "solver/polynomial/totals.hpp"
#include "solver/urn_odds.hpp"
#include "state/shoe.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/testing.hpp"

namespace refait::testing {
namespace {

using polynomial::Arithmetic;
using polynomial::Product;

// Solves with each of some kernels, and notes which of them really ran: one that cannot serve gives way.
struct KernelTrial {
  std::vector<Arithmetic> arithmetics;
  int limb_bits;
  std::set<int> limbs_used{};

  template <class Answer>
  void check(const Urn& urn, const polynomial::Needs& needs, Answer (*solve)(Product&),
             const Answer& expected) {
    for (const Arithmetic arithmetic : arithmetics) {
      Work work;
      Product product(urn, needs, work, arithmetic);
      const polynomial::Kernel& kernel = product.calculator().kernel();
      if (kernel.limb_bits == limb_bits) limbs_used.insert(kernel.limbs);
      CHECK(solve(product) == expected);
    }
  }

  // Nearly all twos, with which the proven bound is nearly reached, and few values, which keep the recursion
  // quick.
  void on_both_sides_of_each_change_of_width(int most_limbs) {
    const auto urn_of = [](std::int64_t size) { return Urn{{size / 50 + 1, size, size / 90}}; };
    const Targets targets{30, 27};
    for (const bool totals : {false, true}) {
      const auto needs = [&](const Urn& urn) {
        return totals ? polynomial::totals_needs(urn, targets) : polynomial::hit_needs(targets);
      };
      const auto limbs = [&](std::int64_t size) {
        return limbs_for(Product::bits_needed(urn_of(size), needs(urn_of(size)), Work()), limb_bits);
      };
      for (const std::int64_t size : sizes_at_each_change(900'000'000, limbs)) {
        const Urn urn = urn_of(size);
        if (totals) {
          check(urn, needs(urn), polynomial::totals, solve_totals(urn, targets, {Engine::recursion}).cells);
        } else {
          check(urn, needs(urn), polynomial::hit, solve_hit(urn, targets, {Engine::recursion}).probability);
        }
      }
    }
    for (int limbs = 1; limbs <= most_limbs; ++limbs) CHECK(limbs_used.contains(limbs));
  }

  void on_full_shoes() {
    for (const int packs : {1, 6}) {
      const Urn urn = Shoe::of_packs(packs).urn();
      const Targets targets{31, packs == 1 ? 29 : 31};
      check(urn, polynomial::totals_needs(urn, targets), polynomial::totals,
            solve_totals(urn, targets, {Engine::polynomial}).cells);
    }
  }

  void on_small_urns() {
    std::mt19937 random(1820);
    const auto up_to = [&](unsigned most) { return 1 + static_cast<int>(random() % most); };
    for (int trial = 0; trial < 100; ++trial) {
      Urn urn{std::vector<std::int64_t>(up_to(12)), up_to(3) == 1 ? up_to(4) : 0};
      for (int cards = up_to(7); cards > 0; --cards) ++urn.counts[up_to(urn.values()) - 1];
      Targets targets(up_to(2));
      for (int& target : targets) target = up_to(14);
      const Law expected = law_by_brute_force(urn, targets);
      check(urn, polynomial::hit_needs(targets), polynomial::hit, expected.front());
      check(urn, polynomial::totals_needs(urn, targets), polynomial::totals, expected);
    }
  }
};

TEST_CASE("the whole product's portable and plain kernels are right at every width") {
  KernelTrial trial{{Arithmetic::portable, Arithmetic::gmp}, kLimbBits};
  trial.on_both_sides_of_each_change_of_width(limbs_for(768));
  trial.on_full_shoes();
  trial.on_small_urns();
}

TEST_CASE("the whole product's vector kernel is right at every width" *
          doctest::skip(polynomial::vector_kernel(1) == nullptr)) {
  KernelTrial trial{{Arithmetic::vector}, polynomial::vector_kernel(1)->limb_bits};
  trial.on_both_sides_of_each_change_of_width(9);
  trial.on_full_shoes();
  trial.on_small_urns();
}

}  // namespace
}  // namespace refait::testing
