// Keeps a solve within its memory limit, so that it is refused rather than killed.
#pragma once

#include <cstdint>
#include <string>

namespace refait {

// "1.5 GiB"
std::string describe_bytes(double bytes);

class MemoryBudget {
 public:
  explicit MemoryBudget(std::uint64_t limit) : limit_(static_cast<double>(limit)) {}

  [[nodiscard]] bool has_room(double bytes) const { return claimed_ + bytes <= limit_; }

  // Both throw LimitError. `expect` refuses by an estimate, before the work starts.
  void expect(double bytes) const;
  void claim(double bytes);

  void release(double bytes) { claimed_ -= bytes; }

 private:
  double limit_;
  double claimed_ = 0;
};

}  // namespace refait
