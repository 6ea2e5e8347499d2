// What is asked of the engines, and what they answer. Cards are known here by value alone.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "solver/values.hpp"
#include "state/combinatorics.hpp"
#include "state/coup.hpp"
#include "state/urn.hpp"

namespace refait {

// One number for each card value, ace first.
using ByValue = std::array<mpq_class, kValues>;

struct Question {
  Urn urn{};  // ten values, after the cards in the rows
  int noir_total = 0;
  int rouge_total = 0;
  bool joint = false;
  // At the start of a coup only:
  bool leads = false;
  std::optional<ByValue> imbalance{};  // (black_v − red_v)/s, to ask for couleur's lead

  [[nodiscard]] bool needs_first_card() const { return leads || imbalance; }

  // The same question about another shoe. A table asks one question of all its shoes.
  [[nodiscard]] Question about(const Counts& shoe) const {
    Question question = *this;
    question.urn.counts.assign(shoe.begin(), shoe.end());
    return question;
  }
  bool operator==(const Question&) const = default;
};

// What each unfinished row still needs.
Targets open_targets(const Question& question);

struct CoupOdds {
  Outcomes outcomes{};
  std::optional<Joint> joint{};
  // D_v = P(noir) − P(rouge) given that the first card has value v; 0 for a value that the shoe lacks.
  std::optional<ByValue> leads{};
  Stats stats{};
  mpq_class couleur_lead{};  // Σ_v imbalance_v·D_v
};

struct HitChance {
  mpq_class probability;
  Stats stats;
};

// Odds computed beforehand. Several threads may ask at once.
class CoupTable {
 public:
  virtual ~CoupTable() = default;

  // Nothing unless the table holds all that the question asks for.
  virtual std::optional<CoupOdds> find(const Question& question) = 0;
  virtual std::optional<HitChance> find_hit(const Urn& /*urn*/, const Targets& /*targets*/) {
    return std::nullopt;
  }
};

// A result, with how it was found.
template <class Result>
struct Solved : Result {
  Stats stats{};
};

inline bool operator==(const Outcomes& one, const Outcomes& other) {
  return std::ranges::all_of(kOutcomes, [&](Outcome outcome) { return one[outcome] == other[outcome]; });
}

// Shares a total among the outcomes, given cell(noir − 31, rouge − 31). What the cells lack of it is void.
template <class Number, class Cell>
ByOutcome<Number> share_out(const Number& total, const Cell& cell) {
  ByOutcome<Number> shares;
  for (int noir = 0; noir < kValues; ++noir) {
    for (int rouge = 0; rouge < kValues; ++rouge) {
      const Number& part = cell(noir, rouge);
      if (part != 0) shares[outcome_of(kRowTarget + noir, kRowTarget + rouge)] += part;
    }
  }
  Number rest = total;
  for (const Outcome outcome : kOutcomes) rest -= shares[outcome];
  shares[Outcome::void_coup] = rest;
  return shares;
}

// The same as fractions, for cells that are whole numbers of ways out of `total`.
template <class Cell>
Outcomes outcomes_out_of(const mpz_class& total, const Cell& ways) {
  const ByOutcome<mpz_class> shares = share_out(total, ways);
  Outcomes outcomes;
  for (const Outcome outcome : kOutcomes) outcomes[outcome] = ratio(shares[outcome], total);
  return outcomes;
}

Outcomes outcomes_of(const Joint& joint);

// Σ_v imbalance_v·D_v
mpq_class couleur_lead(const ByValue& imbalance, const ByValue& leads);

// ---- An urn's law of totals

// With V values, the cell for overshoots o_1…o_k (each 0 to V − 1) has the index o_1…o_k in base V.
// What the cells lack of 1 is the chance that the cards run out.
using Law = std::vector<mpq_class>;

inline constexpr std::size_t kMaxLawCells = 1'000'000;

// V^k. Throws LimitError past the limit.
std::size_t law_size(const Urn& urn, const Targets& targets);

// About the most that a cell's denominator has: a factor s for every card dealt.
double law_bits(const Urn& urn, const Targets& targets);

// About the most memory that such a chance takes.
double chance_bytes(const Urn& urn, const Targets& targets);

// The rows' totals in one cell of the law.
Targets totals_of_cell(const Urn& urn, Targets targets, std::size_t cell);

// ---- An urn's grid of hits

// Every pair of targets from 0, 0 up to these. A single row is a pair whose second target is 0.
struct GridShape {
  int first = 0;
  int second = 0;

  static GridShape up_to(Targets corner) {
    corner.resize(2);
    return {corner[0], corner[1]};
  }
  [[nodiscard]] Targets corner() const { return {first, second}; }
  [[nodiscard]] std::size_t cells() const { return cell(first, second) + 1; }
  [[nodiscard]] std::size_t cell(int target, int second_target) const {
    return static_cast<std::size_t>(target) * (second + 1) + second_target;
  }
};

// The chance of a hit in each cell of a GridShape.
using GridCells = std::vector<mpq_class>;

}  // namespace refait
