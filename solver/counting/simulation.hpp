// Shuffled tailles with the true odds before each coup: what counting cards is worth.
#pragma once

#include <cstdint>

#include "solver/counting/study.hpp"

namespace refait {

inline constexpr std::int64_t kMaxSimulatedTailles = 1'000'000'000;
inline constexpr std::int64_t kMaxSimulatedPacks = 1000;
inline constexpr int kMaxSimulationThreads = 256;
inline constexpr std::size_t kMaxBands = 1000;

// The figures are those of the plan cut down to the tailles finished.
struct SimulationRun {
  Simulation figures;
  std::int64_t tailles = 0;       // fewer than planned if the run was cancelled
  mpq_class first_coup_refait{};  // from the full shoe, given that the coup is complete
};

// Throws as run_simulation does for such a plan.
void check_simulated_burn(std::int64_t packs, std::int64_t burn);

enum class IfCancelled { discard, keep_finished };

// Is given each coup studied, in order and one at a time, on any of the threads.
using UseStudied = std::function<void(const StudiedCoup&)>;

// The threads share options.max_memory and take turns at options.table. options.store is not used, since
// shuffled shoes seldom come back. Throws InputError, LimitError, or whatever the progress callback throws,
// which is called on the caller's thread. With keep_finished, Cancelled is thrown only if no taille is
// finished.
SimulationRun run_simulation(const SimulationPlan& plan, const SolveOptions& options,
                             IfCancelled if_cancelled, const UseStudied& use = {});

inline Simulation simulate(const SimulationPlan& plan, const SolveOptions& options = {}) {
  return run_simulation(plan, options, IfCancelled::discard).figures;
}

}  // namespace refait
