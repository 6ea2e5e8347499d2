#include "state/urn.hpp"

#include <algorithm>

#include "state/say.hpp"

namespace refait {

std::int64_t dealable_cards(const Urn& urn) { return std::max<std::int64_t>(urn.size() - urn.burn, 0); }

int most_cards_within(const Urn& urn, int points) {
  std::int64_t cards = 0;
  for (int value = 1; value <= urn.values(); ++value) {
    const std::int64_t taken = std::min<std::int64_t>(urn.count(value), points / value);
    cards += taken;
    points -= static_cast<int>(taken) * value;
  }
  return static_cast<int>(std::min(cards, dealable_cards(urn)));
}

int fewest_cards_reaching(std::span<const std::int64_t> counts, int points) {
  int cards = 0;
  for (auto value = static_cast<int>(counts.size()); value >= 1 && points > 0; --value) {
    const auto taken =
        static_cast<int>(std::min<std::int64_t>(counts[value - 1], (points + value - 1) / value));
    cards += taken;
    points -= taken * value;
  }
  return cards;
}

std::int64_t most_points(std::span<const std::int64_t> counts, std::int64_t burn) {
  std::int64_t dealable = sum_of(counts) - burn;
  std::int64_t points = 0;
  for (auto value = std::ssize(counts); value >= 1 && dealable > 0; --value) {
    points += value * std::min(dealable, counts[value - 1]);
    dealable -= counts[value - 1];
  }
  return points;
}

void validate(const Urn& urn, const Targets& targets) {
  if (urn.counts.empty()) throw InputError("the urn needs the count of at least one value");
  if (urn.counts.size() > kMaxUrnValue) {
    throw LimitError(say("the urn has {} values; the limit is {}", urn.counts.size(), kMaxUrnValue));
  }
  std::int64_t cards = 0;
  for (const std::int64_t count : urn.counts) {
    if (count < 0) throw InputError(say("the count {} is negative", count));
    if (count > kMaxCards - cards) throw LimitError(say("past the limit of {} cards", kMaxCards));
    cards += count;
  }
  if (urn.burn < 0) throw InputError(say("the burn {} is negative", urn.burn));
  if (urn.replacement && cards == 0) throw InputError("an empty urn cannot be drawn from with replacement");
  if (targets.empty()) throw InputError("give the target of at least one row");
  if (targets.size() > kMaxRows) {
    throw LimitError(say("{} targets were given; the limit is {} rows", targets.size(), kMaxRows));
  }
  std::int64_t points = 0;
  for (const int target : targets) {
    if (target < 0) throw InputError(say("the target {} is negative", target));
    points += target;
  }
  if (points > kMaxTargetSum) {
    throw LimitError(say("the targets add up to {}; the limit is {}", points, kMaxTargetSum));
  }
}

}  // namespace refait
