// Solves one question by both engines, and compares every number exactly.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "solver/odds.hpp"

namespace refait {

struct NamedNumber {
  std::string name;  // its path in the JSON of `odds` or `urn`
  mpq_class value;
};

struct EngineAnswer {
  std::vector<NamedNumber> numbers;
  Stats stats;
};

// Solves a question with the options given. It returns the same names whatever they are.
using SolveToCheck = std::function<EngineAnswer(const SolveOptions&)>;

// The five outcomes, the four bets, and the joint table if asked.
SolveToCheck odds_to_check(const GamePosition& position, bool joint);

SolveToCheck hit_to_check(const Urn& urn, const Targets& targets);

struct ComparedNumber {
  std::string name;
  mpq_class recursion;
  mpq_class polynomial;

  [[nodiscard]] bool agrees() const { return recursion == polynomial; }
};

struct EngineCheck {
  std::vector<ComparedNumber> numbers{};
  Stats recursion{};
  Stats polynomial{};

  [[nodiscard]] std::size_t differences() const;
};

// The options' engine, store and table are not used: no stored answer may stand in for an engine.
EngineCheck check_engines(const SolveToCheck& question, const SolveOptions& options = {});

}  // namespace refait
