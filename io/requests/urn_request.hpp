// The chance that successive rows stop on their targets.
#pragma once

#include <variant>

#include "io/requests/game_fields.hpp"
#include "solver/urn_odds.hpp"

namespace refait::requests {

Field targets_field(Targets& targets, const char* help);

struct UrnRequest final : GameRequest {
  Targets targets, up_to;
  bool overshoot = false;
  std::optional<Urn> urn;  // instead of the position

  Fields own_fields() override;
  using Answer = std::variant<HitChance, TotalsLaw, HitGrid>;
  Answer solve(Context& context);
  Ending show(Context& context) override;

 private:
  const Urn& read(Context& context);
  [[nodiscard]] Answer solve_for(const Urn& cards, const SolveOptions& options) const;
};

}  // namespace refait::requests
