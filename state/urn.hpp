// Questions about an urn, whose cards are drawn in rows that each aim at a target.
#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "state/values.hpp"

namespace refait {

inline constexpr int kMaxUrnValue = 100;
inline constexpr int kMaxRows = 8;
inline constexpr int kMaxTargetSum = 10'000;
inline constexpr std::int64_t kMaxCards = 1'000'000'000;

// What each successive row must reach.
using Targets = std::vector<int>;

inline bool operator==(const Urn& one, const Urn& other) {
  return one.counts == other.counts && one.burn == other.burn && one.replacement == other.replacement;
}

// A number of an urn's cards, as GMP multiplies by it without allocating. It also fits one limb.
inline long card_factor(std::int64_t cards) { return static_cast<long>(cards); }
static_assert(kMaxCards <= INT32_MAX);

// The cards in some counts, the points in some targets, and the like.
template <class Numbers>
auto sum_of(const Numbers& numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), typename Numbers::value_type{});
}

// All but the burn.
std::int64_t dealable_cards(const Urn& urn);

// The most cards that can be dealt without passing this many points.
int most_cards_within(const Urn& urn, int points);

// The fewest cards that are worth this many points, or all of them if they are worth less.
int fewest_cards_reaching(std::span<const std::int64_t> counts, int points);

// What the highest cards that the burn leaves to be dealt are worth.
std::int64_t most_points(std::span<const std::int64_t> counts, std::int64_t burn);

// Throws InputError or LimitError unless the question is well formed and within the limits above.
void validate(const Urn& urn, const Targets& targets);

}  // namespace refait
