#include "solver/support/vector_path.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "state/say.hpp"

namespace refait {

std::string_view name(VectorPath path) {
  static constexpr std::array kNames{"portable", "neon", "avx2", "avx512"};
  return kNames.at(static_cast<std::size_t>(path));
}

bool can_run(VectorPath path) {
#if defined(__x86_64__) && !defined(REFAIT_NO_VECTOR)
  __builtin_cpu_init();  // a library may be called before the constructor that does this has run
  if (path == VectorPath::avx2) return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
  if (path == VectorPath::avx512) return can_run(VectorPath::avx2) && __builtin_cpu_supports("avx512f");
#elif defined(__aarch64__) && !defined(REFAIT_NO_VECTOR)
  if (path == VectorPath::neon) return true;
#endif
  return path == VectorPath::portable;
}

std::optional<VectorPath> forced_path() {
  const char* const wanted = std::getenv("REFAIT_VECTOR");
  if (wanted == nullptr || *wanted == '\0') return std::nullopt;
  std::string offered;
  for (const VectorPath path : kVectorPaths) {
    if (!can_run(path)) continue;
    if (name(path) == wanted) return path;
    offered.append(offered.empty() ? "" : " or ").append(name(path));
  }
  throw InputError(
      say("REFAIT_VECTOR is \"{}\", but this processor and build can only run {}", wanted, offered));
}

VectorPath widest_path() {
  return forced_path().value_or(*std::find_if(kVectorPaths.rbegin(), kVectorPaths.rend(), can_run));
}

}  // namespace refait
