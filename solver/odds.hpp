// What a position is worth: its outcomes, each bet with and without insurance, and the side bets.
#pragma once

#include "solver/coup_odds.hpp"
#include "state/offer.hpp"
#include "state/position.hpp"

namespace refait {

// Throws as solve_coup does, and InputError for bad rules or a coup with a missed card.
Solved<Odds> solve_odds(const GamePosition& position, const Rules& rules = {},
                        const SolveOptions& options = {}, Extras extras = {});
Solved<Odds> solve_odds(const GamePosition& position, const Offer& offer, const SolveOptions& options,
                        Extras extras);

// The two halves of solve_odds, so that positions with the same values can share one solve. Where the
// position's question has an imbalance, the answer must be to that question or have the leads. The chances
// refer to the answer.
Question question_about(const GamePosition& position, bool joint = false);
CoupChances<mpq_class> chances_at(const GamePosition& position, const CoupOdds& answer);

// What insuring adds, which is the same for every bet.
inline mpq_class insurance_gain(const Bets& bets) { return bets.noir.insured_ev - bets.noir.ev; }

// P(black) − P(red) for the first card of a coup that has begun.
mpq_class first_card_blackness(const GamePosition& position);

// (black_v − red_v)/s. At the start of a coup, couleur leads by the sum of these times D_v.
ByValue colour_imbalance(const Shoe& shoe);

}  // namespace refait
