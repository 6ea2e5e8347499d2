#include "solver/poker/deck.hpp"

#include <bit>

#include "state/say.hpp"

namespace refait::poker {

Card card_of_rank(int rank) { return Card::bare(rank == 0 ? Card::kAce : Card::kKing + 1 - rank); }

int Deck::held_cards() const {
  int cards = 0;
  for (int rank = 0; rank < ranks_; ++rank) cards += std::popcount(held(rank));
  return cards;
}

int Deck::unseen_cards() const {
  int cards = 0;
  for (int rank = 0; rank < ranks_; ++rank) cards += std::popcount(unseen(rank));
  return cards;
}

void Deck::take(const Card& card, Pile& pile) {
  if (card.unseen()) throw InputError("a card that nobody saw changes no chance; leave it out");
  if (card.suit == Suit::unknown) throw InputError("a poker card needs its suit; add it after the rank");
  const int rank = card.rank == Card::kAce ? 0 : Card::kKing + 1 - card.rank;
  if (rank >= ranks_) {
    throw InputError(say("not in a deck of {} ranks, which runs from the ace down to the {}", ranks_,
                         card_of_rank(ranks_ - 1).name()));
  }
  const SuitSet suit = 1U << (static_cast<int>(card.suit) - static_cast<int>(Suit::spades));
  if ((unseen(rank) & suit) == 0) {
    throw InputError(say("the deck has one {}, which is already {}; name each card once",
                         card.in_words(false), (held(rank) & suit) != 0 ? "held" : "dead"));
  }
  pile.at(rank) |= suit;
}

}  // namespace refait::poker
