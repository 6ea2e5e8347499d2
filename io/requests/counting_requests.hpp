// What counting cards is worth: the effects of removal, and simulated tailles.
#pragma once

#include "io/requests/odds_requests.hpp"
#include "solver/counting/simulation.hpp"

namespace refait::requests {

struct RemovalRequest final : GameRequest {
  Fields own_fields() override;
  AnswerAt<Removal> solve(Context& context);
  Ending show(Context& context) override;
};

struct SimulateRequest final : GameRequest {
  struct CountTags {
    std::optional<Tags> tags;  // nothing to derive them
  };

  SimulationPlan plan;  // but for what the house and the next members give
  std::optional<CountTags> counted;
  PointCount count;
  bool no_solve = false;
  std::string records;

  void take(const SimulationPlan& whole);

  Fields own_fields() override;
  Simulation solve(Context& context);
  Ending show(Context& context) override;

 private:
  void complete_plan(Context& context);
};

}  // namespace refait::requests
