#include "io/store/cache/cache_file.hpp"

#include <xxhash.h>

#include <cstdlib>

#include "io/store/files/paths.hpp"
#include "io/store/sqlite/packed_integer.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

// Evicting a small share at a time keeps each writer's lock short.
constexpr std::int64_t kEvictedShare = 64;

// The row's and the index's own bytes, and the slack in their pages.
constexpr std::int64_t kStateOverheadBytes = 64;

std::int64_t state_checksum(std::string_view key, std::string_view value) {
  return static_cast<std::int64_t>(
      XXH3_64bits_withSeed(value.data(), value.size(), XXH3_64bits(key.data(), key.size())));
}

// The row's first two columns are the value and its checksum.
std::optional<std::vector<mpq_class>> checked_state(std::string_view key, const Statement& row) {
  const std::string_view value = row.blob(0);
  if (row.integer(1) != state_checksum(key, value)) return std::nullopt;
  return unpack_fractions(value);
}

template <class Inspection>
CacheInfo inspect_cache(const std::string& path, Inspection inspect) {
  if (!file_exists(path)) return {};
  Database database(path, cache_format(), Database::IfMissing::fail);
  const Transaction reading(database, Transaction::Kind::read);
  const std::int64_t states = database.blank() ? 0 : inspect(database);
  return {states, database.file_bytes()};
}

}  // namespace

const FileFormat& cache_format() {
  static const FileFormat format{
      .noun = "cache",
      .application_id = 0x52667443,  // "RftC"
      .tables =
          {{"CREATE TABLE states (id INTEGER PRIMARY KEY, key BLOB NOT NULL UNIQUE, value BLOB NOT NULL, "
            "checksum INTEGER NOT NULL)"}},
      .max_row_bytes = 16 << 20,  // twice the largest state that is kept
      .lock_timeout = std::chrono::seconds(3)};
  return format;
}

std::string pack_fractions(const std::vector<mpq_class>& fractions) {
  std::string bytes;
  for (const mpq_class& fraction : fractions) {
    pack_integer(bytes, fraction.get_num());
    pack_integer(bytes, fraction.get_den());
  }
  return bytes;
}

std::optional<std::vector<mpq_class>> unpack_fractions(std::string_view bytes) {
  std::vector<mpq_class> fractions;
  while (!bytes.empty()) {
    mpq_class& fraction = fractions.emplace_back();
    if (!unpack_integer(bytes, fraction.get_num()) || !unpack_integer(bytes, fraction.get_den()) ||
        fraction.get_den() <= 0) {
      return std::nullopt;
    }
  }
  return fractions;
}

CacheFile::CacheFile(const std::string& path, Database::IfMissing if_missing)
    : database_(path, cache_format(), if_missing) {}

std::optional<std::vector<mpq_class>> CacheFile::find(const std::string& key) {
  if (!select_) {
    if (database_.blank()) return std::nullopt;
    select_.emplace(database_, "SELECT value, checksum FROM states WHERE key = ?");
  }
  const StatementUse use(*select_);
  if (!select_->bind_blob(key).step()) return std::nullopt;
  auto fractions = checked_state(key, *select_);
  if (!fractions) throw DamagedFile(database_.path(), "a state fails its checksum");
  return fractions;
}

void CacheFile::write(const PackedStates& states, std::uint64_t max_bytes) {
  if (database_.blank()) {
    // Committed alone and synced, so that even after a power cut the file says what it is.
    database_.execute("PRAGMA synchronous = NORMAL");
    Transaction creating(database_, Transaction::Kind::write);
    if (database_.blank()) database_.create_tables(cache_format().latest_version());
    creating.commit();
  }
  // A killed process loses nothing without fsync, and what a power cut spoils fails a checksum or SQLite's
  // checks.
  database_.execute("PRAGMA synchronous = OFF; PRAGMA cache_size = -8192");
  std::int64_t incoming = 0;
  for (const auto& [key, value] : states) incoming += 2 * (key.size() + value.size()) + kStateOverheadBytes;

  Transaction writing(database_, Transaction::Kind::write);
  evict_down_to(static_cast<std::int64_t>(max_bytes) - incoming);
  Statement insert(database_, "INSERT OR REPLACE INTO states (key, value, checksum) VALUES (?, ?, ?)");
  for (const auto& [key, value] : states) {
    if (value.empty()) {
      Statement(database_, "DELETE FROM states WHERE key = ?").bind_blob(key).step();
      continue;
    }
    insert.bind_blob(key).bind_blob(value).bind(state_checksum(key, value)).step();
  }
  writing.commit();
}

void CacheFile::evict_down_to(std::int64_t bytes) {
  const std::int64_t page_bytes = database_.integer("PRAGMA page_size");
  while ((database_.integer("PRAGMA page_count") - database_.integer("PRAGMA freelist_count")) * page_bytes >
         bytes) {
    const std::int64_t states = database_.integer("SELECT count(*) FROM states");
    Statement(database_, "DELETE FROM states WHERE id IN (SELECT id FROM states ORDER BY id LIMIT ?)")
        .bind(states / kEvictedShare + 1)
        .step();
    if (database_.integer("SELECT changes()") == 0) return;
  }
}

CacheInfo count_cache(const std::string& path) {
  return inspect_cache(path,
                       [](Database& database) { return database.integer("SELECT count(*) FROM states"); });
}

CacheInfo verify_cache(const std::string& path) {
  return inspect_cache(path, [&path](Database& database) {
    std::int64_t states = 0;
    std::int64_t damaged = 0;
    for (Statement row(database, "SELECT value, checksum, key FROM states"); row.step(); ++states) {
      if (!checked_state(row.blob(2), row)) ++damaged;
    }
    if (damaged > 0) {
      throw DamagedFile(path, say("the checksum fails for {} of its {} states", damaged, states));
    }
    database.check_structure();
    return states;
  });
}

CacheInfo clear_cache(const std::string& path) {
  if (!file_exists(path)) return {};
  {
    CacheFile file(path, Database::IfMissing::fail);
    file.database().wipe();
    file.write({}, kCacheMaxBytes);
  }
  return count_cache(path);
}

std::optional<std::string> default_cache_path() {
  // The XDG specification has a relative path ignored.
  const char* caches = std::getenv("XDG_CACHE_HOME");
  if (caches != nullptr && *caches == '/') return fmt::format("{}/refait/states.sqlite", caches);
  const char* home = std::getenv("HOME");
  if (home != nullptr && *home != '\0') return fmt::format("{}/.cache/refait/states.sqlite", home);
  return std::nullopt;
}

}  // namespace refait
