#include "solver/tables/shoe_family.hpp"

#include <algorithm>
#include <numeric>

#include "state/error.hpp"
#include "tests/support/testing.hpp"

namespace refait {
namespace {

// Every choice of up to so many cards from the packs, in the documented order, by sorting.
std::vector<Counts> sorted_card_choices(int cards, std::int64_t packs) {
  std::vector<Counts> choices{Counts{}};
  const auto size = [](const Counts& counts) { return std::reduce(counts.begin(), counts.end()); };
  for (int i = 0; i < kValues; ++i) {
    for (std::size_t known = 0; known < choices.size(); ++known) {
      Counts more = choices[known];
      if (++more[i] <= counts_of_packs(packs)[i] && size(more) <= cards) choices.push_back(more);
    }
  }
  std::ranges::sort(choices, {}, [&](const Counts& counts) { return std::pair(size(counts), counts); });
  return choices;
}

TEST_CASE("a family lists each of its shoes once, in order, and finds their ranks") {
  const std::vector<Counts> choices = sorted_card_choices(6, 1);
  const ShoeFamily left = ShoeFamily::up_to(Family::left_up_to, 6, 1);
  const ShoeFamily removed = ShoeFamily::up_to(Family::removed_up_to, 6, 1);
  REQUIRE(left.size() == std::ssize(choices));
  REQUIRE(removed.size() == left.size());
  for (std::int64_t rank = 0; rank < left.size(); ++rank) {
    Counts rest = counts_of_packs(1);
    for (int i = 0; i < kValues; ++i) rest[i] -= choices[rank][i];
    REQUIRE(left.shoe(rank) == choices[rank]);
    REQUIRE(left.rank(choices[rank]) == rank);
    REQUIRE(removed.shoe(rank) == rest);
    REQUIRE(removed.rank(rest) == rank);
  }
  CHECK_FALSE(left.rank({5, 0, 0, 0, 0, 0, 0, 0, 0, 0}));
  CHECK_FALSE(left.rank({0, 0, 0, 0, 0, 0, 0, 0, 0, 7}));
  CHECK_FALSE(removed.rank(counts_of_packs(2)));
}

TEST_CASE("families have the sizes that counting gives") {
  CHECK(ShoeFamily::up_to(Family::left_up_to, 9, 6).size() == 92'378);
  CHECK(ShoeFamily::up_to(Family::left_up_to, 30, 8).size() == 847'660'528);
  CHECK(ShoeFamily::up_to(Family::removed_up_to, 0, 6).size() == 1);
  CHECK(ShoeFamily::up_to(Family::removed_up_to, 1000, 1).size() == 1'953'125 * 17);
  CHECK_THROWS_AS(ShoeFamily::up_to(Family::left_up_to, kMaxCards, kMaxPacks), LimitError);
  CHECK_THROWS_AS(ShoeFamily::listed({}), InputError);
}

TEST_CASE("shards cover a family once, in nearly equal parts") {
  for (const std::int64_t size : {1, 2, 11, 1001, 20'011}) {
    for (const std::int64_t count : {1, 2, 3, 7, 50}) {
      std::vector<int> owners(size);
      for (std::int64_t index = 0; index < count; ++index) {
        const Shard shard{index, count};
        CHECK(std::abs(shard.rows(size) - size / count) <= 1 + size / count / 256);
        for (std::int64_t row = 0; row < shard.rows(size); ++row) ++owners.at(shard.rank(row, size));
      }
      CHECK(std::ranges::count(owners, 1) == size);
    }
  }
}

}  // namespace
}  // namespace refait
