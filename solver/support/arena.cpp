#include "solver/support/arena.hpp"

#include <sys/mman.h>

#include <new>
#include <stdexcept>

namespace refait {

Arena::Arena(std::size_t limbs) : capacity_(limbs) {
  const std::size_t alignment = limbs * sizeof(Limb) >= kHugePage / 4 ? kHugePage : kCacheLine;
  const std::size_t bytes = (limbs * sizeof(Limb) + alignment - 1) / alignment * alignment;
  // Aligned by hand: the allocator reuses a plain block for the next solve, but seldom an aligned one.
  std::size_t space = bytes + alignment;
  block_.reset(static_cast<Limb*>(std::malloc(space)));
  void* start = block_.get();
  if (start == nullptr) throw std::bad_alloc();
  limbs_ = static_cast<Limb*>(std::align(alignment, bytes, start, space));
#ifdef __linux__
  if (alignment == kHugePage) madvise(limbs_, bytes, MADV_HUGEPAGE);  // a hint, which may fail
#endif
}

Limb* Arena::take(std::size_t limbs) {
  if (limbs > room()) throw std::logic_error("an arena was made too small");
  used_ += limbs;
  return limbs_ + used_ - limbs;
}

}  // namespace refait
