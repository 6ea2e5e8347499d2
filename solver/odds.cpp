#include "solver/odds.hpp"

#include <algorithm>

#include "solver/support/rough.hpp"

namespace refait {
namespace {

// P(black) − P(red) for the coup's first card.
mpq_class first_card_blackness(const Situation& position) {
  const Card& first = position.coup.cards(Row::noir).front();
  if (first.colour == Colour::unknown) return 2 * position.shoe.black_chance(first.value()) - 1;
  return first.colour == Colour::black ? 1 : -1;
}

}  // namespace

std::string_view name(Bet bet) {
  static constexpr std::array kNames{"noir", "rouge", "couleur", "inverse"};
  return kNames.at(static_cast<std::size_t>(bet));
}

template <class Number>
BetValuesOf<Number> value_bets(const OutcomeChancesOf<Number>& outcomes,
                               const std::type_identity_t<Number>& couleur_lead, const Insurance& insurance) {
  const Number refait_cost = outcomes[Outcome::refait] / 2;
  Number premium_kept = outcomes[Outcome::noir] + outcomes[Outcome::rouge];
  if (!insurance.returned_on_tie) premium_kept += outcomes[Outcome::tie];
  if (!insurance.returned_on_refait) premium_kept += outcomes[Outcome::refait];

  BetValuesOf<Number> bets{.insurance_gain = refait_cost - Number(insurance.premium) * premium_kept};
  const Number noir_lead = outcomes[Outcome::noir] - outcomes[Outcome::rouge];
  const std::array<Number, kBets.size()> leads{noir_lead, -noir_lead, couleur_lead, -couleur_lead};
  for (std::size_t i = 0; i < leads.size(); ++i) {
    bets.values[i].ev = leads[i] - refait_cost;
    bets.values[i].insured_ev = bets.values[i].ev + bets.insurance_gain;
  }
  return bets;
}

template BetValues value_bets(const OutcomeChances&, const mpq_class&, const Insurance&);
template BetValuesOf<Rough> value_bets(const OutcomeChancesOf<Rough>&, const Rough&, const Insurance&);

ByValue colour_imbalance(const Shoe& shoe) {
  ByValue imbalance;
  for (int value = 1; value <= kValues; ++value) {
    const std::int64_t count = shoe.counts()[value - 1];
    if (count > 0) imbalance[value - 1] = (2 * shoe.black_chance(value) - 1) * count / shoe.size();
  }
  return imbalance;
}

Question question_about(const Situation& position, bool joint) {
  const Coup& coup = position.coup;
  Question question{position.shoe.urn(), coup.total(Row::noir), coup.total(Row::rouge), joint};
  if (!coup.started()) {
    ByValue imbalance = colour_imbalance(position.shoe);
    if (imbalance != ByValue{}) question.imbalance = std::move(imbalance);
  }
  return question;
}

BetValues bets_at(const Situation& position, const CoupOdds& answer, const Insurance& insurance) {
  mpq_class lead = answer.couleur_lead;
  if (position.coup.started()) {
    lead =
        first_card_blackness(position) * (answer.outcomes[Outcome::noir] - answer.outcomes[Outcome::rouge]);
  } else if (answer.leads) {
    lead = couleur_lead(colour_imbalance(position.shoe), *answer.leads);
  }
  return value_bets(answer.outcomes, lead, insurance);
}

Odds solve_odds(const Situation& position, const OddsRequest& request, const SolveOptions& options) {
  CoupOdds odds = solve_coup(question_about(position, request.joint), options);
  BetValues bets = bets_at(position, odds, request.insurance);
  return {std::move(odds.outcomes), std::move(bets), std::move(odds.joint), odds.stats};
}

}  // namespace refait
