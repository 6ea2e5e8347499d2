#include "solver/counting/ratio_tally.hpp"

#include <cmath>
#include <random>

#include "tests/support/testing.hpp"

namespace refait {
namespace {

// `hits` tailles with this y and the rest with none, all of 30 coups.
RatioTally tally_of_hits(int tailles, int hits, std::int64_t y) {
  RatioTally tally;
  for (int i = 0; i < tailles; ++i) tally.add(i < hits ? y : 0, 30);
  return tally;
}

TEST_CASE("a mean has Student's interval") {
  RatioTally tally;
  for (int y = 1; y <= 10; ++y) tally.add(y, 1);
  // The standard deviation is 3.02765, and t is 2.26216 for 9 degrees of freedom.
  CHECK(tally.mean().value == 5.5);
  CHECK(tally.mean().low == doctest::Approx(3.33415).epsilon(1e-4));
  CHECK(tally.mean().high == doctest::Approx(7.66585).epsilon(1e-4));
}

TEST_CASE("lone rare events have Poisson's interval") {
  // The exact interval for 5 events is 1.6235 to 11.668.
  const Estimate events = tally_of_hits(10'000, 5, 1).share().times(300'000);
  CHECK(events.value == doctest::Approx(5));
  CHECK(events.low == doctest::Approx(1.6235).epsilon(0.01));
  CHECK(events.high == doctest::Approx(11.668).epsilon(0.01));
}

TEST_CASE("events that come together widen the interval") {
  const Estimate apart = tally_of_hits(10'000, 300, 1).share();
  const Estimate together = tally_of_hits(10'000, 10, 30).share();
  CHECK(apart.value == together.value);
  CHECK(together.high - together.low > 5 * (apart.high - apart.low));
}

TEST_CASE("what was never seen is not called impossible, nor its absence certain") {
  const Estimate never = tally_of_hits(1000, 0, 0).share();
  CHECK(never.low == 0);
  CHECK(never.high * 1000 == doctest::Approx(3.689).epsilon(0.01));
  const Estimate always = tally_of_hits(1000, 1000, 30).share();
  CHECK(always.low == 1 - never.high);
  CHECK(always.high == 1);
  CHECK(std::isnan(tally_of_hits(1000, 0, 0).rare_mean().high));
}

TEST_CASE("too few tailles give no interval, and none no value") {
  CHECK(tally_of_hits(9, 3, 30).share().value == doctest::Approx(1.0 / 3));
  CHECK(std::isnan(tally_of_hits(9, 3, 30).share().low));
  CHECK(std::isnan(RatioTally().share().value));
}

TEST_CASE("tailles that all agree do not make a mean certain") {
  CHECK(tally_of_hits(10, 10, 60).mean().value == 2);
  CHECK(std::isnan(tally_of_hits(10, 10, 60).mean().high));
}

TEST_CASE("a total by taille counts the tailles that had no coup") {
  RatioTally sparse;
  RatioTally full;
  for (int i = 0; i < 40; ++i) {
    sparse.add(i % 4, i % 4);
    full.add(i % 4, 1);
  }
  CHECK(sparse.per_taille(40).rare_mean().value == 1.5);
  CHECK(sparse.per_taille(40).rare_mean().high == full.rare_mean().high);
}

TEST_CASE("intervals cover the truth for rare events in clusters of uneven size") {
  std::mt19937_64 engine(1);
  constexpr int kTrials = 1000;
  for (const int one_in : {3, 20, 100}) {
    // A taille has 10 or 30 coups; one in so many has 1, 2, 4 or 8 events.
    const double truth = 3.75 / one_in / 20;
    int covered = 0;
    for (int trial = 0; trial < kTrials; ++trial) {
      RatioTally tally;
      for (int taille = 0; taille < 200; ++taille) {
        const std::int64_t events = engine() % one_in == 0 ? 1 << engine() % 4 : 0;
        tally.add(events, engine() % 2 == 0 ? 10 : 30);
      }
      if (const Estimate share = tally.share(); share.low <= truth && truth <= share.high) ++covered;
    }
    INFO(one_in);
    CHECK(covered >= 0.88 * kTrials);  // the rarest are covered 91% of the time, give or take 1% here
    CHECK(covered < kTrials);
  }
}

}  // namespace
}  // namespace refait
