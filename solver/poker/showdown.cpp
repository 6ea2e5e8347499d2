#include "solver/poker/showdown.hpp"

#include <bit>

#include "state/combinatorics.hpp"
#include "state/say.hpp"

namespace refait::poker {
namespace {

Strength held_strength(const Deck& deck, int opponents) {
  if (deck.held_cards() != kHandSize) {
    throw InputError(say("a showdown needs five held cards, not {}; name the whole hand", deck.held_cards()));
  }
  if (deck.unseen_cards() < kHandSize * opponents) {
    throw InputError(
        say("the opponents need {} cards, but the deck has {} left; name fewer opponents or dead cards",
            kHandSize * opponents, deck.unseen_cards()));
  }
  if (opponents == kMaxOpponents && deck.unseen_cards() > kMaxUnseenForMaxOpponents) {
    throw LimitError(say("{} opponents are past the limit of {} for a deck with more than {} unseen cards",
                         opponents, opponents - 1, kMaxUnseenForMaxOpponents));
  }
  Hand hand;
  for (int rank = 0; rank < deck.ranks(); ++rank) {
    hand.copies.at(rank) = std::popcount(deck.held(rank));
    hand.suits |= deck.held(rank);
  }
  return strength(hand, deck);
}

}  // namespace

Showdown solve_showdown(const Deck& deck, int opponents, const Progress& progress) {
  const Strength held = held_strength(deck, opponents);
  const HandFamily weaker = hands_below(deck, held);
  const mpq_class win = chance_all_within(weaker, opponents, progress_of_part(progress, 0, 2));
  const mpq_class unbeaten =
      chance_all_within(hands_below(deck, held + 1), opponents, progress_of_part(progress, 1, 2));
  return {win, unbeaten - win, 1 - unbeaten, power(chance_all_within(weaker, 1), opponents)};
}

}  // namespace refait::poker
