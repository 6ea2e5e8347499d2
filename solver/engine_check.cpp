#include "solver/engine_check.hpp"

#include <algorithm>

#include "solver/urn_odds.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait {

SolveToCheck odds_to_check(const GamePosition& position, bool joint) {
  return [position, joint](const SolveOptions& options) {
    const Solved<Odds> odds = solve_odds(position, {}, options, {.joint = joint});
    EngineAnswer answer{{}, odds.stats};
    for (const Outcome outcome : kOutcomes) {
      answer.numbers.push_back({fmt::format("outcome.{}", name(outcome)), odds.outcome[outcome]});
    }
    for (const BetKind bet : kBets)
      answer.numbers.push_back({fmt::format("bets.{}.ev", name(bet)), odds.bets[bet].ev});
    for (int noir = 0; joint && noir < kValues; ++noir) {
      for (int rouge = 0; rouge < kValues; ++rouge) {
        answer.numbers.push_back({fmt::format("joint.{}.{}", noir, rouge), odds.joint.value()[noir][rouge]});
      }
    }
    return answer;
  };
}

SolveToCheck hit_to_check(const Urn& urn, const Targets& targets) {
  return [urn, targets](const SolveOptions& options) {
    const HitChance hit = solve_hit(urn, targets, options);
    return EngineAnswer{{{"probability", hit.probability}}, hit.stats};
  };
}

std::size_t EngineCheck::differences() const {
  return numbers.size() - std::ranges::count_if(numbers, &ComparedNumber::agrees);
}

EngineCheck check_engines(const SolveToCheck& question, const SolveOptions& options) {
  const auto solve_by = [&](Engine engine, const Progress& progress) {
    return question({.engine = engine,
                     .max_memory = options.max_memory,
                     .progress = progress,
                     .threads = options.threads,
                     .max_seconds = options.max_seconds});
  };
  // An engine refuses before it reports any progress, so neither does long work for nothing.
  try {
    solve_by(Engine::recursion, [](double /*done*/) { throw Cancelled(); });
  } catch (const Cancelled&) {  // NOLINT(bugprone-empty-catch)
  }
  const EngineAnswer polynomial = solve_by(Engine::polynomial, options.progress);
  const EngineAnswer recursion = solve_by(Engine::recursion, options.progress);
  EngineCheck check{.recursion = recursion.stats, .polynomial = polynomial.stats};
  for (std::size_t i = 0; i < polynomial.numbers.size(); ++i) {
    check.numbers.push_back(
        {polynomial.numbers[i].name, recursion.numbers.at(i).value, polynomial.numbers[i].value});
  }
  return check;
}

}  // namespace refait
