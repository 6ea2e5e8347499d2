// The memoir's urn problems, for one to eight rows. They throw as solve_coup does.
#pragma once

#include "solver/options.hpp"
#include "solver/question.hpp"

namespace refait {

// The chance that each successive row stops exactly on its target.
HitChance solve_hit(const Urn& urn, const Targets& targets, const SolveOptions& options = {});

// What that is expected to take on one core.
double seconds_to_hit(const Urn& urn, Targets targets, const SolveOptions& options);

struct TotalsLaw {
  Law cells;
  Stats stats;
};

// The joint law of the totals when each row is dealt until it reaches or passes its target.
TotalsLaw solve_totals(const Urn& urn, const Targets& targets, const SolveOptions& options = {});

inline constexpr std::size_t kMaxGridCells = 100'000;

struct HitGrid {
  GridShape shape;
  GridCells cells;
  Stats stats;

  // What solve_hit gives for these targets.
  [[nodiscard]] const mpq_class& at(int target, int second_target = 0) const {
    return cells[shape.cell(target, second_target)];
  }
};

// `up_to` has the highest target of one row or of two. Throws InputError or LimitError unless the question is
// well formed and within the limits.
GridShape grid_shape(const Urn& urn, const Targets& up_to);

// The chance of a hit for every target, or every pair of targets, from 0 up.
HitGrid solve_grid(const Urn& urn, const Targets& up_to, const SolveOptions& options = {});

}  // namespace refait
