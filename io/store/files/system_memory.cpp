#include "io/store/files/system_memory.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <string>

namespace refait {
namespace {

// Control groups write no limit as "max", or as a number past this.
constexpr std::uint64_t kNoMemoryLimit = std::uint64_t{1} << 60;

// Each line of the list is "number:controllers:path", and version 2 names no controller. Every group above
// that path limits it too, and a container may see its own only at the root.
std::uint64_t container_limit() {
  std::uint64_t least = kNoMemoryLimit;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const bool old = line.find(":memory:") != std::string::npos;
    if (!old && !line.starts_with("0::")) continue;
    std::string folder = (old ? "/sys/fs/cgroup/memory" : "/sys/fs/cgroup") +
                         line.substr(line.find(':', line.find(':') + 1) + 1);
    for (; folder.starts_with("/sys/fs/cgroup"); folder.erase(folder.rfind('/'))) {
      if (std::uint64_t limit = 0;
          std::ifstream(folder + (old ? "/memory.limit_in_bytes" : "/memory.max")) >> limit)
        least = std::min(least, limit);
    }
  }
  return least;
}

std::uint64_t process_limit(decltype(RLIMIT_AS) resource) {
  rlimit limit{};
  return getrlimit(resource, &limit) == 0 ? limit.rlim_cur : kNoMemoryLimit;
}

}  // namespace

std::uint64_t memory_allowed(std::uint64_t wanted) {
  constexpr std::uint64_t kLeast = 1 << 20;
  static const std::uint64_t of_container = container_limit();
  // In the order of the numbers in statm.
  const std::array limits{process_limit(RLIMIT_AS), of_container,   kNoMemoryLimit,
                          kNoMemoryLimit,           kNoMemoryLimit, process_limit(RLIMIT_DATA)};
  if (std::ranges::min(limits) >= kNoMemoryLimit) return wanted;
  std::ifstream taken("/proc/self/statm");
  for (const std::uint64_t limit : limits) {
    std::uint64_t pages = 0;
    taken >> pages;
    wanted = std::min(wanted, (limit - std::min(limit, pages * getpagesize())) / 4 * 3);
  }
  return std::max(wanted, kLeast);
}

}  // namespace refait
