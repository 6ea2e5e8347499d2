// For the tests that set one engine or vector path against another.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/coup_odds.hpp"
#include "tests/support/paths.hpp"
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

}  // namespace refait::testing
