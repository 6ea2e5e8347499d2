// Shuffled tailles with the true odds before each coup: what counting cards is worth.
#pragma once

#include <cstdint>

#include "solver/options.hpp"

namespace refait {

inline constexpr std::int64_t kMaxSimulatedTailles = 1'000'000'000;
inline constexpr std::int64_t kMaxSimulatedPacks = 1000;
inline constexpr int kMaxSimulationThreads = 256;
inline constexpr std::size_t kMaxBands = 1000;

// The threads share options.max_memory and take turns at options.table. options.store is not used, since
// shuffled shoes seldom come back. Throws InputError, LimitError, or whatever the progress callback throws,
// which is called on the caller's thread.
Simulation simulate(const SimulationPlan& plan, const SolveOptions& options = {});

}  // namespace refait
