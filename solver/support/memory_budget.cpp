#include "solver/support/memory_budget.hpp"

#include <array>

#include "state/remedies.hpp"
#include "state/say.hpp"

namespace refait {

std::string describe_bytes(double bytes) {
  static constexpr std::array kUnits{"bytes", "KiB", "MiB", "GiB", "TiB", "PiB"};
  std::size_t unit = 0;
  for (; bytes >= 1024 && unit + 1 < kUnits.size(); ++unit) bytes /= 1024;
  if (bytes >= 1e6) return fmt::format("{:.1e} {}", bytes, kUnits.at(unit));
  return fmt::format("{:.{}f} {}", bytes, unit == 0 ? 0 : 1, kUnits.at(unit));
}

void MemoryBudget::expect(double bytes) const {
  if (has_room(bytes)) return;
  throw LimitError(say("this needs about {}, past {} of {}", describe_bytes(claimed_ + bytes),
                       remedy::kMemoryLimit, describe_bytes(limit_)));
}

void MemoryBudget::claim(double bytes) {
  if (!has_room(bytes)) {
    throw LimitError(say("this needs more than {} of {}", remedy::kMemoryLimit, describe_bytes(limit_)));
  }
  claimed_ += bytes;
}

}  // namespace refait
