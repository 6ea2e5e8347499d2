// The cache's file: checksummed states under their keys, oldest first. docs/formats.md gives the format.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/store/sqlite/database.hpp"
#include "io/values.hpp"

namespace refait {

const FileFormat& cache_format();
inline constexpr std::uint64_t kCacheMaxBytes = std::uint64_t{256} << 20;

std::string pack_fractions(const std::vector<mpq_class>& fractions);
std::optional<std::vector<mpq_class>> unpack_fractions(std::string_view bytes);

// Packed fractions by key. Sorted keys are written several times faster.
using PackedStates = std::map<std::string, std::string>;

// Everything here throws FileError.
class CacheFile {
 public:
  CacheFile(const std::string& path, Database::IfMissing if_missing);

  [[nodiscard]] Database& database() { return database_; }

  std::optional<std::vector<mpq_class>> find(const std::string& key);

  // In one transaction, which first evicts the oldest states to stay within `max_bytes`. A state with no
  // fractions is removed.
  void write(const PackedStates& states, std::uint64_t max_bytes);

 private:
  void evict_down_to(std::int64_t bytes);

  Database database_;
  std::optional<Statement> select_;
};

// A file that does not exist is an empty cache, and none of these creates it.
CacheInfo count_cache(const std::string& path);
CacheInfo verify_cache(const std::string& path);
CacheInfo clear_cache(const std::string& path);

// In $XDG_CACHE_HOME, or else in ~/.cache. Nothing if the environment names neither.
std::optional<std::string> default_cache_path();

}  // namespace refait
