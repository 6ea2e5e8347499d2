// Poisson's limits on the number of refaits in a long run (no. 12): np ± t·√(2np(1 − p)).
#pragma once

#include "solver/support/real.hpp"

namespace refait {

// t·√(2·variance), where the variance is np(1 − p).
Real poisson_half_width(const Real& t, const Real& variance);

// 1 − r, his chance of a count outside those limits: r = erf t + e^(−t²)/√(2π·variance).
Real poisson_chance_outside(const Real& t, const Real& variance);

// The least t for which that chance is at most `outside`, which must be positive.
Real poisson_t(const Real& outside, const Real& variance);

// The same for a run without end, where r = erf t.
Real long_run_t(const Real& outside);

}  // namespace refait
