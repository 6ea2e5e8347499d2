// The chance of a hit for every target, or every pair of targets, from 0 up.
#pragma once

#include <gmpxx.h>

#include "solver/options.hpp"
#include "solver/question.hpp"

namespace refait {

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

// Throws as solve_hit does.
HitGrid solve_grid(const Urn& urn, const Targets& up_to, const SolveOptions& options = {});

}  // namespace refait
