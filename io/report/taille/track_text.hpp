// What a tracker says to a person after each line.
#pragma once

#include "io/report/reports.hpp"

namespace refait {

Text track_text(const TrackAnswer& answer, const TrackState& state);

}  // namespace refait
