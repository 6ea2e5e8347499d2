// A coup as an urn problem: its open rows are the targets, and their law of totals gives its odds.
#pragma once

#include "solver/question.hpp"

namespace refait {

// What each unfinished row still needs.
Targets open_targets(const Question& question);

// The outcomes and, if asked for, the joint table.
CoupOdds odds_from_law(const Question& question, const Law& law);

// Those and the leads, from the laws taken together with each first card.
CoupOdds odds_from_laws_by_first_card(const Question& question, const std::vector<Law>& laws);

}  // namespace refait
