#include "solver/by_value/solve_memory.hpp"

#include <algorithm>

namespace refait::by_value {

// One row touches too little memory to be worth clearing a huge page, and a tight budget cannot spare one.
SolveMemory::SolveMemory(const Problem& problem, const MemoryBudget& budget)
    : block_bytes_(problem.one_row() || !budget.has_room(16 * Arena::kHugePage) ? Arena::kHugePage / 32
                                                                                : Arena::kHugePage) {}

// Whole cache lines keep every block aligned for any vector.
void* SolveMemory::do_allocate(std::size_t bytes, std::size_t /*alignment*/) {
  const std::size_t words =
      (bytes + Arena::kCacheLine - 1) / Arena::kCacheLine * Arena::kCacheLine / sizeof(Word);
  if (arenas_.empty() || arenas_.back().room() < words)
    arenas_.emplace_back(std::max(words, block_bytes_ / sizeof(Word)));
  return arenas_.back().take(words);
}

}  // namespace refait::by_value
