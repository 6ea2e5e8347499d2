// For x86-64 with AVX-512.
#include "solver/by_value/kernel/prelude.hpp"

#if defined(__x86_64__) && !defined(REFAIT_NO_VECTOR)

REFAIT_BEGIN_TARGET("avx512f,fma")
#include "solver/by_value/kernel/lanes.hpp"
REFAIT_END_TARGET

const refait::by_value::Kernel* refait::by_value::avx512_kernel() {
  using EightDoubles = double __attribute__((vector_size(64)));
  return &kKernelFor<Lanes<EightDoubles, 1>>;
}

#else

const refait::by_value::Kernel* refait::by_value::avx512_kernel() { return nullptr; }

#endif
