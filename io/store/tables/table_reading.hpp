// Reading a whole lookup table. Everything here throws FileError for a file that is missing, foreign or
// damaged.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "io/store/tables/table_file.hpp"

namespace refait {

// From the header alone.
TableHeader read_table_header(const std::string& path, const Waiting& waiting = {});

// In order, in memory that does not grow with the table. `use` may take its time, even during a build.
TableHeader for_each_table_row(const std::string& path, const std::function<void(const LoadedRow&)>& use);

inline constexpr std::int64_t kMaxSample = 1'000'000;

struct TableCheckOptions {
  // Rows to solve afresh in full. By default up to 20; but a large shoe takes the recursion so long that
  // fewer are taken, and only their refait is solved.
  std::optional<std::int64_t> sample{};
  std::uint64_t max_memory = kDefaultMaxMemory;
  Progress reading{};
  Progress solving{};
  Waiting waiting{};
};

struct TableCheck {
  TableHeader info;
  std::int64_t sampled = 0;
  std::int64_t sampled_in_full = 0;
  bool by_other_engine = true;  // unless some targets were past its limits
};

// Checks every row, and solves a sample by the engine that did not build it. It may throw LimitError.
TableCheck verify_table(const std::string& path, const TableCheckOptions& options = {});

}  // namespace refait
