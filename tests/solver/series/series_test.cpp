#include "solver/series/series.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <random>

#include "solver/series/methods.hpp"
#include "solver/series/run_down.hpp"
#include "solver/urn_odds.hpp"
#include "state/combinatorics.hpp"
#include "state/error.hpp"
#include "state/shoe.hpp"
#include "tests/solver/series/laplace_expansion.hpp"
#include "tests/support/testing.hpp"

namespace refait {
namespace {

Series solve_series(const Urn& urn, const Targets& targets, int order) {
  return solve_study({urn}, targets, order).series;
}

Urn urn_for_series(std::mt19937& random, int most_values, int most_of_each) {
  Urn urn{std::vector<std::int64_t>(1 + random() % most_values)};
  for (std::int64_t& count : urn.counts) count = random() % 4 == 0 ? 0 : random() % (most_of_each + 1);
  if (urn.size() == 0) urn.counts.back() = 1;
  return urn;
}

// How many sequences of values hit the targets, by their number of cards of each value.
using HittingDeals = std::map<std::vector<int>, mpz_class>;

HittingDeals hitting_deals(int values, const Targets& targets) {
  HittingDeals deals{{std::vector<int>(values), 1}};
  for (const int target : targets) {
    std::vector<HittingDeals> by_total{deals};
    for (int total = 1; total <= target; ++total) {
      deals.clear();
      for (int value = 1; value <= std::min(values, total); ++value) {
        for (const auto& [cards, ways] : by_total[total - value]) {
          std::vector<int> more = cards;
          ++more[value - 1];
          deals[more] += ways;
        }
      }
      by_total.push_back(deals);
    }
  }
  return deals;
}

// (s + 1)·P(ε)/(s + ε), expanded card by card in fractions. It shares no step with any method.
std::vector<mpq_class> plain_series_terms(const Urn& urn, const Targets& targets, int order) {
  std::vector<mpq_class> terms(order);
  for (const auto& [cards, ways] : hitting_deals(urn.values(), targets)) {
    std::vector<mpq_class> chance(order);
    chance.front() = ways * big(urn.size() + 1);
    int dealt = -1;
    const auto divide_by_cards_left = [&] {
      for (int j = 0; j < order; ++j) {
        if (j > 0) chance[j] += dealt * chance[j - 1];
        chance[j] /= big(urn.size());
      }
      ++dealt;
    };
    divide_by_cards_left();
    for (int value = 1; value <= urn.values(); ++value) {
      for (int alike = 0; alike < cards[value - 1]; ++alike) {
        for (int j = order - 1; j >= 0; --j) {
          chance[j] *= big(urn.count(value));
          if (j > 0) chance[j] -= alike * chance[j - 1];
        }
        divide_by_cards_left();
      }
    }
    for (int j = 0; j < order; ++j) terms[j] += chance[j];
  }
  return terms;
}

// Calls `check` with each method that takes the question in so many steps, and returns their number.
template <class Check>
int for_quick_methods(const Urn& urn, const Targets& targets, int order, double most_steps,
                      const Check& check) {
  int quick = 0;
  for (std::size_t index = 0; index < kSeriesMethods.size(); ++index) {
    const SeriesMethod& method = *kSeriesMethods[index];
    if (!method.takes(targets)) continue;
    const double steps = method.cost(urn, targets, order).steps;
    if (steps > most_steps) continue;
    CAPTURE(index);
    check([&](const Progress& progress) {
      StepMeter meter(progress, steps);
      return method.terms(urn, targets, order, meter);
    });
    ++quick;
  }
  return quick;
}

int methods_that_give(const std::vector<mpq_class>& terms, const Urn& urn, const Targets& targets,
                      double most_steps = 1e8) {
  return for_quick_methods(urn, targets, static_cast<int>(terms.size()), most_steps,
                           [&](const auto& expand) { CHECK(expand({}) == terms); });
}

TEST_CASE("every method equals the plain expansion, for any number of rows") {
  std::mt19937 random(1781);
  for (int rows = 1; rows <= kMaxRows; ++rows) {
    for (int trial = 0; trial < 20 * testing::test_multiplier(); ++trial) {
      const Urn urn = urn_for_series(random, 5, trial % 2 == 0 ? 3 : kMaxCards / 5);
      Targets targets(rows);
      for (int& target : targets) target = static_cast<int>(random() % (3 + 16 / rows));
      if (trial % 5 == 0) std::ranges::fill(targets, int{targets.front()});
      const int order = 1 + static_cast<int>(random() % (rows <= 2 ? 9 : rows <= 4 ? 5 : 3));
      CAPTURE(rows);
      CAPTURE(trial);
      const std::vector<mpq_class> terms = plain_series_terms(urn, targets, order);
      CHECK(methods_that_give(terms, urn, targets, kMaxSeriesSteps) == (rows == 2 ? 3 : 2));
      CHECK(series_terms(urn, targets, order) == terms);
    }
  }
}

TEST_CASE("high orders for many rows equal the plain expansion") {
  for (int rows = 3; rows <= kMaxRows; ++rows) {
    const Urn urn{{7, 5, 11}};
    Targets targets(rows, 2);
    targets.front() = 5;
    CAPTURE(rows);
    CHECK(series_terms(urn, targets, 25) == plain_series_terms(urn, targets, 25));
  }
}

TEST_CASE("the methods agree where the plain expansion is out of reach") {
  const auto agreeing = [](const Urn& urn, const Targets& targets, int order) {
    return methods_that_give(series_terms(urn, targets, order), urn, targets, 3e8);
  };
  const Urn shoe = Shoe::of_packs(6).urn();
  CHECK(agreeing(shoe, {31, 31}, 6) == 3);
  CHECK(agreeing(shoe, {150}, 20) == 2);
  CHECK(agreeing(shoe, {90, 7, 200}, 4) == 2);
  Urn widest{std::vector<std::int64_t>(kMaxUrnValue)};
  widest.counts[0] = widest.counts[36] = 3;
  widest.counts.back() = kMaxCards - 6;
  CHECK(agreeing(widest, {238, 301}, 3) >= 2);
}

struct FarReference {
  Urn urn;
  Targets targets;
  nlohmann::json values;
};

std::vector<FarReference> far_references(const char* kind) {
  using nlohmann::json;
  const json file = json::parse(std::ifstream(testing::source_path("data/reference/far.json")));
  std::vector<FarReference> references;
  for (const json& values : file.at(kind)) {
    const auto list = [&](const char* key) {
      return json::parse("[" + values.at(key).get<std::string>() + "]");
    };
    references.push_back(
        {{list("counts").get<std::vector<std::int64_t>>()}, list("targets").get<Targets>(), values});
  }
  REQUIRE(!references.empty());
  return references;
}

TEST_CASE("the reference series for far targets and for four rows") {
  for (const FarReference& reference : far_references("series")) {
    std::vector<mpq_class> terms;
    for (const nlohmann::json& term : reference.values.at("terms"))
      terms.push_back(testing::fraction(term.get<std::string>()));
    CHECK(series_terms(reference.urn, reference.targets, static_cast<int>(terms.size())) == terms);
    CHECK(methods_that_give(terms, reference.urn, reference.targets) == 2);
  }
}

TEST_CASE("six terms come close to the reference chances for three rows and four") {
  for (const FarReference& reference : far_references("hits")) {
    if (reference.targets.size() < 3) continue;
    const mpq_class exact = testing::fraction(reference.values.at("probability").get<std::string>());
    const mpq_class sum = expand_series(reference.urn, reference.targets, 6, {}).terms.back().sum;
    CHECK(abs(sum - exact) < exact / 10'000'000);
  }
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
  const Series four_rows = solve_series({{90, 60, 70}}, {4, 6, 3, 6}, 30);
  CHECK(four_rows.convergence == Convergence::guaranteed);
  CHECK(four_rows.terms.back().correct_digits > 30);
}

TEST_CASE("the first term is (s + 1)/s times the chance with replacement") {
  std::mt19937 random(31);
  for (int trial = 0; trial < 20; ++trial) {
    Urn urn = urn_for_series(random, 10, 30);
    Targets targets(1 + trial % kMaxRows);
    for (int& target : targets) target = static_cast<int>(random() % 25);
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
  CHECK_THROWS_AS(series_terms(shoe, Targets(kMaxRows + 1, 1), 1), LimitError);
  CHECK_THROWS_AS(series_terms(shoe, {kMaxTargetSum, 1}, 1), LimitError);
}

TEST_CASE("a refusal comes before any work, and names its cause and the highest order allowed") {
  const Urn shoe = Shoe::of_packs(6).urn();
  const auto refusal = [&](const Targets& targets, int order, std::uint64_t max_memory) -> std::string {
    try {
      series_terms(shoe, targets, order,
                   {.max_memory = max_memory, .progress = [](double) { throw Cancelled(); }});
    } catch (const LimitError& error) {
      return error.what();
    } catch (const Cancelled&) {
      return "begun";
    }
    return "done";
  };
  const auto check = [&](const Targets& targets, int order, std::uint64_t max_memory, const char* cause) {
    const std::string message = refusal(targets, order, max_memory);
    INFO(message);
    CHECK(message.starts_with("order: the series to order " + std::to_string(order)));
    CHECK(message.find(cause) != std::string::npos);
    const std::string advice = "; ask for a lower order, ";
    REQUIRE(message.find(advice) != std::string::npos);
    const int allowed = std::stoi(message.substr(message.find(advice) + advice.size()));
    CHECK(refusal(targets, allowed, max_memory) == "begun");
    CHECK(refusal(targets, allowed + 1, max_memory).ends_with(advice + std::to_string(allowed) + " at most"));
  };
  for (const Targets& targets : {Targets{kMaxTargetSum}, {500, 300}, {31, 31, 31}, Targets(kMaxRows, 1250)})
    check(targets, kMaxSeriesOrder, kDefaultMaxMemory, "past the limit of 2e+11 steps");
  check({31, 31}, 20, 1 << 20, "past the memory limit of 1.0 MiB");
  check({31, 31, 31, 31}, 10, 1 << 20, "past the memory limit of 1.0 MiB");
  CHECK(refusal({31, 31}, 2, 1).ends_with("past the memory limit of 1 bytes"));
}

TEST_CASE("the first order is within the limits for any question") {
  const Urn widest{std::vector<std::int64_t>(kMaxUrnValue, kMaxCards / kMaxUrnValue)};
  for (int rows = 1; rows <= kMaxRows; ++rows)
    CHECK_NOTHROW(series_steps(widest, Targets(rows, kMaxTargetSum / rows), 1, {}));
}

TEST_CASE("every method reports rising progress, and can be cancelled midway") {
  const int methods = for_quick_methods(Shoe::of_packs(6).urn(), {31, 28}, 6, 1e8, [](const auto& expand) {
    std::vector<double> shares;
    expand([&](double share) { shares.push_back(share); });
    REQUIRE(shares.size() > 5);
    CHECK(std::ranges::is_sorted(shares));
    CHECK(shares.front() >= 0);
    CHECK(shares.back() > 0.5);
    CHECK(shares.back() <= 1);
    CHECK_THROWS_AS(expand([](double share) {
                      if (share > 0.3) throw Cancelled();
                    }),
                    Cancelled);
  });
  CHECK(methods == 3);
  const SolveOptions cancelling{.progress = [](double) { throw Cancelled(); }};
  CHECK_THROWS_AS(series_terms({{1, 1}, 0, true}, {31}, 2, cancelling), Cancelled);
}

}  // namespace
}  // namespace refait
