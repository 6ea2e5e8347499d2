// For the tests that run on each vector path.
#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

#include "solver/work.hpp"

namespace refait::testing {

// tests/e2e/test_vector_paths.py reports the others as skipped.
inline std::vector<VectorPath> paths_here() {
  std::vector<VectorPath> paths;
  std::ranges::copy_if(kVectorPaths, std::back_inserter(paths), can_run);
  return paths;
}

inline Work work_on(VectorPath path, const SolveOptions& options = {}) {
  Work work(options);
  work.path = path;
  return work;
}

}  // namespace refait::testing
