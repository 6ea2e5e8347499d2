// Every result of each bet, with its pay, its chance and its contribution to the bet's value.
#pragma once

#include "solver/options.hpp"
#include "state/position.hpp"

namespace refait {

// `odds` are the position's own, with the joint table if the side bets need it. Only prison may need a solve.
ParSheet par_sheet_of(const GamePosition& position, const Odds& odds, const Rules& rules,
                      const SolveOptions& options);

}  // namespace refait
