// What the value-by-value method is asked, and the sums that it answers with.
#pragma once

#include <array>
#include <optional>

#include "state/coup.hpp"
#include "state/shoe.hpp"

namespace refait::by_value {

// Its arrays and its proofs are sized for the game.
inline constexpr int kMostTarget = kRowTarget;

enum class Wanted {
  hit,       // only that both rows stop on their targets
  outcomes,  // each tie, and which row is lower
  table,     // each pair of totals
};

struct Problem {
  Counts counts{};
  std::int64_t burn = 0;
  std::array<int, 2> targets{};  // 1 to kMostTarget; the first is 0 if there is only one row
  Wanted wanted = Wanted::table;
  bool leads = false;  // only at the start of a coup
  int least_over = 0;  // 1 leaves out of a table the cells in which a row stops on its target

  [[nodiscard]] Urn urn() const { return {{counts.begin(), counts.end()}, burn}; }
  [[nodiscard]] std::int64_t cards() const { return sum_of(counts); }
  [[nodiscard]] bool one_row() const { return targets[0] == 0; }
  [[nodiscard]] bool symmetric() const { return targets[0] == targets[1]; }

  // False only if every order of the cards finishes both rows.
  [[nodiscard]] bool may_run_out() const;
};

// Nothing if the urn has more than ten values or a target is too large. There must be one or two, above 0.
std::optional<Problem> problem_for(const Urn& urn, const Targets& targets, Wanted wanted);

// The chance that the rows pass their targets by so much. Wanted::outcomes fills the diagonal, and puts all
// that lies above it in (0, 1) and all that lies below in (1, 0).
constexpr int cell_sum(int over, int second_over) { return over * kValues + second_over; }

// Given a first card of this value, the chance that its row ends lower, less the chance that it ends higher.
// The ace has none: its lead follows from the others.
constexpr int lead_sum(int value) { return kValues * kValues + value - 1; }

inline constexpr int kSums = lead_sum(kValues + 1);

// The leads are chances among the orders of the cards after the first.
enum class Deal { whole, after_first_card };
inline constexpr std::array kDeals{Deal::whole, Deal::after_first_card};

constexpr int cards_before(Deal deal) { return static_cast<int>(deal); }
constexpr Deal deal_of(int sum) { return sum < lead_sum(1) ? Deal::whole : Deal::after_first_card; }

template <class Number>
using Sums = std::array<Number, kSums>;

}  // namespace refait::by_value
