// For the tests that set one engine or vector path against another.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <vector>

#include "solver/coup_odds.hpp"
#include "solver/work.hpp"
#include "tests/support/property.hpp"

namespace refait::testing {

inline bool same_odds(const CoupOdds& left, const CoupOdds& right) {
  return left.outcomes == right.outcomes && left.joint == right.joint && left.leads == right.leads &&
         left.couleur_lead == right.couleur_lead;
}

inline Urn any_urn(int values, int cards) {
  Urn urn{std::vector<std::int64_t>(values)};
  for (int i = 0; i < cards; ++i) ++urn.counts[any_of(0, values - 1)];
  urn.burn = any_of(0, 2) == 0 ? any_of(1, 4) : 0;
  return urn;
}

// tests/e2e/test_vector_paths.py reports the others as skipped.
inline std::vector<VectorPath> paths_here() {
  std::vector<VectorPath> paths;
  std::ranges::copy_if(kVectorPaths, std::back_inserter(paths), can_run);
  return paths;
}

inline Work work_on(VectorPath path) {
  Work work;
  work.path = path;
  return work;
}

}  // namespace refait::testing
