// A taille as the page shows it: the protocol's `Taille`, apart from its log.
#pragma once

#include "io/notation/line_tracker.hpp"
#include "io/report/value.hpp"

namespace refait::web {

Value taille_data(const LineTracker& tracker, const TrackAnswer& answer, const LogStart& start,
                  const std::vector<Setting>& rules);

}  // namespace refait::web
