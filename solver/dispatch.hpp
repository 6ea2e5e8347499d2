// The way of every question: to the store, or else to the cheaper engine and then into the store.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "solver/work.hpp"
#include "state/state_key.hpp"

namespace refait {

using Fractions = std::vector<mpq_class>;

struct Task {
  StateKind kind;
  const Urn& urn;
  const Targets& targets;  // as they stand in the key
  std::string key_suffix;
  std::size_t rows;       // still open
  std::size_t fractions;  // in the answer
  std::function<Cost(Engine)> estimate;
  std::function<Fractions(Engine, Work&)> solve;
  double least_recursion_seconds = 0;  // which spares its estimate when the other engine is quicker still
};

struct Answer {
  Fractions fractions;
  Stats stats;
};

// An engine that was asked for by name is never answered for by the other, even from the store.
Answer dispatch(const Task& task, const SolveOptions& options);

class Stopwatch {
 public:
  Stopwatch();
  [[nodiscard]] double seconds() const;

 private:
  double start_;
};

}  // namespace refait
