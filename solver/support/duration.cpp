#include "solver/support/duration.hpp"

#include "state/format.hpp"

namespace refait {

std::string duration_words(double seconds) {
  constexpr double kHour = 3600;
  constexpr double kDay = 24 * kHour;
  constexpr double kYear = 365.25 * kDay;
  if (seconds < 1.5) return "1 second";
  if (seconds < 100) return fmt::format("{:.0f} seconds", seconds);
  if (seconds < 6000) return fmt::format("{:.0f} minutes", seconds / 60);
  if (seconds < 2 * kDay) return fmt::format("{:.1f} hours", seconds / kHour);
  if (seconds < kYear) return fmt::format("{:.0f} days", seconds / kDay);
  if (seconds >= 1e6 * kYear) return fmt::format("{:.0e} years", seconds / kYear);
  return fmt::format("{:.1f} years", seconds / kYear);
}

}  // namespace refait
