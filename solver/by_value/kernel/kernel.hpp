// One run of a plan, on as many lanes as a vector path has. A lane is a prime, or a shoe in plain doubles.
#pragma once

#include <cstddef>
#include <span>

#include "solver/by_value/plan.hpp"

namespace refait::by_value {

struct Lane {
  double prime = 0;  // 0 for plain doubles, in every lane of a pass or in none
  Inputs<double> inputs;
  Sums<double> sums;
};

struct Kernel {
  std::size_t lanes;
  std::size_t scratch_bytes;
  // Takes from one lane up to all of them. `memory` is aligned for any vector, and has room for the scratch
  // and the tables.
  void (*run)(const Plan& plan, std::span<Lane> lanes, void* memory);

  [[nodiscard]] std::size_t table_bytes(std::size_t numbers) const {
    return numbers * lanes * sizeof(double);
  }
};

// Each is null where the build lacks it. Ask can_run() before running any but the portable one.
const Kernel* portable_kernel();
const Kernel* neon_kernel();
const Kernel* avx2_kernel();
const Kernel* avx512_kernel();

}  // namespace refait::by_value
