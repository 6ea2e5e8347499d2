#include "solver/counting/dealing.hpp"

#include <functional>
#include <span>

#include "solver/counting/shuffle.hpp"
#include "state/shoe.hpp"

namespace refait {

Counts CardsLeft::counts() const {
  Counts both;
  std::ranges::transform(black, red, both.begin(), std::plus());
  return both;
}

std::int64_t CardsLeft::size() const { return sum_of(black) + sum_of(red); }

Question CardsLeft::question(std::int64_t burn) const {
  Question question = Question{.urn = {.burn = burn}}.about(counts());
  if (black == red) return question;
  ByValue& imbalance = question.imbalance.emplace();
  for (std::size_t v = 0; v < kValues; ++v) imbalance[v] = ratio(big(black[v] - red[v]), big(size()));
  return question;
}

std::vector<SimulatedCoup> deal_taille(const SimulationPlan& plan, std::int64_t taille) {
  const std::vector<Card> shoe = shuffled_packs(plan.packs, plan.seed, taille);
  // The burn comes off the bottom, so that one seed deals the same coups whatever the burn.
  std::span<const Card> cards = std::span(shoe).first(shoe.size() - plan.burn);
  CardsLeft left{counts_of_each_colour(plan.packs), counts_of_each_colour(plan.packs)};
  std::vector<SimulatedCoup> coups;
  while (left.size() > plan.cut && can_finish_coup(left.counts(), plan.burn)) {
    Coup& coup = coups.emplace_back(SimulatedCoup{std::ssize(coups) + 1, left}).coup;
    for (; !coup.complete() && !cards.empty(); cards = cards.subspan(1)) {
      const Card& card = cards.front();
      coup.add(card);
      --(card.colour == Colour::black ? left.black : left.red)[card.value() - 1];
    }
  }
  return coups;
}

}  // namespace refait
