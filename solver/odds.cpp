#include "solver/odds.hpp"

#include <algorithm>
#include "solver/analysis.hpp"
#include "solver/lengths.hpp"

namespace refait {

mpq_class first_card_blackness(const GamePosition& position) {
  const Card& first = position.coup.first_card();
  if (first.colour == Colour::unknown) return 2 * position.shoe.black_chance(first.value()) - 1;
  return first.colour == Colour::black ? 1 : -1;
}

ByValue colour_imbalance(const Shoe& shoe) {
  ByValue imbalance;
  for (int value = 1; value <= kValues; ++value) {
    const std::int64_t count = shoe.counts()[value - 1];
    if (count == 0) continue;
    // One reduction is enough: a black chance of b/d gives (2b − d)·count/(d·s).
    mpq_class share = shoe.black_chance(value);
    share.get_num() *= 2;
    share.get_num() -= share.get_den();
    if (share.get_num() == 0) continue;
    share.get_num() *= card_factor(count);
    share.get_den() *= card_factor(shoe.size());
    share.canonicalize();
    imbalance[value - 1].swap(share);
  }
  return imbalance;
}

Question question_about(const GamePosition& position, bool joint) {
  const Coup& coup = position.coup;
  if (coup.has_missed_card()) throw InputError("a missed card leaves the rows unknown, so there are no odds");
  Question question{position.shoe.urn(), coup.points_seen(Row::noir), coup.points_seen(Row::rouge), joint};
  if (!coup.started()) {
    ByValue imbalance = colour_imbalance(position.shoe);
    if (std::ranges::any_of(imbalance, [](const mpq_class& share) { return share != 0; }))
      question.imbalance = std::move(imbalance);
  }
  return question;
}

CoupChances<mpq_class> chances_at(const GamePosition& position, const CoupOdds& answer) {
  mpq_class lead = answer.couleur_lead;
  if (position.coup.started()) {
    lead =
        first_card_blackness(position) * (answer.outcomes[Outcome::noir] - answer.outcomes[Outcome::rouge]);
  } else if (answer.leads) {
    lead = couleur_lead(colour_imbalance(position.shoe), *answer.leads);
  }
  return {answer.outcomes, lead, answer.joint ? &*answer.joint : nullptr};
}

Solved<Odds> solve_odds(const GamePosition& position, const Rules& rules, const SolveOptions& options,
                        Extras extras) {
  return solve_odds(position, Offer(rules), options, extras);
}

Solved<Odds> solve_odds(const GamePosition& position, const Offer& offer, const SolveOptions& options,
                        Extras extras) {
  const Question question = question_about(position, extras.joint || offer.needs_totals());
  CoupOdds answer = solve_coup(question, options);
  Solved<Odds> odds{{}, answer.stats};
  analyse_bets(chances_at(position, answer), offer, odds, [](mpq_class exact) { return exact; });
  odds.outcome = std::move(answer.outcomes);
  if (extras.joint) odds.joint = std::move(answer.joint);
  if (extras.lengths) odds.lengths = solve_lengths(question.urn, position.coup, options.progress);
  return odds;
}

}  // namespace refait
