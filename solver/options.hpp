// What a solve is handed. The solver neither prints nor opens files.
#pragma once

#include <cstdint>
#include <string_view>

#include "solver/support/progress.hpp"
#include "solver/values.hpp"

namespace refait {

std::string_view name(Engine engine);
std::string_view name(Source source);

class StateStore;
class CoupTable;

inline constexpr std::uint64_t kDefaultMaxMemory = std::uint64_t{4} << 30;
inline constexpr double kDefaultMaxSeconds = 3600;
inline constexpr int kMaxUrnThreads = 1024;

struct SolveOptions {
  Engine engine = Engine::automatic;
  std::uint64_t max_memory = kDefaultMaxMemory;  // bytes
  StateStore* store = nullptr;
  CoupTable* table = nullptr;
  Progress progress{};
  // For the urn problems.
  int threads = 0;                          // at most; 0 for every core
  double max_seconds = kDefaultMaxSeconds;  // work that is expected to take longer is refused

  // For one of several solves that share the progress. These options must outlive the result.
  [[nodiscard]] SolveOptions for_part(std::int64_t part, std::int64_t parts) const {
    return {engine, max_memory, store, table, progress_of_part(progress, part, parts), threads, max_seconds};
  }
};

}  // namespace refait
