// The ranks are dealt from the ace down, and partial hands that no later card can tell apart are counted
// together. One pass ignores suits. Seven cards hold at most one flush, so a pass for each suit then moves
// that suit's flushes out of the categories that the first pass gave them.
#include "solver/poker/hand_counts.hpp"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "state/say.hpp"

namespace refait::poker {
namespace {

// The unbroken run of ranks that ends at the last one dealt. Once it is a straight it stays one.
struct RankRun {
  std::uint8_t length = 0;
  bool ace = false;

  [[nodiscard]] RankRun after(int rank, bool present) const {
    if (length == kHandSize || (present && length == kHandSize - 1)) return {kHandSize, false};
    return {static_cast<std::uint8_t>(present ? length + 1 : 0), rank == 0 ? present : ace};
  }

  // Once the lowest rank is dealt.
  [[nodiscard]] bool is_straight(const Deck& deck) const {
    return length + (deck.wheel() && ace ? 1 : 0) >= kHandSize;
  }

  bool operator==(const RankRun&) const = default;
};

struct PartialHand {
  std::uint8_t cards = 0;
  std::uint8_t largest_group = 0;
  std::uint8_t second_group = 0;
  std::uint8_t pair_rank = 0;  // while the hand has just one pair
  RankRun run;
  std::uint8_t suited_cards = 0;
  RankRun suited_run;
  bool royal = false;

  bool operator==(const PartialHand&) const = default;

  template <class Hash>
  friend Hash AbslHashValue(Hash hash, const PartialHand& hand) {
    using Bytes = std::array<unsigned char, sizeof(PartialHand)>;
    const auto bytes = std::bit_cast<Bytes>(hand);
    return Hash::combine_contiguous(std::move(hash), bytes.data(), bytes.size());
  }
};

using PartialHands = absl::flat_hash_map<PartialHand, std::int64_t>;

// ways[copies][suited]: the ways to have so many cards of a rank, without and with the one of `suit`.
using RankChoices = std::array<std::array<int, 2>, kSuits + 1>;

RankChoices rank_choices(const Deck& deck, int rank, SuitSet suit) {
  RankChoices ways{};
  for (SuitSet drawn = 0; drawn <= kAllSuits; ++drawn) {
    if ((drawn & ~deck.unseen(rank)) != 0) continue;
    const SuitSet cards = drawn | deck.held(rank);
    ++ways.at(std::popcount(cards)).at((cards & suit) != 0 ? 1 : 0);
  }
  return ways;
}

PartialHand with_rank(PartialHand hand, int rank, std::uint8_t copies, bool suited, bool name_the_pair) {
  hand.cards += copies;
  if (copies >= 2) {
    hand.pair_rank = name_the_pair && copies == 2 && hand.largest_group == 0 ? rank : 0;
    hand.second_group = std::max(hand.second_group, std::min(hand.largest_group, copies));
    hand.largest_group = std::max(hand.largest_group, copies);
  }
  hand.run = hand.run.after(rank, copies > 0);
  hand.suited_cards += suited ? 1 : 0;
  hand.suited_run = hand.suited_run.after(rank, suited);
  if (rank == kHandSize - 1) hand.royal = hand.suited_run.length == kHandSize;
  return hand;
}

// With a suit, only the hands that hold a flush in it; with none, all hands.
PartialHands deal_ranks(const Deck& deck, int cards, SuitSet suit) {
  const int most_off_suit = suit == 0 ? cards : cards - kHandSize;
  PartialHands hands{{PartialHand{}, 1}};
  for (int rank = 0; rank < deck.ranks(); ++rank) {
    const RankChoices choices = rank_choices(deck, rank, suit);
    PartialHands longer;
    longer.reserve(hands.size());
    for (const auto& [hand, ways] : hands) {
      for (int copies = 0; copies <= std::min(kSuits, cards - hand.cards); ++copies) {
        for (const int suited : {0, 1}) {
          const int off_suit = hand.cards + copies - hand.suited_cards - suited;
          if (choices[copies][suited] == 0 || off_suit > most_off_suit) continue;
          longer[with_rank(hand, rank, copies, suited == 1, cards == kHandSize)] +=
              ways * choices[copies][suited];
        }
      }
    }
    hands = std::move(longer);
  }
  absl::erase_if(hands, [cards](const auto& entry) { return entry.first.cards != cards; });
  return hands;
}

Category flush_category(const PartialHand& hand, const Deck& deck) {
  if (hand.royal) return Category::royal_flush;
  return hand.suited_run.is_straight(deck) ? Category::straight_flush : Category::flush;
}

void require_a_hand(const Deck& deck, int cards) {
  const int missing = cards - deck.held_cards();
  if (missing < 0) {
    throw InputError(say("{} cards are held, but a hand has {}; name those thrown away as dead",
                         deck.held_cards(), cards));
  }
  if (missing > deck.unseen_cards()) {
    throw InputError(say("the hand lacks {} of its cards, but the deck has {} left; name fewer dead cards",
                         missing, deck.unseen_cards()));
  }
}

}  // namespace

std::int64_t HandCounts::exactly(Category category) const {
  return by_category.at(static_cast<std::size_t>(category));
}

std::int64_t HandCounts::at_least(Category category) const {
  return std::accumulate(by_category.begin(), by_category.begin() + static_cast<int>(category),
                         exactly(category));
}

std::int64_t HandCounts::above_pair(int rank) const {
  return std::accumulate(by_pair.begin(), by_pair.begin() + rank, at_least(Category::two_pair));
}

HandCounts count_hands(const Deck& deck, int cards) {
  require_a_hand(deck, cards);
  HandCounts counts;
  const auto count = [&counts](Category category) -> std::int64_t& {
    return counts.by_category.at(static_cast<std::size_t>(category));
  };
  const auto without_flush = [&deck](const PartialHand& hand) {
    return unsuited_category(hand.largest_group, hand.second_group, hand.run.is_straight(deck));
  };
  for (const auto& [hand, ways] : deal_ranks(deck, cards, 0)) {
    const Category category = without_flush(hand);
    count(category) += ways;
    if (cards == kHandSize && category == Category::pair) counts.by_pair.at(hand.pair_rank) += ways;
  }
  for (int suit = 0; suit < kSuits; ++suit) {
    for (const auto& [hand, ways] : deal_ranks(deck, cards, 1U << suit)) {
      count(without_flush(hand)) -= ways;
      count(flush_category(hand, deck)) += ways;
    }
  }
  return counts;
}

}  // namespace refait::poker
