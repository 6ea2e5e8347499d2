// The advice after a refait.
#pragma once

#include "io/report/formats/report.hpp"
#include "io/values.hpp"
#include "solver/prison/advice.hpp"

namespace refait {

Report prison_report(const GamePosition& position, const Solved<PrisonAdvice>& advice, const Rules& rules,
                     Language language);

// Without advice, the same fields are null.
Value prison_bets_data(const std::optional<PrisonAdvice>& advice);
Value prison_data(const PrisonAdvice& advice, const Rules& rules);
Text prison_text(const PrisonAdvice& advice, int places);

// The worth, or else "about" its estimate.
Cell worth_cell(const PrisonAdvice::OfBet& bet, int places);

}  // namespace refait
