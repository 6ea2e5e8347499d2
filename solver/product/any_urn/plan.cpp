#include "solver/product/any_urn/plan.hpp"

#include <cmath>

#include "solver/product/kernel.hpp"

namespace refait::product {
namespace {

// Rough figures, on the scale of Effort::seconds.
constexpr double kSecondsToPlan = 5e-6;
constexpr double kSecondsPerPass = 2e-6;
constexpr double kSecondsPerPointOfTargets = 30e-9;  // in a pass
constexpr double kSecondsPerResidue = 15e-9;
constexpr double kSecondsPerResidueWord = 0.5e-9;
constexpr double kSecondsPerGcdWord = 150e-9;
constexpr double kSecondsPerGcdWordSquared = 2e-9;

// Layers that outgrow the processor's caches slow down, and the points then save much memory too.
constexpr double kNumbersInCache = 150'000;
constexpr double kMostSlowdownOutOfCache = 3;

// A job's own, the two that may wait to be added up, and the one being made.
constexpr double kCopiesOfSums = 4;

}  // namespace

Plan::Plan(const Urn& urn, const Targets& targets, Asked asked, const MemoryBudget& memory, Method method)
    : urn(urn), targets(targets), problem(urn, targets, asked) {
  const int rows = problem.row_count();
  if (rows == 1 || (rows == 2 && method != Method::at_points)) {
    effort = layers.emplace(problem).effort();
    effort.seconds *= std::clamp(std::sqrt(effort.numbers / kNumbersInCache), 1.0, kMostSlowdownOutOfCache);
  }
  if (rows < 2 || (layers && method == Method::in_layers)) return;
  const Effort at_points = points.emplace(problem).effort();
  const bool layers_serve = layers && (memory.has_room(cost().bytes) || effort.numbers < at_points.numbers);
  if (layers_serve && effort.seconds < at_points.seconds) {
    points.reset();
  } else {
    layers.reset();
    effort = at_points;
  }
}

double Plan::primes() const { return std::floor(bits / std::log2(kPrimeLimit)) + 1; }

Cost Plan::cost() const {
  const double words = bits / 64 + 1;
  const double pass = kSecondsPerPass + problem.points() * kSecondsPerPointOfTargets + effort.seconds;
  const double chance = primes() * (kSecondsPerResidue + words * kSecondsPerResidueWord) +
                        words * (kSecondsPerGcdWord + words * kSecondsPerGcdWordSquared);
  return {kSecondsToPlan + std::ceil(primes() / kLanesOfEffort) * pass + (1.0 + problem.sums) * chance,
          shared_bytes() + portable_kernel()->table_bytes(numbers_for_a_thread())};
}

double Plan::numbers() const { return effort.numbers + 1.0 * problem.sums + 3 * (problem.points() + 3); }

double Plan::numbers_for_a_thread() const { return numbers() + kCopiesOfSums * problem.sums; }

// Each chance's residues, the fraction that they make and its place, and the list of parts as it grows.
double Plan::shared_bytes() const {
  return problem.sums * (bits / 2 + 3 * sizeof(mpq_class)) + 2 * effort.parts * sizeof(ByRow);
}

}  // namespace refait::product
