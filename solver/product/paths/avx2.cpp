// For x86-64 with AVX2 and FMA.
#include "solver/product/paths/prelude.hpp"

#if defined(__x86_64__) && !defined(REFAIT_NO_VECTOR)

REFAIT_BEGIN_TARGET("avx2,fma")
#include "solver/product/paths/loops.hpp"
using FourDoubles = double __attribute__((vector_size(32)));
REFAIT_LAY_OUT(FourDoubles);
REFAIT_END_TARGET

const refait::product::Kernel* refait::product::avx2_kernel() { return &kKernelFor<Lanes<FourDoubles, 1>>; }

#else

const refait::product::Kernel* refait::product::avx2_kernel() { return nullptr; }

#endif
