// The ways to find the terms of the series, which all give the same fractions, and the choice among them.
#pragma once

#include <array>
#include <cstdint>

#include "solver/series/effort.hpp"

namespace refait {

extern const std::array<const SeriesMethod*, 3> kSeriesMethods;

struct SeriesPlan {
  const SeriesMethod* method;
  Targets targets;  // without those of 0, unless that would leave none
  SeriesCost cost;
};

// The quickest that fits in the memory. Throws LimitError.
SeriesPlan plan_series(const Urn& urn, Targets targets, int order, std::uint64_t max_memory);

}  // namespace refait
