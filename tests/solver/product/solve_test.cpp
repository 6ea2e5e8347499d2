// What surrounds the general methods: threads, progress, the limits, and resuming from the store.
#include "solver/product/any_urn/solve.hpp"

#include <atomic>
#include <thread>

#include "solver/urn_odds.hpp"
#include "state/error.hpp"
#include "state/shoe.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/store_in_memory.hpp"
#include "tests/support/testing.hpp"

namespace refait::testing {
namespace {

// Long enough to be kept in parts.
struct LongQuestion {
  [[nodiscard]] std::vector<mpq_class> solve(Work work) const {
    product::Plan plan(urn, targets, asked, work.memory, method);
    return product::solve(plan, work);
  }

  Urn urn;
  Targets targets;
  product::Asked asked = product::Asked::hit;
  product::Method method = product::Method::at_points;
};

std::vector<LongQuestion> long_questions() {
  const Urn shoe = Shoe::of_packs(6).urn();
  return {{shoe, {95, 95}},
          {{{24, 24, 24, 24}}, {12, 10, 12}, product::Asked::totals},
          {shoe, {50, 50}, product::Asked::grid, product::Method::in_layers}};
}

Progress cancelling_at(double share) {
  return [share](double done) {
    if (done >= share) throw Cancelled();
  };
}

TEST_CASE("a cancelled solve resumes to the same fractions on any path, and leaves no part behind") {
  const std::vector<VectorPath> paths = paths_here();
  for (const LongQuestion& question : long_questions()) {
    StoreInMemory store;
    SolveOptions options{.store = &store, .progress = cancelling_at(0.55), .threads = 1};
    CHECK_THROWS_AS(std::ignore = question.solve(work_on(paths.front(), options)), Cancelled);
    REQUIRE(!store.states.empty());

    std::vector<double> shares;
    options.progress = [&](double done) { shares.push_back(done); };
    CHECK((question.solve(work_on(paths.back(), options)) == question.solve(Work())));
    CHECK(shares.front() > 0.25);
    CHECK(std::ranges::is_sorted(shares));
    CHECK(shares.back() <= 1);
    CHECK(store.states.empty());
  }
}

TEST_CASE("the parts of one question are of no use to another") {
  const Urn shoe = Shoe::of_packs(6).urn();
  StoreInMemory store;
  const SolveOptions stopping{.store = &store, .progress = cancelling_at(0.5), .threads = 1};
  CHECK_THROWS_AS(std::ignore = LongQuestion({shoe, {95, 95}}).solve(Work(stopping)), Cancelled);
  const auto parts = store.states;
  Urn other = shoe;
  std::swap(++other.counts[2], --other.counts[3]);
  for (const LongQuestion& question :
       {LongQuestion{other, {95, 95}}, {shoe, {95, 94}}, {{shoe.counts, 280}, {95, 95}}})
    CHECK((question.solve(Work({.store = &store})) == question.solve(Work())));
  CHECK((store.states == parts));
}

#ifndef __EMSCRIPTEN__
TEST_CASE("any number of threads gives the same fractions, and reports on the caller's thread alone") {
  for (const LongQuestion& question : long_questions()) {
    const std::vector<mpq_class> expected = question.solve(Work({.threads = 1}));
    const auto caller = std::this_thread::get_id();
    std::atomic<bool> elsewhere = false;
    const Progress note = [&](double /*done*/) {
      elsewhere = elsewhere || std::this_thread::get_id() != caller;
    };
    for (const int threads : {2, 7})
      CHECK((question.solve(Work({.progress = note, .threads = threads})) == expected));
    CHECK(!elsewhere);
  }
}

TEST_CASE("a solve that is cancelled on several threads resumes on one") {
  const LongQuestion question{Shoe::of_packs(6).urn(), {140, 130}};
  StoreInMemory store;
  const SolveOptions stopping{.store = &store, .progress = cancelling_at(1e-9), .threads = 3};
  CHECK_THROWS_AS(std::ignore = question.solve(Work(stopping)), Cancelled);
  CHECK((question.solve(Work({.store = &store, .threads = 1})) == question.solve(Work())));
}
#endif

TEST_CASE("work past the time limit is refused before it begins, and the message offers the series") {
  const Urn shoe = Shoe::of_packs(6).urn();
  SolveOptions options{.progress = [](double /*done*/) { FAIL("it began"); }, .threads = 1};
  for (const Targets& targets : {Targets{300, 300, 300}, Targets(4, 100)}) {
    CHECK_THROWS_WITH_AS(solve_hit(shoe, targets, options), doctest::Contains("the time limit of 3600 s"),
                         LimitError);
    CHECK_THROWS_WITH_AS(solve_hit(shoe, targets, options), doctest::Contains("series"), LimitError);
  }
  CHECK_THROWS_WITH_AS(solve_hit(shoe, Targets(kMaxRows, 250), options), doctest::Contains("series"),
                       LimitError);
  options.max_seconds = 0.01;
  CHECK_THROWS_WITH_AS(solve_hit(shoe, {200, 200}, options), doctest::Contains("the time limit"), LimitError);
  CHECK_THROWS_WITH_AS(solve_totals(shoe, {31, 31, 31}, options), doctest::Contains("the time limit"),
                       LimitError);
}

TEST_CASE("with little memory it gives the same fraction on fewer threads, and with less it is refused") {
  const Urn shoe = Shoe::of_packs(6).urn();
  const auto solve = [&](std::uint64_t bytes) {
    return solve_hit(shoe, {90, 90}, {.engine = Engine::polynomial, .max_memory = bytes}).probability;
  };
  CHECK(solve(300'000) == solve(kDefaultMaxMemory));
  CHECK_THROWS_WITH_AS(solve(30'000), doctest::Contains("the memory limit"), LimitError);
}

}  // namespace
}  // namespace refait::testing
