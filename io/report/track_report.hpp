// What a tracker shows after each line.
#pragma once

#include "io/notation/line_tracker.hpp"
#include "io/report/report.hpp"

namespace refait {

struct TrackState {
  const Taille& taille;
  const std::optional<Solved<Odds>>& odds;  // nothing while a missed card hides a row
  const Rules& rules;
  Language language;
};

// Text, one line of JSON, or one row of CSV, which has the header above it if it is the first.
std::string track_report(const TrackAnswer& answer, const TrackState& state, const Style& style, bool first);

}  // namespace refait
