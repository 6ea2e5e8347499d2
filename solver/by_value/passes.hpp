// Plans a problem and runs it on any number of lanes, in as many passes as the processor's vectors need.
#pragma once

#include <span>

#include "solver/by_value/kernel/kernel.hpp"
#include "solver/by_value/method.hpp"
#include "solver/work.hpp"

namespace refait::by_value {

// The kernel for so many lanes: the forced one, or else the fastest that fits in memory.
const Kernel& kernel_for(std::size_t lanes, std::size_t numbers, const Work& work);

// Throws LimitError, or whatever the progress callback throws.
void run_passes(const Problem& problem, const Shortcuts& shortcuts, std::span<Lane> lanes, Work& work);

}  // namespace refait::by_value
