// The rules as numbers. Whatever values or settles a bet reads them from here.
#pragma once

#include <string_view>
#include <vector>

#include "state/rules.hpp"

namespace refait {

// All that the value of a bet depends on.
template <class Number>
struct CoupChances {
  const ByOutcome<Number>& outcomes;
  // The chance that the first card has the winning row's colour, less the chance that it has not.
  Number couleur_lead;
  const ByTotals<Number>* totals = nullptr;  // read only at a payout's exceptions
};

// Most gains are 0, 1 or −1, and a product of fractions is dear.
template <class Number>
void add_product(Number& sum, const Number& chance, const mpq_class& gain) {
  if (gain == 0 || chance == 0) return;
  if (gain == 1) {
    sum += chance;
  } else if (gain == -1) {
    sum -= chance;
  } else {
    sum += chance * Number(gain);
  }
}

// What a stake of 1 gains.
struct Payout {
  // A pair of totals that gains something else than the rest of its outcome.
  struct Exception {
    int noir, rouge;  // less 31
    Outcome outcome;
    mpq_class gain;
  };

  ByOutcome<mpq_class> on{};
  // Gained when the first card has the winning row's colour, and lost when it has not. A bet that has it
  // gains nothing else when a row wins.
  int on_colour = 0;
  std::vector<Exception> exceptions{};

  template <class Number>
  [[nodiscard]] Number mean(const CoupChances<Number>& chances) const {
    Number gain = on_colour == 0 ? Number() : Number(chances.couleur_lead * Number(on_colour));
    for (const Outcome outcome : kOutcomes) {
      add_product(gain, chances.outcomes[outcome], on[outcome]);
    }
    for (const auto& [noir, rouge, outcome, instead] : exceptions)
      gain += (*chances.totals)[noir][rouge] * Number(mpq_class(instead - on[outcome]));
    return gain;
  }

  // Every coup falls in one *case*: an exception, or else its outcome. The outcomes are numbered first. For a
  // bet on the colour, the cases of noir and rouge are instead couleur and inverse.
  [[nodiscard]] std::size_t cases() const { return kOutcomes.size() + exceptions.size(); }
  [[nodiscard]] mpq_class gain_in(std::size_t one_case) const;

  template <class Number>
  [[nodiscard]] std::vector<Number> law_of_cases(const CoupChances<Number>& chances) const {
    std::vector<Number> law;
    law.reserve(cases());
    for (const Outcome outcome : kOutcomes) law.push_back(chances.outcomes[outcome]);
    if (on_colour != 0) {
      const Number decided = law[0] + law[1];
      law[0] = (decided + chances.couleur_lead) / 2;
      law[1] = (decided - chances.couleur_lead) / 2;
    }
    for (const Exception& exception : exceptions) {
      law.push_back((*chances.totals)[exception.noir][exception.rouge]);
      law[static_cast<std::size_t>(exception.outcome)] -= law.back();
    }
    return law;
  }
};

std::string_view name(Outcome outcome);
std::string_view name(BetKind bet);

// What the outcome is, and what becomes of the stakes.
std::string_view meaning(Outcome outcome);

const Payout& payout_of(BetKind bet);

// The share of a stake that comes back at once after a refait.
mpq_class refund_on_refait();

// What insuring adds to any bet. Throws InputError unless the premium is a share of the stake.
Payout insurance_payout(const Rules& rules);

}  // namespace refait
