// Drawing with replacement (no. 8), where the rows are independent.
#pragma once

#include "solver/question.hpp"
#include "solver/work.hpp"

namespace refait::replacement {

mpq_class hit(const Urn& urn, const Targets& targets, Engine engine, Work& work);
Law totals(const Urn& urn, const Targets& targets, Engine engine, Work& work);
GridCells grid(const Urn& urn, const GridShape& shape, Engine engine, Work& work);

// As recursion::totals_by_first_card.
std::vector<Law> totals_by_first_card(const Urn& urn, const Targets& targets, Engine engine, Work& work);

}  // namespace refait::replacement
