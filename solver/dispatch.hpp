// Finds an answer in the store, or else has the cheaper engine solve it and stores the result.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "solver/recursion/state_store.hpp"
#include "solver/work.hpp"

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
  double least_recursion_seconds = 0;  // a quick lower bound, which often saves making its full estimate
};

struct Answer {
  Fractions fractions;
  Stats stats;
};

// If an engine is asked for by name, no answer of the other engine is used, even a stored one.
Answer dispatch(const Task& task, const SolveOptions& options);

// The same, but nothing unless the answer is stored or the engine that is named could solve it within these
// seconds and the memory limit.
std::optional<Answer> dispatch_within(double seconds, const Task& task, const SolveOptions& options);

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(Clock::now() - start_).count();
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

}  // namespace refait
