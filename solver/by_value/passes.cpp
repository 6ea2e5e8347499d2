#include "solver/by_value/passes.hpp"

#include <algorithm>

#include "solver/by_value/bounds.hpp"
#include "solver/by_value/solve_memory.hpp"

namespace refait::by_value {
namespace {

const Kernel& kernel_of(VectorPath path) {
  static constexpr std::array kKernels{portable_kernel, neon_kernel, avx2_kernel, avx512_kernel};
  return *kKernels.at(static_cast<std::size_t>(path))();
}

}  // namespace

const Kernel& kernel_for(std::size_t lanes, std::size_t numbers, const Work& work) {
  if (work.path) return kernel_of(*work.path);
  const Kernel* chosen = portable_kernel();
  for (const VectorPath path : kVectorPaths) {
    // Spare lanes cost little, so any vector path beats the portable one.
    if (!can_run(path) || (chosen != portable_kernel() && chosen->lanes >= lanes)) continue;
    if (work.memory.has_room(static_cast<double>(kernel_of(path).table_bytes(numbers))))
      chosen = &kernel_of(path);
  }
  return *chosen;
}

void run_passes(const Problem& problem, const Shortcuts& shortcuts, std::span<Lane> lanes, Work& work) {
  SolveMemory memory(problem, work.memory);
  const Plan plan = make_plan(problem, shortcuts, memory);
  const Kernel& widest = kernel_for(lanes.size(), plan.numbers, work);
  work.memory.expect(static_cast<double>(widest.table_bytes(plan.numbers)));
  void* const tables = memory.allocate(widest.scratch_bytes + widest.table_bytes(plan.numbers));
  for (std::size_t done = 0; done < lanes.size();) {
    work.report(static_cast<double>(done) / static_cast<double>(lanes.size()));
    const Kernel& kernel = kernel_for(lanes.size() - done, plan.numbers, work);
    const std::size_t taken = std::min(kernel.lanes, lanes.size() - done);
    const RoundingToNearest rounding;
    kernel.run(plan, lanes.subspan(done, taken), tables);
    done += taken;
  }
  work.states_solved += plan.entries;
}

}  // namespace refait::by_value
