#include "solver/by_value/passes.hpp"

#include <algorithm>
#include <cfenv>

#include "solver/by_value/solve_memory.hpp"

namespace refait::by_value {
namespace {

const Kernel& kernel_of(VectorPath path) {
  static constexpr std::array kKernels{portable_kernel, neon_kernel, avx2_kernel, avx512_kernel};
  return *kKernels.at(static_cast<std::size_t>(path))();
}

// The bounds assume it, and a program that calls the library may have chosen another mode.
class RoundingToNearest {
 public:
  RoundingToNearest() { std::fesetround(FE_TONEAREST); }
  ~RoundingToNearest() { std::fesetround(before_); }
  RoundingToNearest(const RoundingToNearest&) = delete;
  RoundingToNearest& operator=(const RoundingToNearest&) = delete;

 private:
  int before_ = std::fegetround();
};

}  // namespace

const Kernel& kernel_for(std::size_t lanes, std::size_t numbers, const Work& work) {
  if (work.path) return kernel_of(*work.path);
  const Kernel* chosen = portable_kernel();
  for (const VectorPath path : kVectorPaths) {
    // Spare lanes cost little, so any vector path beats the portable one.
    if (!can_run(path) || (chosen != portable_kernel() && chosen->lanes >= lanes)) continue;
    if (work.memory.has_room(static_cast<double>(kernel_of(path).bytes(numbers)))) chosen = &kernel_of(path);
  }
  return *chosen;
}

void run_passes(const Problem& problem, const Shortcuts& shortcuts, std::span<Lane> lanes, Work& work) {
  SolveMemory memory(problem, work.memory);
  const Plan plan = make_plan(problem, shortcuts, memory);
  const std::size_t bytes = kernel_for(lanes.size(), plan.numbers, work).bytes(plan.numbers);
  work.memory.expect(static_cast<double>(bytes));
  void* const tables = memory.allocate(bytes);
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
