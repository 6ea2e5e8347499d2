// The counts of poker hands, and a showdown, as a report.
#pragma once

#include <vector>

#include "io/report/report.hpp"
#include "solver/poker/game.hpp"

namespace refait {

Report poker_report(const poker::Game& game, const poker::GameOdds& odds);

}  // namespace refait
