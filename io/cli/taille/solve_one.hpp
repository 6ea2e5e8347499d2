#pragma once

#include "io/cli/solve_context.hpp"
#include "solver/odds.hpp"

namespace refait::cli {

// One of a command's many solves. Each has its own progress bar, so that only a slow one shows it.
inline Odds solve_one(const Situation& position, const OddsRequest& request, const SolveContext& context,
                      Console& console) {
  SolveOptions options = context.options();
  options.progress = console.progress("solving");
  return solve_odds(position, request, options);
}

}  // namespace refait::cli
