// The odds of a coup by card values alone. Colours and stakes come in with solver/odds.hpp.
#pragma once

#include <gmpxx.h>

#include <array>
#include <optional>

#include "solver/options.hpp"
#include "state/combinatorics.hpp"
#include "state/coup.hpp"
#include "state/shoe.hpp"

namespace refait {

template <class Number>
struct OutcomeChancesOf {
  std::array<Number, kOutcomes.size()> chances{};

  Number& operator[](Outcome outcome) { return chances[static_cast<std::size_t>(outcome)]; }
  const Number& operator[](Outcome outcome) const { return chances[static_cast<std::size_t>(outcome)]; }
  bool operator==(const OutcomeChancesOf&) const = default;
};
using OutcomeChances = OutcomeChancesOf<mpq_class>;

// Shares a total among the outcomes, given cell(noir − 31, rouge − 31). What the cells lack of it is void.
template <class Number, class Cell>
OutcomeChancesOf<Number> share_out(const Number& total, const Cell& cell) {
  OutcomeChancesOf<Number> shares;
  for (int noir = 0; noir < kValues; ++noir) {
    for (int rouge = 0; rouge < kValues; ++rouge) {
      const Number& part = cell(noir, rouge);
      if (part != 0) shares[outcome_of(kRowTarget + noir, kRowTarget + rouge)] += part;
    }
  }
  Number rest = total;
  for (const Number& share : shares.chances) rest -= share;
  shares[Outcome::void_coup] = rest;
  return shares;
}

// The same as fractions, for cells that are whole numbers of ways out of `total`.
template <class Cell>
OutcomeChances outcomes_out_of(const mpz_class& total, const Cell& ways) {
  const OutcomeChancesOf<mpz_class> shares = share_out(total, ways);
  OutcomeChances outcomes;
  for (const Outcome outcome : kOutcomes) outcomes[outcome] = ratio(shares[outcome], total);
  return outcomes;
}

// One number for each card value, ace first.
using ByValue = std::array<mpq_class, kValues>;

// joint[noir − 31][rouge − 31]. What it lacks of 1 is the chance of a void coup.
using Joint = std::array<std::array<mpq_class, kValues>, kValues>;

OutcomeChances outcomes_of(const Joint& joint);

// Σ_v imbalance_v·D_v
mpq_class couleur_lead(const ByValue& imbalance, const ByValue& leads);

struct Question {
  Urn urn;  // ten values, after the cards in the rows
  int noir_total = 0;
  int rouge_total = 0;
  bool joint = false;
  // At the start of a coup only:
  bool leads = false;
  std::optional<ByValue> imbalance{};  // (black_v − red_v)/s, to ask for couleur's lead

  [[nodiscard]] bool needs_first_card() const { return leads || imbalance; }
};

struct CoupOdds {
  OutcomeChances outcomes{};
  std::optional<Joint> joint{};
  // D_v = P(noir) − P(rouge) given that the first card has value v; 0 for a value that the shoe lacks.
  std::optional<ByValue> leads{};
  Stats stats{};
  mpq_class couleur_lead{};  // Σ_v imbalance_v·D_v
};

// Odds computed beforehand.
class CoupTable {
 public:
  virtual ~CoupTable() = default;

  // Nothing unless the table holds all that the question asks for.
  virtual std::optional<CoupOdds> find(const Question& question) = 0;
};

// The answer that a table holds, if it does.
std::optional<CoupOdds> look_up(const Question& question, CoupTable& table);

// Throws InputError, LimitError, or whatever the progress callback throws. Calls may run on several
// threads at once if they share no store or table.
CoupOdds solve_coup(const Question& question, const SolveOptions& options = {});

}  // namespace refait
