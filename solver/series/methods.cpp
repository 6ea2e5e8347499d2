#include "solver/series/methods.hpp"

#include <optional>

#include "solver/support/memory_budget.hpp"
#include "state/remedies.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

// At a high order an estimate is itself slow, so lower orders first show whether it could be under `ceiling`.
SeriesCost cost_unless_past(double ceiling, const SeriesMethod& method, const Urn& urn,
                            const Targets& targets, int order) {
  constexpr int kFirstOrderTried = 10;
  for (int tried = kFirstOrderTried; tried < order; tried *= 2) {
    if (const SeriesCost cost = method.cost(urn, targets, tried); cost.steps > ceiling) return cost;
  }
  return method.cost(urn, targets, order);
}

// Among the methods within the limit on steps: the quickest that fits in the memory, or else the smallest.
std::optional<SeriesPlan> best_series_plan(const Urn& urn, const Targets& targets, int order,
                                           const MemoryBudget& memory) {
  std::optional<SeriesPlan> best;
  double ceiling = kMaxSeriesSteps;
  for (const SeriesMethod* method : kSeriesMethods) {
    if (!method->takes(targets)) continue;
    const SeriesCost cost = cost_unless_past(ceiling, *method, urn, targets, order);
    if (cost.steps > ceiling) continue;
    const bool fits = memory.has_room(cost.bytes);
    if (fits) ceiling = cost.steps;
    if (fits || !best || cost.bytes < best->cost.bytes) best = {method, targets, cost};
  }
  return best;
}

}  // namespace

const std::array<const SeriesMethod*, 3> kSeriesMethods{&kScaledDeals, &kClusterTable, &kRowProduct};

SeriesPlan plan_series(const Urn& urn, Targets targets, int order, std::uint64_t max_memory) {
  std::erase(targets, 0);  // hit with no card at all
  if (targets.empty()) targets = {0};
  const MemoryBudget memory(max_memory);
  const auto fits = [&memory](const std::optional<SeriesPlan>& plan) {
    return plan && memory.has_room(plan->cost.bytes);
  };
  const std::optional<SeriesPlan> plan = best_series_plan(urn, targets, order, memory);
  if (fits(plan)) return *plan;

  int allowed = 0;
  for (int refused = order; refused - allowed > 1;) {
    const int middle = std::min((allowed + refused) / 2, 2 * allowed + 1);
    (fits(best_series_plan(urn, targets, middle, memory)) ? allowed : refused) = middle;
  }
  const Message cause =
      plan ? say("needs about {}, past {} of {}", describe_bytes(plan->cost.bytes), remedy::kMemoryLimit,
                 describe_bytes(static_cast<double>(addressable(max_memory))))
           : say("is past the limit of {} steps", fmt::format("{:.0e}", kMaxSeriesSteps));
  const Message advice = allowed > 0 ? say("; ask for a lower order, {} at most", allowed) : "";
  throw LimitError(about("order", say("the series to order {} {}{}", order, cause, advice)));
}

}  // namespace refait
