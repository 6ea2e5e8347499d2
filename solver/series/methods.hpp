// The ways to find the terms of the series, which all give the same fractions, and the choice among them.
#pragma once

#include <array>
#include <cstdint>

#include "solver/series/effort.hpp"
#include "state/urn.hpp"

namespace refait {

// The urn must not be empty, and is taken to be without replacement.
struct SeriesMethod {
  int fewest_rows;
  int most_rows;
  SeriesCost (*cost)(const Urn&, const Targets&, int order);
  std::vector<mpq_class> (*terms)(const Urn&, const Targets&, int order, StepMeter&);

  [[nodiscard]] bool takes(const Targets& targets) const {
    return fewest_rows <= std::ssize(targets) && std::ssize(targets) <= most_rows;
  }
};

extern const std::array<SeriesMethod, 3> kSeriesMethods;

struct SeriesPlan {
  const SeriesMethod* method;
  Targets targets;  // without those of 0, unless that would leave none
  SeriesCost cost;
};

// The quickest that fits in the memory. Throws LimitError.
SeriesPlan plan_series(const Urn& urn, Targets targets, int order, std::uint64_t max_memory);

}  // namespace refait
