// A large block of limbs. Touching fresh memory page by page costs as much as the arithmetic done on it,
// so big blocks ask for huge pages.
#pragma once

#include <cstdlib>
#include <memory>

#include "solver/support/limbs.hpp"

namespace refait {

class Arena {
 public:
  static constexpr std::size_t kHugePage = std::size_t{2} << 20;
  static constexpr std::size_t kCacheLine = 64;

  explicit Arena(std::size_t limbs);

  // Uninitialised limbs. The first are aligned for any vector instruction.
  [[nodiscard]] Limb* take(std::size_t limbs);

  [[nodiscard]] std::size_t room() const { return capacity_ - used_; }
  void rewind(std::size_t used) { used_ = used; }

 private:
  struct Free {
    void operator()(Limb* limbs) const { std::free(limbs); }
  };
  std::unique_ptr<Limb, Free> block_;
  Limb* limbs_ = nullptr;
  std::size_t capacity_ = 0;
  std::size_t used_ = 0;
};

}  // namespace refait
