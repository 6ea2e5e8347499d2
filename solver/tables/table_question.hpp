// What a table asks of each of its shoes, and a row's answer.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/question.hpp"

namespace refait {

// The odds of a coup or, if there are targets, only the chance that the rows hit them.
struct TableQuestion {
  std::int64_t burn = 0;
  bool joint = false;
  bool leads = false;
  Targets targets{};

  [[nodiscard]] bool of_coups() const { return targets.empty(); }

  [[nodiscard]] Question coup() const { return {.urn = {.burn = burn}, .joint = joint, .leads = leads}; }
  [[nodiscard]] Question about(const Counts& shoe) const { return coup().about(shoe); }

  // What the cards must be worth for any row to be finished.
  [[nodiscard]] int fewest_points() const;

  [[nodiscard]] std::size_t fractions() const;

  // Where each figure lies among a row's fractions, with the joint table written out in full.
  [[nodiscard]] std::vector<std::size_t> figures_in_full() const;

  bool operator==(const TableQuestion&) const = default;
};

// The joint table is symmetric, so a row holds only its cells with noir ≤ rouge.
inline constexpr std::size_t kRowCells = kValues * (kValues + 1) / 2;

struct RowOdds {
  // The chance of the targets. Or else the five outcomes, then those cells and the leads if they are asked
  // for.
  std::vector<mpq_class> fractions{};
  Engine engine = Engine::automatic;
};

// Into `row`, whose memory is used again.
void pack_odds(const CoupOdds& odds, RowOdds& row);

CoupOdds unpack_odds(const TableQuestion& question, RowOdds row);

}  // namespace refait
