#include "solver/work.hpp"

#include "solver/support/duration.hpp"
#include "state/remedies.hpp"
#include "state/say.hpp"

namespace refait {

void Work::expect_seconds(double seconds) const {
  if (seconds <= max_seconds) return;
  throw LimitError(say("this would take about {}, past {} of {} s", duration_words(seconds),
                       remedy::kTimeLimit, fmt::format("{:g}", max_seconds)));
}

}  // namespace refait
