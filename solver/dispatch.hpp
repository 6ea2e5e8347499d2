// Finds an answer in the store, or else has the cheaper engine solve it and stores the result.
#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "solver/stored_answers.hpp"
#include "solver/work.hpp"

namespace refait {

// `solve` and `find` leave the answer with the caller, where `keep` takes it from.
struct Task {
  const Urn& urn;
  std::size_t rows;  // still open
  std::function<Cost(Engine)> estimate;
  std::function<void(Engine, Work&)> solve;
  std::function<bool(StoredAnswers&)> find;
  std::function<void(StoredAnswers&)> keep;
  double least_recursion_seconds = 0;  // a quick lower bound, which often saves making its full estimate
};

// If an engine is asked for by name, no answer of the other engine is used, even a stored one.
Stats dispatch(const Task& task, const SolveOptions& options);

// The same, but nothing unless the answer is stored or the engine that is named could solve it within these
// seconds and the memory limit.
std::optional<Stats> dispatch_within(double seconds, const Task& task, const SolveOptions& options);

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
