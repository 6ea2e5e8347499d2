// What an engine is handed for one solve, and what it counts.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <vector>

#include "solver/options.hpp"
#include "solver/vector_path.hpp"
#include "state/arena.hpp"
#include "state/memory_budget.hpp"

namespace refait {

static_assert(GMP_NUMB_BITS == 64 && std::is_same_v<mp_limb_t, Word>, "refait needs GMP with 64-bit limbs");

struct Work {
  explicit Work(const SolveOptions& options = {})
      : memory(options.max_memory), store(options.store), progress(options.progress) {}

  MemoryBudget memory;
  StateStore* store;
  Progress progress;
  std::optional<VectorPath> path = forced_path();  // if none, the processor's best
  std::int64_t states_solved = 0;

  double share_done = 0;

  void report(double share) {
    share_done = share;
    pulse();
  }

  // Inside a long step, so that it can be cancelled.
  void pulse() const {
    if (progress) progress(share_done);
  }
};

// What a solve is expected to take.
struct Cost {
  double seconds = 0;
  double bytes = 0;
};

// A number in limbs that may have zeros on top, as GMP reads it. It is valid while the limbs are.
class LimbView {
 public:
  LimbView(const Word* limbs, std::size_t size) { mpz_roinit_n(view_, limbs, static_cast<mp_size_t>(size)); }
  [[nodiscard]] mpz_srcptr get() const { return view_; }
  [[nodiscard]] mpz_class copy() const { return mpz_class(view_); }

 private:
  mpz_t view_;
};

}  // namespace refait
