// A large block of words. Touching fresh memory page by page costs as much as the arithmetic done on it,
// so big blocks ask for huge pages.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>

namespace refait {

using Word = std::uint64_t;

class Arena {
 public:
  static constexpr std::size_t kHugePage = std::size_t{2} << 20;
  static constexpr std::size_t kCacheLine = 64;

  Arena() = default;
  explicit Arena(std::size_t words);

  // Uninitialised words. The first are aligned for any vector instruction.
  [[nodiscard]] Word* take(std::size_t words);

  [[nodiscard]] std::size_t used() const { return used_; }
  [[nodiscard]] std::size_t room() const { return capacity_ - used_; }
  void rewind(std::size_t used) { used_ = used; }

 private:
  struct Free {
    void operator()(Word* words) const { std::free(words); }
  };
  std::unique_ptr<Word, Free> block_;
  Word* words_ = nullptr;
  std::size_t capacity_ = 0;
  std::size_t used_ = 0;
};

}  // namespace refait
