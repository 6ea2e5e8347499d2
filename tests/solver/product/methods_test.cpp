// Both general methods against the recursion, on every vector path that this machine has.
#include <fmt/ranges.h>

#include <cfenv>
#include <numeric>
#include <random>

#include "solver/product/any_urn/partial_sums.hpp"
#include "solver/product/any_urn/solve.hpp"
#include "solver/urn_odds.hpp"
#include "state/shoe.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/testing.hpp"

namespace refait::testing {
namespace {

using product::Asked;
using product::Method;

std::vector<mpq_class> by_recursion(const Urn& urn, const Targets& targets, Asked asked) {
  const SolveOptions options{Engine::recursion};
  if (asked == Asked::hit) return {solve_hit(urn, targets, options).probability};
  if (asked == Asked::totals) return solve_totals(urn, targets, options).cells;
  return solve_grid(urn, targets, options).cells;
}

// Says whether any of the chances is neither 0 nor 1.
bool check_each_method(const Urn& urn, const Targets& targets, Asked asked) {
  const std::vector<mpq_class> expected = by_recursion(urn, targets, asked);
  for (const Method method : {Method::at_points, Method::in_layers, Method::in_short_layers}) {
    if (method != Method::at_points && targets.size() != 2) continue;
    for (const VectorPath path : paths_here()) {
      Work work = work_on(path);
      product::Plan plan(urn, targets, asked, work.memory, method);
      const bool equal = product::solve(plan, work) == expected;
      CHECK_MESSAGE(equal, fmt::format("counts {}, burn {}, targets {}, asked {}, method {}, on {}",
                                       fmt::join(urn.counts, ","), urn.burn, fmt::join(targets, ","),
                                       static_cast<int>(asked), static_cast<int>(method), name(path)));
    }
  }
  return std::ranges::any_of(expected, [](const mpq_class& chance) { return chance.get_den() > 1; });
}

class SeededUrns {
 public:
  // Each is small in one way, which keeps the recursion quick.
  void check_next(int rows) {
    const Asked asked = from(0, 2) > 0                ? Asked::hit
                        : rows > 2 || from(0, 1) == 0 ? Asked::totals
                                                      : Asked::grid;
    const int most_values = asked == Asked::totals && rows > 2 ? 7 - rows : from(0, 9) == 0 ? 30 : 10;
    Urn urn;
    Targets targets(rows);
    do {
      urn = {std::vector<std::int64_t>(from(1, most_values))};
      for (int cards = from(1, 30); cards > 0; --cards) ++urn.counts[from(0, urn.values() - 1)];
      if (from(0, 3) == 0) urn.counts[from(0, urn.values() - 1)] = from(0, 2 << from(1, 27));
      if (from(0, 5) == 0) urn.counts[0] = 0;
      if (from(0, 1) == 0) urn.burn = std::max<std::int64_t>(urn.size() - from(rows, 14), 0);
      for (int& target : targets) target = from(1, 36 / rows);
      if (from(0, 2) == 0) targets.back() = targets.front();
    } while (most_points(urn.counts, urn.burn) < std::reduce(targets.begin(), targets.end()));
    uncertain += check_each_method(urn, targets, asked) ? 1 : 0;
  }

  int uncertain = 0;

 private:
  int from(int least, int most) { return least + static_cast<int>(random_() % (most - least + 1)); }

  std::mt19937 random_{1820};
};

void check_seeded_urns(int count) {
  SeededUrns urns;
  for (int trial = 0; trial < count; ++trial) urns.check_next(1 + trial % 4);
  CHECK(urns.uncertain > count * 2 / 3);
}

TEST_CASE("they equal the recursion on urns of one to four rows, with burns") {
  check_seeded_urns(1000 * test_multiplier());
}

TEST_CASE("they equal the recursion on 20,000 such urns" * doctest::test_suite("slow")) {
  check_seeded_urns(20'000);
}

TEST_CASE("they equal the recursion on up to eight rows") {
  const Urn urn{{9, 7, 4}, 3};
  for (const Targets& targets :
       {Targets{3, 4, 2, 3, 5}, {2, 2, 3, 1, 3, 2}, {3, 3, 3, 3, 3, 3, 3}, {1, 2, 3, 2, 1, 2, 3, 2}})
    CHECK(check_each_method(urn, targets, Asked::hit));
  CHECK(check_each_method({{9, 7}, 2}, {2, 2, 3, 1, 3, 2, 1, 2}, Asked::totals));
}

TEST_CASE("they equal the recursion where the rows take nearly all the cards") {
  for (const std::int64_t burn : {0, 1, 2, 5}) {
    const Urn urn{{7, 5, 4, 3, 0, 2}, burn};  // worth 53
    for (int left = 5; left <= 14; ++left) {
      CHECK(check_each_method(urn, {48 - left}, Asked::hit));
      CHECK(check_each_method(urn, {40 - left, 8}, Asked::hit));
      CHECK(check_each_method(urn, {16, 16, 16 - left}, Asked::hit));
    }
  }
  CHECK(check_each_method({{7, 5, 4, 3, 0, 2}}, {30, 23}, Asked::hit));
}

TEST_CASE("they equal the recursion on a hundred values") {
  Urn urn{std::vector<std::int64_t>(kMaxUrnValue, 3)};
  std::fill_n(urn.counts.begin() + 1, 17, 0);
  CHECK(check_each_method(urn, {101, 64}, Asked::hit));
  CHECK(check_each_method(urn, {40, 41, 39}, Asked::hit));
  CHECK(check_each_method(urn, {60}, Asked::totals));
  CHECK(check_each_method(urn, {19, 3}, Asked::totals));
  CHECK(check_each_method(urn, {42, 40}, Asked::grid));
}

// Aces make the longest rows and the largest denominators, and a chance near 1 fills the primes' product.
TEST_CASE("they are right on both sides of each change in the number of primes") {
  const auto urn_of = [](std::int64_t aces) { return Urn{{aces, 2, 1}}; };
  for (const Targets& targets : {Targets{24}, {13, 11}, {7, 7, 5}, {5, 4, 4, 3}}) {
    for (const Asked asked : {Asked::hit, Asked::totals, Asked::grid}) {
      if (asked == Asked::grid && targets.size() > 2) continue;
      const auto primes = [&](std::int64_t more_aces) {
        const Urn urn = urn_of(20 + more_aces);
        const product::Plan plan(urn, targets, asked, MemoryBudget(kDefaultMaxMemory));
        return product::PartialSums(plan, 1, nullptr).primes().size();
      };
      std::set<std::size_t> met;
      for (const std::int64_t more_aces : sizes_at_each_change(kMaxCards - 23, primes)) {
        met.insert(primes(more_aces));
        CHECK(check_each_method(urn_of(20 + more_aces), targets, asked));
      }
      CHECK(met.size() == *met.rbegin() - *met.begin() + 1);
      CHECK(*met.rbegin() > 16);  // two passes of the widest lanes
    }
  }
}

TEST_CASE("they equal the game's own method on full shoes") {
  for (const int packs : {1, 6}) {
    const Urn urn = Shoe::of_packs(packs).urn();
    const Targets targets{31, 29};
    const Law law = solve_totals(urn, targets, {Engine::polynomial}).cells;
    for (const Method method : {Method::at_points, Method::in_layers}) {
      Work work;
      product::Plan plan(urn, targets, Asked::totals, work.memory, method);
      CHECK((product::solve(plan, work) == law));
    }
  }
}

TEST_CASE("a caller's rounding mode changes no digit of theirs") {
  const Urn urn = Shoe::of_packs(6).urn();
  const mpq_class expected = solve_hit(urn, {50, 12}, {Engine::polynomial}).probability;
  std::fesetround(FE_TOWARDZERO);
  const mpq_class chance = solve_hit(urn, {50, 12}, {Engine::polynomial}).probability;
  std::fesetround(FE_TONEAREST);
  CHECK(chance == expected);
}

}  // namespace
}  // namespace refait::testing
