// Goes through dealt coups with the exact odds before each, and sums what was expected against what came.
#pragma once

#include <functional>

#include "solver/odds.hpp"
#include "state/taille.hpp"

namespace refait {

// An unfinished coup comes without odds.
using UseReplayed = std::function<void(const DealtCoup&, const std::optional<Solved<Odds>>& before)>;

// The number of coups is not known beforehand, so the progress runs from 0 to 1 for each of them.
Tally replay(CoupSource& coups, const Rules& rules, const SolveOptions& options, const UseReplayed& use);

}  // namespace refait
