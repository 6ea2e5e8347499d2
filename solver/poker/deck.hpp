// A poker deck of the top ranks, some of whose cards are held and some dead.
#pragma once

#include <array>

#include "state/card.hpp"

namespace refait::poker {

inline constexpr int kSuits = 4;
inline constexpr int kMinRanks = 8;
inline constexpr int kMaxRanks = 13;
inline constexpr int kHandSize = 5;

// The cards of one rank, a bit for each suit.
using SuitSet = unsigned;
inline constexpr SuitSet kAllSuits = 0b1111;

// Ranks are counted from the top, so that they mean the same in every deck: 0 is the ace, 1 the king.
Card card_of_rank(int rank);

class Deck {
 public:
  // The top `ranks` ranks, kMinRanks to kMaxRanks. With the wheel, the ace also ranks below the lowest.
  Deck(int ranks, bool wheel) : ranks_(ranks), wheel_(wheel) {}

  // Both throw InputError for a card without a suit, absent from the deck or named before.
  void hold(const Card& card) { take(card, held_); }
  void discard(const Card& card) { take(card, dead_); }

  [[nodiscard]] int ranks() const { return ranks_; }
  [[nodiscard]] bool wheel() const { return wheel_; }
  [[nodiscard]] SuitSet held(int rank) const { return held_.at(rank); }
  [[nodiscard]] SuitSet unseen(int rank) const { return kAllSuits & ~held_.at(rank) & ~dead_.at(rank); }
  [[nodiscard]] int held_cards() const;
  [[nodiscard]] int unseen_cards() const;

 private:
  using Pile = std::array<SuitSet, kMaxRanks>;

  void take(const Card& card, Pile& pile);

  int ranks_;
  bool wheel_;
  Pile held_{};
  Pile dead_{};
};

}  // namespace refait::poker
