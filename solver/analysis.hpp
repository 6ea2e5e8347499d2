// What each bet is worth, from a coup's chances. It is written once for fractions and for doubles.
#pragma once

#include "state/offer.hpp"

namespace refait {

template <class Number>
Number variance_of(const Payout& payout, const CoupChances<Number>& chances, const Number& mean) {
  Number variance = -mean * mean;
  for (std::size_t one_case = 0; const Number& chance : payout.law_of_cases(chances)) {
    const mpq_class gain = payout.gain_in(one_case++);
    if (gain != 0) variance += chance * Number(mpq_class(gain * gain));
  }
  return variance;
}

// The chance that a row wins or there is a refait.
template <class Number>
Number decided_chance(const ByOutcome<Number>& outcomes) {
  return outcomes.noir + outcomes.rouge + outcomes.refait;
}

// Fills in the four bets and the side bets of an Analysis or an ApproximateAnalysis. `figure` turns a Number
// into one of its figures.
template <class Number, class Result, class Figure>
void analyse_bets(const CoupChances<Number>& chances, const Offer& offer, Result& result,
                  const Figure& figure) {
  const Number insuring = offer.insurance.mean(chances);
  const Number decided = decided_chance(chances.outcomes);
  for (const BetKind bet : kBets) {
    Number ev = payout_of(bet).mean(chances);
    result.bets[bet].insured_ev = figure(ev + insuring);
    result.variance[bet] = figure(variance_of(payout_of(bet), chances, ev));
    if (decided != 0) result.ev_per_decided_coup[bet] = figure(ev / decided);
    result.bets[bet].ev = figure(std::move(ev));
  }
  for (const auto& [bet, payout] : offer.side_bets) {
    const Number ev = payout.mean(chances);
    Number wins;
    for (std::size_t one_case = 0; const Number& chance : payout.law_of_cases(chances)) {
      if (payout.gain_in(one_case++) > 0) wins += chance;
    }
    result.side_bets.push_back({bet, figure(wins), figure(ev), figure(variance_of(payout, chances, ev))});
  }
}

}  // namespace refait
