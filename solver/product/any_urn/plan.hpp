// The choice between the two general methods, and what the chosen one is expected to take.
#pragma once

#include <optional>

#include "solver/product/at_points/points.hpp"
#include "solver/product/in_layers/layers.hpp"
#include "solver/work.hpp"

namespace refait::product {

// Tests ask for each. One row is always solved in layers, and three or more at points. Short layers are those
// of the shorter row.
enum class Method { cheaper, at_points, in_layers, in_short_layers };

struct Plan {
  // The urn and the targets must outlive it.
  Plan(const Urn& urn, const Targets& targets, Asked asked, const MemoryBudget& memory,
       Method method = Method::cheaper);
  Plan(const Plan&) = delete;
  Plan& operator=(const Plan&) = delete;

  // The time on one core with four lanes, and the least memory that will do.
  [[nodiscard]] Cost cost() const;

  [[nodiscard]] double primes() const;  // about

  // The lanes' memory for one thread, without and with the copies of its sums.
  [[nodiscard]] double numbers() const;
  [[nodiscard]] double numbers_for_a_thread() const;

  // What all threads share.
  [[nodiscard]] double shared_bytes() const;

  const Urn& urn;
  const Targets& targets;
  Problem problem;
  // One of these, unless no row needs a card.
  std::optional<Points> points;
  std::optional<Layers> layers;
  Effort effort;
  double bits = denominator_bits(problem);

 private:
  void take(Method method);
};

}  // namespace refait::product
