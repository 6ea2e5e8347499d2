#include "solver/odds.hpp"

namespace refait {
namespace {

// P(black) − P(red) for the coup's first card.
mpq_class first_card_blackness(const Situation& position) {
  const Card& first = position.coup.first_card();
  if (first.colour == Colour::unknown) return 2 * position.shoe.black_chance(first.value()) - 1;
  return first.colour == Colour::black ? 1 : -1;
}

Solved<Odds> solve_position(const Situation& position, bool joint, const Rules& rules,
                            const SolveOptions& options) {
  const Payout insurance = insurance_payout(rules);
  CoupOdds odds = solve_coup(question_about(position, joint), options);
  Bets bets = bets_at(position, odds, insurance);
  return {{std::move(odds.outcomes), std::move(bets), std::move(odds.joint)}, odds.stats};
}

}  // namespace

Bets value_bets(const Outcomes& outcomes, const mpq_class& couleur_lead, const Payout& insurance) {
  const mpq_class insuring = insurance.mean(outcomes, couleur_lead);
  Bets bets;
  for (const BetKind bet : kBets) {
    bets[bet].ev = payout_of(bet).mean(outcomes, couleur_lead);
    bets[bet].insured_ev = bets[bet].ev + insuring;
  }
  return bets;
}

ByValue colour_imbalance(const Shoe& shoe) {
  ByValue imbalance;
  for (int value = 1; value <= kValues; ++value) {
    const std::int64_t count = shoe.counts()[value - 1];
    if (count > 0)
      imbalance[value - 1] =
          (2 * shoe.black_chance(value) - 1) * card_factor(count) / card_factor(shoe.size());
  }
  return imbalance;
}

Question question_about(const Situation& position, bool joint) {
  const Coup& coup = position.coup;
  if (coup.has_missed_card()) throw InputError("a missed card leaves the rows unknown, so there are no odds");
  Question question{position.shoe.urn(), coup.points_seen(Row::noir), coup.points_seen(Row::rouge), joint};
  if (!coup.started()) {
    ByValue imbalance = colour_imbalance(position.shoe);
    if (imbalance != ByValue{}) question.imbalance = std::move(imbalance);
  }
  return question;
}

Bets bets_at(const Situation& position, const CoupOdds& answer, const Payout& insurance) {
  mpq_class lead = answer.couleur_lead;
  if (position.coup.started()) {
    lead =
        first_card_blackness(position) * (answer.outcomes[Outcome::noir] - answer.outcomes[Outcome::rouge]);
  } else if (answer.leads) {
    lead = couleur_lead(colour_imbalance(position.shoe), *answer.leads);
  }
  return value_bets(answer.outcomes, lead, insurance);
}

Solved<Odds> solve_odds(const Situation& position, const Rules& rules, const SolveOptions& options) {
  return solve_position(position, false, rules, options);
}

Solved<Odds> solve_joint_odds(const Situation& position, const Rules& rules, const SolveOptions& options) {
  return solve_position(position, true, rules, options);
}

}  // namespace refait
