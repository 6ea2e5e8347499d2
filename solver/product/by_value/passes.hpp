// Plans a problem and runs it on any number of lanes, in as many passes as the processor's vectors need.
#pragma once

#include <span>

#include "solver/product/by_value/method.hpp"
#include "solver/work.hpp"

namespace refait::by_value {

// Throws LimitError, or whatever the progress callback throws.
void run_passes(const Problem& problem, const Shortcuts& shortcuts, std::span<Lane> lanes, Work& work);

}  // namespace refait::by_value
