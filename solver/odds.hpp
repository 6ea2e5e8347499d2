// What a position is worth: its outcomes, and each bet with and without insurance.
#pragma once

#include "solver/coup_odds.hpp"
#include "state/position.hpp"

namespace refait {

// Throws as solve_coup does, and InputError for bad rules or a coup with a missed card.
Solved<Odds> solve_odds(const Situation& position, const Rules& rules = {}, const SolveOptions& options = {});
Solved<Odds> solve_joint_odds(const Situation& position, const Rules& rules = {},
                              const SolveOptions& options = {});

// The two halves of solve_odds, so that positions with the same values can share one solve. Where the
// position's question has an imbalance, the answer must be to that question or have the leads.
Question question_about(const Situation& position, bool joint = false);
Bets bets_at(const Situation& position, const CoupOdds& answer, const Payout& insurance);

// `couleur_lead` is P(couleur wins) − P(inverse wins).
Bets value_bets(const Outcomes& outcomes, const mpq_class& couleur_lead, const Payout& insurance);

// What insuring adds, which is the same for every bet.
inline mpq_class insurance_gain(const Bets& bets) { return bets.noir.insured_ev - bets.noir.ev; }

// (black_v − red_v)/s. At the start of a coup, couleur leads by the sum of these times D_v.
ByValue colour_imbalance(const Shoe& shoe);

}  // namespace refait
