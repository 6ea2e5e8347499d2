// For x86-64 with AVX2 and FMA.
#include "solver/by_value/kernel/prelude.hpp"

#if defined(__x86_64__) && !defined(REFAIT_NO_VECTOR)

REFAIT_BEGIN_TARGET("avx2,fma")
#include "solver/by_value/kernel/lanes.hpp"
REFAIT_END_TARGET

const refait::by_value::Kernel* refait::by_value::avx2_kernel() {
  using FourDoubles = double __attribute__((vector_size(32)));
  return &kKernelFor<Lanes<FourDoubles, 1>>;
}

#else

const refait::by_value::Kernel* refait::by_value::avx2_kernel() { return nullptr; }

#endif
