// For 64-bit ARM, which always has NEON. Its 32 registers leave room for two to a number.
#include "solver/product/paths/loops.hpp"

const refait::product::Kernel* refait::product::neon_kernel() {
#if defined(__aarch64__) && !defined(REFAIT_NO_VECTOR)
  using TwoDoubles = double __attribute__((vector_size(16)));
  return &kKernelFor<Lanes<TwoDoubles, 2>>;
#else
  return nullptr;
#endif
}
