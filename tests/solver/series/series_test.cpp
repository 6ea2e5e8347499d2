#include "solver/series/series.hpp"

#include <random>

#include "solver/urn_odds.hpp"
#include "state/combinatorics.hpp"
#include "state/error.hpp"
#include "state/shoe.hpp"
#include "tests/solver/series/laplace_expansion.hpp"
#include "tests/support/testing.hpp"

namespace refait {
namespace {

Urn urn_for_series(std::mt19937& random, int most_values, int most_of_each) {
  Urn urn{std::vector<std::int64_t>(1 + random() % most_values)};
  for (std::int64_t& count : urn.counts) count = random() % 4 == 0 ? 0 : random() % (most_of_each + 1);
  if (urn.size() == 0) urn.counts.back() = 1;
  return urn;
}

TEST_CASE("the series equals Laplace's own expansion on small targets") {
  std::mt19937 random(1826);
  for (int trial = 0; trial < 40; ++trial) {
    const Urn urn = urn_for_series(random, 5, trial % 2 == 0 ? 3 : 1000);
    const int first = static_cast<int>(random() % 6);
    const int second = trial % 3 == 0 ? std::min(first, 4) : static_cast<int>(random() % 4);
    const int order = 1 + trial % 5;
    CAPTURE(trial);
    CHECK(series_terms(urn, {first, second}, order) == testing::laplace_terms(urn, first, second, order));
  }
  const Urn pack = Shoe::of_packs(1).urn();
  CHECK(series_terms(pack, {12}, 6) == testing::laplace_terms(pack, 12, 0, 6));
  CHECK(series_terms(pack, {5, 5}, 3) == testing::laplace_terms(pack, 5, 5, 3));
  CHECK(series_terms(pack, {2, 3}, 12) == testing::laplace_terms(pack, 2, 3, 12));
}

TEST_CASE("where convergence is guaranteed the sums reach the engines' answer") {
  std::mt19937 random(1820);
  for (int trial = 0; trial < 30; ++trial) {
    Urn urn = urn_for_series(random, 12, 40);
    const int first = static_cast<int>(random() % 20);
    const Targets targets{first, trial % 2 == 0 ? first : static_cast<int>(random() % 20)};
    urn.counts[random() % urn.counts.size()] += 200;
    CAPTURE(trial);
    const Series series = solve_series(urn, targets, 70);
    CHECK(series.convergence == Convergence::guaranteed);
    CHECK(abs(series.terms.back().error.value()) < ratio(1, power(mpz_class(10), 40)));
  }
}

TEST_CASE("the first term is (s + 1)/s times the chance with replacement") {
  std::mt19937 random(31);
  for (int trial = 0; trial < 20; ++trial) {
    Urn urn = urn_for_series(random, 10, 30);
    const Targets targets{static_cast<int>(random() % 25), static_cast<int>(random() % 25)};
    const mpq_class replaced = hit_with_replacement(urn, targets);
    CHECK(series_terms(urn, targets, 1).front() == replaced * ratio(big(urn.size() + 1), big(urn.size())));
    urn.replacement = true;
    CHECK(solve_hit(urn, targets).probability == replaced);
    CHECK(series_terms(urn, targets, 3) == std::vector<mpq_class>{replaced, 0, 0});
  }
}

TEST_CASE("the bound on convergence is sharp") {
  const auto last_term = [](const Urn& urn, const Targets& targets) -> mpq_class {
    return abs(series_terms(urn, targets, 200).back());
  };
  CHECK(convergence_of({{3, 3}}, {3, 3}) == Convergence::guaranteed);
  CHECK(last_term({{3, 3}}, {3, 3}) < ratio(1, 1'000'000'000));
  CHECK(convergence_of({{2, 3}}, {3, 3}) == Convergence::too_few_cards);
  // One ace always makes 1, but the terms are 2, −2, 2, …
  CHECK(convergence_of({{1}}, {1}) == Convergence::too_few_cards);
  CHECK(last_term({{1}}, {1}) == 2);
  CHECK(convergence_of({{2, 2}}, {3, 3}) == Convergence::too_few_cards);
  CHECK(convergence_of({{1, 2}}, {4, 4}) == Convergence::too_few_cards);
  CHECK(last_term({{1, 2}}, {4, 4}) > 1);
}

TEST_CASE("a burn voids the guarantee only if it can cut the rows short") {
  CHECK(convergence_of({{10, 10}, 14}, {3, 3}) == Convergence::guaranteed);
  CHECK(convergence_of({{10, 10}, 15}, {3, 3}) == Convergence::burn_matters);
  CHECK(solve_series({{10, 10}, 14}, {3, 3}, 40).terms.back().correct_digits > 20);
  CHECK(solve_series({{10, 10}, 15}, {3, 3}, 40).terms.back().correct_digits < 3);
}

TEST_CASE("correct digits count from the size of the exact chance") {
  // Aces alone always make 1, and the sums miss that by 1/s, 1/s², …
  const Series tens = solve_series({{10}}, {1}, 3);
  CHECK(tens.terms[1].error == testing::fraction("-1/100"));
  CHECK(tens.terms[1].correct_digits == 2);
  CHECK(solve_series({{9}}, {1}, 2).terms[1].correct_digits == 1);
  CHECK_FALSE(solve_series({{0, 5}}, {3}, 1).terms[0].correct_digits.has_value());
  CHECK(solve_series({{1, 0, 5}}, {2}, 1).terms[0].correct_digits == 0);
}

TEST_CASE("the series refuses what it cannot do") {
  const Urn shoe = Shoe::of_packs(6).urn();
  CHECK_THROWS_AS(series_terms({{0, 0}}, {1}, 1), InputError);
  CHECK_THROWS_AS(series_terms(shoe, {1, 1, 1}, 1), InputError);
  CHECK_THROWS_AS(series_terms(shoe, {1}, 0), InputError);
  CHECK_THROWS_AS(series_terms(shoe, {1}, kMaxSeriesOrder + 1), LimitError);
  CHECK_THROWS_AS(series_terms(shoe, {5000, 5000}, 1), LimitError);
  CHECK_THROWS_AS(series_terms(shoe, {31, 31}, 20, {.max_memory = 1 << 20}), LimitError);
  CHECK_THROWS_AS(series_terms(shoe, {31, 31}, 2, {.progress = [](double) { throw Cancelled(); }}),
                  Cancelled);
}

}  // namespace
}  // namespace refait
