// All that is asked about one hand.
#pragma once

#include "solver/poker/hand_counts.hpp"
#include "solver/poker/showdown.hpp"
#include "state/error.hpp"
#include "state/remedies.hpp"

namespace refait::poker {

struct Game {
  Deck deck;
  int cards;  // in a hand
  int opponents = 0;
  std::vector<Card> held{}, dead{};  // those that the deck was told of, in the order given
};

struct GameOdds {
  HandCounts counts;
  std::optional<Showdown> showdown{};
};

inline GameOdds solve_game(const Game& game, const Progress& progress = {}) {
  if (game.opponents > 0 && game.cards != kHandSize)
    throw InputError(say("opponents are compared on five cards, not on {}", remedy::kSevenCards));
  GameOdds odds{count_hands(game.deck, game.cards)};
  if (game.opponents > 0) odds.showdown = solve_showdown(game.deck, game.opponents, progress);
  return odds;
}

}  // namespace refait::poker
