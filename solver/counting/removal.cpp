#include "solver/counting/removal.hpp"

#include <optional>

#include "state/error.hpp"

namespace refait {
namespace {

// Only the shoe knows whether the cards noted so far leave room for this one.
std::optional<GamePosition> position_without(GamePosition position, const Card& card) {
  try {
    position.shoe.take(card);
  } catch (const InputError&) {
    return std::nullopt;
  }
  return position;
}

mpq_class chance_of_drawing(const Shoe& shoe, const Card& card) {
  const mpq_class black = shoe.black_chance(card.value());
  const mpq_class of_colour = card.colour == Colour::black ? black : 1 - black;
  return of_colour * big(shoe.counts()[card.value() - 1]) / big(shoe.size());
}

void add_solve(Stats& total, const Stats& solve) {
  total.states_solved += solve.states_solved;
  total.seconds += solve.seconds;
  if (solve.source == Source::solved) total.source = Source::solved;
}

}  // namespace

std::vector<Stats> for_each_removal(const GamePosition& position, bool joint, const SolveOptions& options,
                                    const UseRemoval& use) {
  std::vector<Stats> solves;
  for (int value = 1; value <= kValues; ++value) {
    std::vector<std::pair<Card, GamePosition>> choices;
    for (const Colour colour : {Colour::black, Colour::red}) {
      const Card card = Card::coloured(value, colour);
      if (auto poorer = position_without(position, card)) choices.emplace_back(card, std::move(*poorer));
    }
    if (choices.empty()) continue;
    // Both colours leave the same values, so one solve with the leads serves both.
    Question question = question_about(choices.front().second, joint);
    question.leads = question.imbalance || question_about(choices.back().second).imbalance;
    question.imbalance.reset();
    const CoupOdds answer = solve_coup(question, options.for_part(value, 1 + kValues));
    solves.push_back(answer.stats);
    for (const auto& [card, poorer] : choices) use(card, chances_at(poorer, answer));
  }
  return solves;
}

Solved<Removal> solve_removal(const GamePosition& position, const Rules& rules, const SolveOptions& options) {
  const Offer offer(rules);
  const Solved<Odds> before = solve_odds(position, rules, options.for_part(0, 1 + kValues));
  Solved<Removal> removal{{before.bets, {}, before.side_bets}, before.stats};
  const auto add_effect = [&](const Card& card, const CoupChances<mpq_class>& chances) {
    Removal::Effect effect{card.value(), card.colour == Colour::black,
                           chance_of_drawing(position.shoe, card)};
    for (const BetKind bet : kBets) effect.bets[bet] = payout_of(bet).mean(chances) - before.bets[bet].ev;
    effect.insurance = offer.insurance.mean(chances) - insurance_gain(before.bets);
    for (std::size_t bet = 0; bet < offer.side_bets.size(); ++bet)
      effect.side_bets.emplace_back(offer.side_bets[bet].payout.mean(chances) - before.side_bets[bet].ev);
    removal.effects.push_back(std::move(effect));
  };
  for (const Stats& solve : for_each_removal(position, offer.needs_totals(), options, add_effect))
    add_solve(removal.stats, solve);
  return removal;
}

}  // namespace refait
