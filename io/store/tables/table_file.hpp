// A lookup table's file: a checksummed header, and checksummed rows in the order of their family.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/store/tables/row_layout.hpp"
#include "solver/options.hpp"

namespace refait {

// Room for the longest line of a list in any encoding, within the format's limit on a row.
inline constexpr std::size_t kMaxLabelBytes = std::size_t{60} << 20;

struct TableHeader {
  TableIdentity identity{};
  std::int64_t rows = 0;  // always the first rows of the identity's, with no gap
  Digest digest = 0;
  std::uint64_t bytes = 0;
  std::uint32_t version = identity.version();  // a file keeps the format in which it was begun

  [[nodiscard]] bool complete() const { return rows == identity.rows(); }
};

// A file, with the header that it had when it was read.
struct TablePart {
  std::string path;
  TableHeader info;

  [[nodiscard]] const Shard& shard() const { return info.identity.shard; }
};

// Everything here throws FileError, and checks whatever it reads.
class TableFile {
 public:
  TableFile(const std::string& path, const Waiting& waiting,
            Database::IfMissing if_missing = Database::IfMissing::fail);

  [[nodiscard]] Database& database() { return database_; }

  TableHeader info();

  // Gives a blank file the header of an empty table. Any other file is left as it is.
  void create(const TableIdentity& identity);

  // Commits the rows that start at row `first`, but for those that another process has committed.
  void append(const TableIdentity& identity, std::int64_t first, const std::vector<StoredRow>& rows);

  // The rows that it has at the start, in order and a batch at a time. No lock is held during a callback, so
  // a build may go on. It throws at a damaged or missing row, and at the end if the digest is wrong.
  using UseRows = std::function<void(std::span<const StoredRow>)>;
  TableHeader scan(const UseRows& use = {}, const Progress& progress = {});

  // SQLite's check of the pages. It would lock a build out, so it is skipped if rows came since that scan.
  void check_structure(const TableHeader& scanned);

  // The shard's rows from `first` up to `end`, all of which must be there; or as many as make a batch.
  std::vector<StoredRow> read(const TableIdentity& identity, std::int64_t first, std::int64_t end);

  // `rank` is the shoe's in the family; a list is searched without it. Only find() may follow this.
  std::optional<RowOdds> find(const TableIdentity& identity, const Counts& shoe, std::int64_t rank,
                              RowParts parts, const Waiting& waiting);

 private:
  void write_header(const TableHeader& info);
  TableHeader info_since(const TableHeader& earlier);
  RowLayout& layout(const TableIdentity& identity);

  Database database_;
  TableIdentity laid_out_;
  std::unique_ptr<RowLayout> layout_;
  std::unique_ptr<Transaction> unlocked_;  // left by the latest look-up that took a lock
};

}  // namespace refait
