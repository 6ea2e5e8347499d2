// The files of some tables and shards, kept open for look-ups. Several threads may ask at once, and no lock
// is held between two look-ups.
#pragma once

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
class TablePool {
 public:
  // The shards of one table, so that a shoe's rank leads straight to its file.
  struct Sharding {
    TableIdentity identity;            // of any of them
    std::optional<ShoeFamily> family;  // nothing for a list
    std::multimap<std::int64_t, TablePart> shards;
  };

  struct Found {
    std::optional<RowOdds> row{};
    const TablePart* lost = nullptr;  // a file that may have held the row, and has been deleted or replaced
  };

  // There may be more shards than a process may open, and it has other uses for files.
  static std::size_t most_idle_files();

  // A table, or a folder of them. Not while a thread is asking.
  void add(const std::string& path, const Waiting& waiting);

  [[nodiscard]] const std::deque<Sharding>& shardings() const { return shardings_; }
  [[nodiscard]] std::vector<std::string> paths() const;

  Found find(const Sharding& sharding, const Counts& shoe, RowParts parts, const Waiting& waiting);

  // Anew, for a use of its own. Null if the file has since been deleted or replaced.
  static std::unique_ptr<TableFile> reopen(const TablePart& member, const Waiting& waiting);

 private:
  struct OpenFile {
    const TablePart* member;
    std::unique_ptr<TableFile> file;
  };

  Found find_in(const TablePart& member, const Counts& shoe, std::int64_t rank, RowParts parts,
                const Waiting& waiting);
  void put_back(std::list<OpenFile>& taken);

  std::deque<Sharding> shardings_;
  std::size_t most_idle_ = most_idle_files();
  std::mutex mutex_;
  std::list<OpenFile> idle_;  // the latest used first
};

}  // namespace refait
