#include "solver/taille/replay.hpp"

namespace refait {
namespace {

// Only finished coups are tallied, so each chance is divided by 1 − P(void). A void coup gains nothing, so
// each bet's value is divided likewise.
void add_to_tally(Tally& tally, const DealtCoup& coup, const Odds& before, const Offer& offer) {
  ++tally.coups;
  const std::optional<Outcome> result = coup.counted_result();
  if (!result) {
    ++tally.not_counted;
    return;
  }
  const mpq_class finishing = 1 - before.outcome.void_coup;
  const auto given_finished = [&](const mpq_class& number) { return mpq_class(number / finishing).get_d(); };
  for (const Outcome outcome : kOutcomes) {
    if (outcome == Outcome::void_coup) continue;
    Tally::OfOutcome& sums = tally.outcomes[outcome];
    const double chance = given_finished(before.outcome[outcome]);
    sums.observed += outcome == result ? 1 : 0;
    sums.expected += chance;
    sums.variance += chance * (1 - chance);
  }

  const auto gain_of = [&](const Payout& payout) { return payout.gain_in(case_of(payout, coup)); };
  const mpq_class insuring = gain_of(offer.insurance);
  for (const BetKind bet : kBets) {
    if (payout_of(bet).on_colour != 0 && coup.first_card().colour == Colour::unknown) continue;
    Tally::OfBet& sums = tally.bets[bet];
    ++sums.coups;
    const mpq_class gain = gain_of(payout_of(bet));
    sums.observed.ev += gain;
    sums.observed.insured_ev += gain + insuring;
    sums.expected += given_finished(before.bets[bet].ev);
    sums.insured_expected += given_finished(before.bets[bet].insured_ev);
  }
  for (std::size_t bet = 0; bet < offer.side_bets.size(); ++bet) {
    const mpq_class gain = gain_of(offer.side_bets[bet].payout);
    Tally::OfSideBet& sums = tally.side_bets[bet];
    sums.wins += gain > 0 ? 1 : 0;
    sums.expected_wins += given_finished(before.side_bets[bet].wins);
    sums.observed += gain;
    sums.expected += given_finished(before.side_bets[bet].ev);
  }
}

}  // namespace

Tally replay(CoupSource& coups, const Rules& rules, const SolveOptions& options, const UseReplayed& use) {
  const Offer offer(rules);
  Tally tally;
  for (const SidePayout& side : offer.side_bets) tally.side_bets.push_back({side.bet});
  while (const auto coup = coups.next()) {
    std::optional<Solved<Odds>> before;
    if (coup->complete()) {
      before = solve_odds(coup->before, rules, options);
      add_to_tally(tally, *coup, *before, offer);
    } else {
      tally.cards_left_over += coup->size();
    }
    if (options.progress) options.progress(1);
    use(*coup, before);
  }
  tally.tailles = coups.tailles();
  return tally;
}

}  // namespace refait
