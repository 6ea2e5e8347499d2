#include "solver/tables/family_threads.hpp"

#include "tests/support/testing.hpp"

namespace refait::testing {
namespace {

// Each share that is reported, with the rows handed over by then.
std::vector<std::pair<double, std::int64_t>> shares_of_table(std::vector<TableShoe> shoes, Engine engine) {
  std::vector<std::pair<double, std::int64_t>> shares;
  std::int64_t handed = 0;
  solve_family(ShoeFamily::listed(std::move(shoes)),
               {.question = {.targets = {20, 20, 20}}, .shard = {}, .threads = 1, .most_waiting = 4},
               {.engine = engine, .progress = [&](double share) { shares.emplace_back(share, handed); }},
               [&](std::int64_t rows, const std::function<SolvedShoe()>& solve_next) -> HandOver {
                 for (std::int64_t row = 0; row < rows; ++row) solve_next();
                 return [&handed, rows] { handed += rows; };
               });
  return shares;
}

TEST_CASE("a table's progress is the share of its work, and not of its rows") {
  std::vector<TableShoe> shoes(80, {{1, 1}});
  shoes.resize(96, {counts_of_packs(1)});
  const auto shares = shares_of_table(shoes, Engine::automatic);
  for (const auto& [share, rows] : shares) CHECK((rows > 64 || share < 0.1));
  CHECK(shares.back().first == 1);
}

TEST_CASE("a table's progress moves within a long row") {
  const auto shares = shares_of_table({{{2, 2, 2, 2, 2, 2, 2, 2, 2, 8}}}, Engine::recursion);
  CHECK(std::ranges::any_of(shares, [](const auto& told) { return told.first > 0 && told.second == 0; }));
}

}  // namespace
}  // namespace refait::testing
