// Lookup tables and shards of them, consulted together. Several threads may ask at once.
#pragma once

#include <unistd.h>

#include <algorithm>
#include <deque>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "io/store/tables/table_file.hpp"

namespace refait {

// Everything here throws FileError for a file that is missing, foreign or damaged.
class TableSet final : public CoupTable {
 public:
  Waiting waiting;  // to be set before any table is added

  // A table, or a folder of them. Not while a thread is asking.
  void add(const std::string& path);

  // For SolveOptions::table.
  [[nodiscard]] CoupTable* unless_empty() { return shardings_.empty() ? nullptr : this; }

  std::optional<CoupOdds> find(const Question& question) override;
  std::optional<HitChance> find_hit(const Urn& urn, const Targets& targets) override;

 private:
  struct Member {
    std::string path;
    TableIdentity identity;
  };

  // The shards of one table, so that a shoe's rank leads straight to its file.
  struct Sharding {
    TableIdentity identity;            // of any of them
    std::optional<ShoeFamily> family;  // nothing for a list
    std::multimap<std::int64_t, Member> shards;
  };

  struct OpenFile {
    const Member* member;
    std::unique_ptr<TableFile> file;
  };

  std::optional<RowOdds> find_row(const Sharding& sharding, const Urn& urn);
  std::unique_ptr<TableFile> take(const Member& member);
  void put_back(const Member& member, std::unique_ptr<TableFile> file);

  std::deque<Sharding> shardings_;
  // There may be more shards than a process may open, and it has other uses for files.
  std::size_t most_idle_ = std::min<std::size_t>(64, sysconf(_SC_OPEN_MAX) / 4);
  std::mutex mutex_;
  std::list<OpenFile> idle_;  // the latest used first
};

}  // namespace refait
