#include "solver/support/arena.hpp"

#include <sys/mman.h>

#include <new>
#include <stdexcept>

namespace refait {

Arena::Arena(std::size_t words) : capacity_(words) {
  const std::size_t alignment = words * sizeof(Word) >= kHugePage / 4 ? kHugePage : kCacheLine;
  const std::size_t bytes = (words * sizeof(Word) + alignment - 1) / alignment * alignment;
  // Aligned by hand: the allocator reuses a plain block for the next solve, but seldom an aligned one.
  std::size_t space = bytes + alignment;
  block_.reset(static_cast<Word*>(std::malloc(space)));
  void* start = block_.get();
  if (start == nullptr) throw std::bad_alloc();
  words_ = static_cast<Word*>(std::align(alignment, bytes, start, space));
#ifdef MADV_HUGEPAGE
  if (alignment == kHugePage) madvise(words_, bytes, MADV_HUGEPAGE);  // a hint, which may fail
#endif
}

Word* Arena::take(std::size_t words) {
  if (words > room()) throw std::logic_error("an arena was made too small");
  used_ += words;
  return words_ + used_ - words;
}

}  // namespace refait
