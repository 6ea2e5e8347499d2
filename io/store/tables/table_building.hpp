// Making a lookup table, by solving it or from its parts. Stopped for any reason, either one resumes when
// called again, and a table that is already complete is left alone. They throw as TableWriter does.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/store/tables/table_writer.hpp"

namespace refait {

inline constexpr int kMaxTableThreads = 1024;
inline constexpr std::uint64_t kLeastTableMemory = std::uint64_t{32} << 20;

struct TableBuildOptions {
  TableQuestion question{};
  Shard shard{};
  Engine engine = Engine::automatic;
  int threads = 0;  // 0 for every core
  std::uint64_t max_memory = kDefaultMaxMemory;
  bool compact = false;
  double max_seconds = kDefaultMaxSeconds;  // for one shoe of a table of targets
};

// Throws InputError.
void check_may_be_compact(Family family);

TableHeader build_table(const std::string& path, const ShoeFamily& family,
                        const TableBuildOptions& build = {}, const TableWriteOptions& write = {});

// Throws InputError unless the parts are all the shards of one table, each once and each complete.
// Unless `compact` says, the result is compact if they all are.
TableHeader merge_tables(const std::string& path, const std::vector<std::string>& part_paths,
                         const TableWriteOptions& write = {}, std::optional<bool> compact = std::nullopt);

}  // namespace refait
