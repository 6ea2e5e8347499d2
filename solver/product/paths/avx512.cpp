// For x86-64 with AVX-512.
#include "solver/product/paths/prelude.hpp"

#if defined(__x86_64__) && !defined(REFAIT_NO_VECTOR)

REFAIT_BEGIN_TARGET("avx512f,fma")
#include "solver/product/paths/loops.hpp"
using EightDoubles = double __attribute__((vector_size(64)));
REFAIT_LAY_OUT(EightDoubles);
REFAIT_END_TARGET

const refait::product::Kernel* refait::product::avx512_kernel() {
  return &kKernelFor<Lanes<EightDoubles, 1>>;
}

#else

const refait::product::Kernel* refait::product::avx512_kernel() { return nullptr; }

#endif
