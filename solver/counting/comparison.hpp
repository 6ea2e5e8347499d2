// The same cards under several houses' rules.
#pragma once

#include <string>
#include <vector>

#include "solver/odds.hpp"
#include "solver/prison/advice.hpp"

namespace refait {

struct ComparedHouse {
  std::string name;
  GamePosition position;
  Rules rules;
  Solved<Odds> odds{};
  std::optional<PrisonAdvice> prison{};  // nothing once a coup has begun
};

// Fills in the answers. Throws as solve_odds does.
inline std::vector<ComparedHouse> compare_houses(std::vector<ComparedHouse> houses,
                                                 const SolveOptions& options) {
  for (std::int64_t part = 0; ComparedHouse & house : houses) {
    const SolveOptions each = options.for_part(part++, std::ssize(houses));
    house.odds = solve_odds(house.position, house.rules, each);
    if (!house.position.coup.started())
      house.prison = advise_on_prison(house.position, house.rules, each, kQuickPrisonSeconds);
  }
  return houses;
}

}  // namespace refait
