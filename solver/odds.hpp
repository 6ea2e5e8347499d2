// What a position is worth: its outcomes, and each bet with and without insurance.
#pragma once

#include <gmpxx.h>

#include <array>
#include <optional>
#include <string_view>
#include <type_traits>

#include "solver/coup_odds.hpp"
#include "state/position.hpp"

namespace refait {

enum class Bet { noir, rouge, couleur, inverse };

inline constexpr std::array kBets{Bet::noir, Bet::rouge, Bet::couleur, Bet::inverse};

std::string_view name(Bet bet);

// Insurance makes a refait a tie. The premium always comes back after a void coup.
struct Insurance {
  mpq_class premium{1, 100};
  bool returned_on_tie = true;
  bool returned_on_refait = true;
};

// The mean gain on a stake of 1.
template <class Number>
struct BetValueOf {
  Number ev;
  Number insured_ev;

  bool operator==(const BetValueOf&) const = default;
};
using BetValue = BetValueOf<mpq_class>;

template <class Number>
struct BetValuesOf {
  std::array<BetValueOf<Number>, kBets.size()> values{};
  Number insurance_gain{};  // insured_ev − ev, the same for every bet; insurance pays if it is positive

  const BetValueOf<Number>& operator[](Bet bet) const { return values[static_cast<std::size_t>(bet)]; }
  bool operator==(const BetValuesOf&) const = default;
};
using BetValues = BetValuesOf<mpq_class>;

// `couleur_lead` is P(couleur wins) − P(inverse wins). The number is a fraction or a Rough.
template <class Number>
BetValuesOf<Number> value_bets(const OutcomeChancesOf<Number>& outcomes,
                               const std::type_identity_t<Number>& couleur_lead, const Insurance& insurance);

// (black_v − red_v)/s. At the start of a coup, couleur leads by the sum of these times D_v.
ByValue colour_imbalance(const Shoe& shoe);

struct OddsRequest {
  Insurance insurance{};
  bool joint = false;
};

struct Odds {
  OutcomeChances outcomes;
  BetValues bets;
  std::optional<Joint> joint;
  Stats stats;
};

// The two halves of solve_odds, so that positions with the same values can share one solve. Where the
// position's question has an imbalance, the answer must be to that question or have the leads.
Question question_about(const Situation& position, bool joint = false);
BetValues bets_at(const Situation& position, const CoupOdds& answer, const Insurance& insurance);

// Throws as solve_coup does.
Odds solve_odds(const Situation& position, const OddsRequest& request = {}, const SolveOptions& options = {});

}  // namespace refait
