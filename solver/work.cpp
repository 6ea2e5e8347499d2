#include "solver/work.hpp"

#include "solver/support/duration.hpp"
#include "state/error.hpp"
#include "state/format.hpp"
#include "state/remedies.hpp"

namespace refait {

void Work::expect_seconds(double seconds) const {
  if (seconds <= max_seconds) return;
  throw LimitError(fmt::format("this would take about {}, past {} of {:g} s", duration_words(seconds),
                               remedy::kTimeLimit, max_seconds));
}

}  // namespace refait
