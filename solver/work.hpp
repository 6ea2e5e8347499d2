// What an engine is handed for one solve, and what it counts.
#pragma once

#include <cstdint>
#include <optional>

#include "solver/options.hpp"
#include "solver/support/memory_budget.hpp"
#include "solver/support/vector_path.hpp"

namespace refait {

struct Work {
  explicit Work(const SolveOptions& options = {})
      : memory(options.max_memory),
        store(options.store),
        progress(options.progress),
        threads(options.threads),
        max_seconds(options.max_seconds) {}

  MemoryBudget memory;
  StateStore* store;
  Progress progress;
  int threads;
  double max_seconds;
  std::optional<VectorPath> path = forced_path();  // if none, the processor's best
  std::int64_t states_solved = 0;

  double share_done = 0;

  // Throws LimitError if work of that length is not allowed.
  void expect_seconds(double seconds) const;

  void report(double share) {
    share_done = share;
    allow_cancel();
  }

  // Gives the progress callback a turn inside a long step.
  void allow_cancel() const {
    if (progress) progress(share_done);
  }
};

// What a solve is expected to take.
struct Cost {
  double seconds = 0;
  double bytes = 0;
};

}  // namespace refait
