// The rules as numbers. Whatever values or settles a bet reads them from here.
#pragma once

#include <string_view>

#include "state/rules.hpp"

namespace refait {

// What a stake of 1 gains.
struct Payout {
  ByOutcome<mpq_class> on{};
  int on_colour = 0;  // gained when the first card has the winning row's colour, and lost when it has not

  // `couleur_lead` is the chance that it has, less the chance that it has not.
  template <class Number>
  [[nodiscard]] Number mean(const ByOutcome<Number>& chances, const Number& couleur_lead) const {
    Number gain = couleur_lead * Number(on_colour);
    for (const Outcome outcome : kOutcomes) {
      if (on[outcome] != 0) gain += chances[outcome] * Number(on[outcome]);
    }
    return gain;
  }
};

std::string_view name(Outcome outcome);
std::string_view name(BetKind bet);

// What the outcome is, and what becomes of the stakes.
std::string_view meaning(Outcome outcome);

const Payout& payout_of(BetKind bet);

// What insuring adds to any bet. Throws InputError unless the premium is a share of the stake.
Payout insurance_payout(const Rules& rules);

}  // namespace refait
