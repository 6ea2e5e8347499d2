// Answers a question about a coup. Colours and stakes come in with solver/odds.hpp.
#pragma once

#include "solver/options.hpp"
#include "solver/question.hpp"

namespace refait {

// The answer that a table holds, if it does.
std::optional<CoupOdds> look_up(const Question& question, CoupTable& table);

// Throws InputError, LimitError, or whatever the progress callback throws. Calls may run on several
// threads at once if they share no store.
CoupOdds solve_coup(const Question& question, const SolveOptions& options = {});

}  // namespace refait
