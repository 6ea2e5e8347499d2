#include "solver/product/kernel.hpp"

namespace refait::product {
namespace {

const Kernel& kernel_of(VectorPath path) {
  static constexpr std::array kKernels{portable_kernel, neon_kernel, avx2_kernel, avx512_kernel};
  return *kKernels.at(static_cast<std::size_t>(path))();
}

}  // namespace

const Kernel& kernel_for(std::size_t lanes, double numbers, const Work& work) {
  if (work.path) return kernel_of(*work.path);
  const Kernel* chosen = portable_kernel();
  for (const VectorPath path : kVectorPaths) {
    // Spare lanes cost little, so any vector path beats the portable one.
    if (!can_run(path) || (chosen != portable_kernel() && chosen->lanes >= lanes)) continue;
    if (work.memory.has_room(kernel_of(path).table_bytes(numbers))) chosen = &kernel_of(path);
  }
  return *chosen;
}

}  // namespace refait::product
