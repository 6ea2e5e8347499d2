// The general methods' own loops, on numbers that say how large a residue can become.
#include <cmath>

#include "solver/product/any_urn/plan.hpp"
#include "solver/product/at_points/sums.hpp"
#include "solver/product/in_layers/sums.hpp"
#include "state/shoe.hpp"
#include "tests/support/testing.hpp"

namespace refait::product {
namespace {

// How far from 0 a number can be.
struct Reach {
  Reach operator+(const Reach& other) const { return {most + other.most}; }
  Reach operator-(const Reach& other) const { return {most + other.most}; }
  Reach operator*(const Reach& other) const { return {most * other.most}; }
  Reach operator*(double factor) const { return {most * std::abs(factor)}; }
  void operator+=(const Reach& other) { most += other.most; }

  double most;
};

constexpr double kMostReduced = (kPrimeLimit + 4) * 0.5;

struct ReachKeeper {
  using Number = Reach;
  [[nodiscard]] Reach reduce(const Reach& number) const {
    *largest = std::max(*largest, number.most);
    return {kMostReduced};
  }
  [[nodiscard]] Reach of(std::int64_t whole) const { return reduce({std::abs(static_cast<double>(whole))}); }
  [[nodiscard]] Reach reciprocal(const Reach& number) const {
    CHECK(number.most <= kMostReduced);
    return {kMostReduced};
  }

  double* largest;
};

// In products of two reduced numbers. It takes the last part, whose points are the largest.
double largest_sum(const Urn& urn, const Targets& targets, Asked asked, Method method) {
  Plan plan(urn, targets, asked, MemoryBudget(kDefaultMaxMemory), method);
  if (plan.points) plan.points->list_parts();
  const std::int64_t parts = plan.points ? std::ssize(plan.points->parts) : 1;
  Arena memory(static_cast<std::size_t>(plan.numbers()) * (sizeof(Reach) / sizeof(Limb)));
  const std::function<void(double)> advance = [](double /*parts*/) {};
  const Job job{plan.problem,
                plan.points ? &*plan.points : nullptr,
                plan.layers ? &*plan.layers : nullptr,
                {},
                parts - 1,
                parts,
                memory,
                false,
                advance,
                nullptr};
  double largest = 0;
  Bench<ReachKeeper> bench(job, {&largest});
  plan.points ? add_at_points(bench) : add_in_layers(bench);
  for (std::size_t sum = 0; sum < plan.problem.sums; ++sum) REQUIRE(bench.sums[sum].most <= kMostReduced);
  return largest / (kMostReduced * kMostReduced);
}

TEST_CASE("no sum of the general methods outgrows a double") {
  const Urn shoe = Shoe::of_packs(6).urn();
  const Urn many_values{std::vector<std::int64_t>(kMaxUrnValue, 1000)};
  const Urn few_values{{100'000'000, 900, 900}};
  std::vector<double> sums;
  for (const Method method : {Method::at_points, Method::in_layers, Method::in_short_layers}) {
    for (const Asked asked : {Asked::hit, Asked::totals, Asked::grid}) {
      sums.push_back(largest_sum(shoe, {33, 19}, asked, method));
      sums.push_back(largest_sum(many_values, {asked == Asked::totals ? 9 : 110, 3}, asked, method));
      sums.push_back(largest_sum(few_values, {300, 3}, asked, method));
    }
  }
  for (const Asked asked : {Asked::hit, Asked::totals}) {
    sums.push_back(largest_sum(many_values, {120}, asked, Method::cheaper));
    sums.push_back(largest_sum(shoe, {20, 17, 17}, asked, Method::cheaper));
    sums.push_back(largest_sum(few_values, {4, 3, 3, 3, 2, 2, 2, 2}, asked, Method::cheaper));
  }
  CHECK(std::ranges::max(sums) <= kProductsInASum);
  CHECK(std::ranges::max(sums) >= kProductsInASum - 1);  // so the longest sum was met
}

}  // namespace
}  // namespace refait::product
