// A coup as a problem for the value-by-value method, and its odds from that method's sums.
#pragma once

#include <span>
#include <vector>

#include "solver/product/by_value/problem.hpp"
#include "solver/question.hpp"
#include "solver/support/bounded.hpp"
#include "solver/work.hpp"

namespace refait {

// All of these are for a coup that is not over, dealt without replacement.
by_value::Problem problem_of(const Question& question);

CoupOdds odds_by_value(const Question& question, Work& work);

struct BoundedOdds {
  ByOutcome<Bounded> outcomes;
  Bounded couleur_lead;
  ByTotals<Bounded> totals;  // only the ties, unless the questions ask for the joint table
};

// Smaller shoes are solved exactly about as fast as in doubles, and their bets are often worth exactly 0.
inline constexpr std::int64_t kFewestCardsForDoubles = 17;

// In doubles. The questions must agree in the rows' totals and in `joint`. See by_value::approximate.
std::vector<BoundedOdds> bounded_odds(std::span<const Question> questions, Work& work);

}  // namespace refait
