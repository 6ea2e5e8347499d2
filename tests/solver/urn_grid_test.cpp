// The grid of hits against the plain recursion, which is asked for one cell at a time.

#include <random>

#include "solver/urn_odds.hpp"
#include "state/error.hpp"
#include "state/shoe.hpp"
#include "tests/support/testing.hpp"

namespace refait::testing {
namespace {

GridCells grid_cell_by_cell(const Urn& urn, const GridShape& shape) {
  GridCells cells;
  for (int target = 0; target <= shape.first; ++target) {
    for (int second = 0; second <= shape.second; ++second)
      cells.push_back(solve_hit(urn, {target, second}, {Engine::recursion}).probability);
  }
  return cells;
}

TEST_CASE("each engine's grid equals the recursion cell by cell on any small urn") {
  std::mt19937 random(1820);
  const auto up_to = [&](int most) { return static_cast<int>(random() % (most + 1)); };
  for (int trial = 0; trial < 150 * test_multiplier(); ++trial) {
    INFO("trial ", trial);
    Urn urn{std::vector<std::int64_t>(1 + up_to(7)), up_to(2) == 0 ? up_to(5) : 0};
    for (int cards = up_to(12); cards > 0; --cards) ++urn.counts[up_to(urn.values() - 1)];
    if (up_to(3) == 0) urn.counts[0] = up_to(1) * up_to(20);
    urn.replacement = urn.size() > 0 && up_to(5) == 0;
    Targets highest{up_to(11)};
    if (up_to(4) > 0) highest.push_back(up_to(2) == 0 ? highest[0] : up_to(11));
    const GridShape shape = grid_shape(urn, highest);
    const GridCells expected = grid_cell_by_cell(urn, shape);
    for (const Engine engine : {Engine::automatic, Engine::recursion, Engine::polynomial})
      CHECK(solve_grid(urn, highest, {engine}).cells == expected);
  }
}

TEST_CASE("the grid of a full shoe equals single hits, and a part of it equals a smaller grid") {
  for (const int packs : {6, 60}) {
    const Urn urn = Shoe::of_packs(packs).urn();
    const HitGrid grid = solve_grid(urn, {31, 31});
    CHECK(grid.stats.engine == Engine::polynomial);
    for (const Targets& targets : {Targets{31, 31}, {20, 29}, {31, 0}, {3, 17}})
      CHECK(grid.at(targets[0], targets[1]) == solve_hit(urn, targets).probability);
    const HitGrid part = solve_grid(urn, {31, 12});
    for (int target = 0; target <= 31; ++target) CHECK(part.at(target, 12) == grid.at(target, 12));
  }
}

TEST_CASE("the recursion solves a grid in fewer states than its cells take apart") {
  const Urn urn{{5, 5, 5, 5}};
  std::int64_t apart = 0;
  for (int target = 0; target <= 8; ++target) {
    for (int second = 0; second <= 8; ++second)
      apart += solve_hit(urn, {target, second}, {Engine::recursion}).stats.states_solved;
  }
  CHECK(solve_grid(urn, {8, 8}, {Engine::recursion}).stats.states_solved < apart / 2);
}

TEST_CASE("a grid that is ill formed or past a limit is refused") {
  const Urn urn = Shoe::of_packs(6).urn();
  for (const Targets& highest : {Targets{}, {-1}, {3, -1}, {3, 3, 3}})
    CHECK_THROWS_AS(solve_grid(urn, highest), InputError);
  CHECK(grid_shape(urn, {99, 999}).cells() == kMaxGridCells);
  CHECK_THROWS_WITH_AS(solve_grid(urn, {99, 1000}), doctest::Contains("cells"), LimitError);
  for (const Engine engine : {Engine::recursion, Engine::polynomial, Engine::automatic}) {
    CHECK_THROWS_AS(solve_grid(urn, {31, 31}, {engine, 100'000}), LimitError);
    CHECK_THROWS_AS(solve_grid(urn, {1000}, {engine, 1'000'000}), LimitError);
    CHECK_THROWS_AS(solve_grid({urn.counts, 0, true}, {300, 300}, {engine, 1'000'000}), LimitError);
  }
}

TEST_CASE("every way of solving a grid can be cancelled") {
  for (const Engine engine : {Engine::recursion, Engine::polynomial}) {
    const SolveOptions options{.engine = engine, .progress = [](double) { throw Cancelled(); }};
    for (const bool replacement : {false, true}) {
      const Urn urn{{4, 4, 4}, 0, replacement};
      CHECK_THROWS_AS(solve_grid(urn, {9}, options), Cancelled);
      CHECK_THROWS_AS(solve_grid(urn, {9, 9}, options), Cancelled);
    }
  }
}

}  // namespace
}  // namespace refait::testing
