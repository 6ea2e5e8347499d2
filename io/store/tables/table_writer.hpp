// Fills a table's file row by row. Each commit leaves a sound table that a later writer can finish.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "io/store/files/file_uses.hpp"
#include "io/store/tables/table_replacement.hpp"

namespace refait {

// Rows are committed when they hold this much memory, and at least twice a second.
inline constexpr std::uint64_t kTableBatchBytes = std::uint64_t{4} << 20;

// Half of what SQLite can hold, since a table's size is only estimated.
inline constexpr std::uint64_t kMaxTableBytes = kMaxDatabaseBytes / 2;

struct TablePlan {
  std::int64_t rows = 0;
  std::int64_t rows_found = 0;  // already in the file
  double expected_bytes = 0;
  std::string draft_path{};  // where the rows go until they replace another table; otherwise empty
};

// The progress callbacks may be called from any thread, one at a time, and may throw Cancelled.
struct TableWriteOptions {
  bool force = false;                                // replace another table, or a damaged one, at the end
  std::function<void(const TablePlan&)> announce{};  // before anything is written
  Warn warn{};
  Progress preparing{};
  Progress writing{};
  // A draft is an output whose name is known only once its table is. This throws if it is another of the
  // caller's files.
  std::function<void(const FileUse&)> check_draft{};
  Waiting waiting{};
};

class TableWriter {
 public:
  // Only looks. Another table is an InputError and a damaged one a FileError, unless `force` allows
  // finish() to replace them. A file that is not a table of a known format is never replaced.
  // The draft of a table that has since been deleted is resumed, and an empty file holds the table's place.
  TableWriter(std::string path, const TableIdentity& identity, TableWriteOptions options = {});
  ~TableWriter();
  TableWriter(const TableWriter&) = delete;
  TableWriter& operator=(const TableWriter&) = delete;

  // The rows that the file has, or has been given.
  [[nodiscard]] std::int64_t rows() const { return committed_ + std::ssize(batch_); }
  [[nodiscard]] bool found_complete() const { return found_complete_; }

  // Throws LimitError, with nothing changed, unless the file and its disk can take a table of this size.
  void check_room(double table_bytes, double more_bytes) const;

  void begin(double table_bytes = 0);  // announces the plan, with this size
  void add(StoredRow row);
  void commit();

  [[nodiscard]] TableHeader info() { return file_->info(); }

  // Once the table is complete. Until then, a table that is to be replaced is as it was.
  TableHeader finish();

 private:
  // False if the file holds what only `force` may replace.
  bool can_continue_file();
  bool can_continue_rows();

  [[nodiscard]] bool file_is_empty() { return !file_ || file_->database().file_bytes() == 0; }
  // Nothing unless the draft can be read and is of this table.
  [[nodiscard]] std::optional<std::int64_t> rows_in_draft() const;
  [[nodiscard]] Message mention_of_draft() const;

  std::string path_;
  TableIdentity identity_;
  std::string draft_path_;
  TableWriteOptions options_;
  std::optional<TableReplacement> replacement_;
  std::optional<TableFile> file_;
  bool wipe_draft_ = false;
  bool draft_is_empty_ = false;
  bool found_complete_ = false;
  std::int64_t committed_ = 0;
  std::vector<StoredRow> batch_;
  std::uint64_t batch_bytes_ = 0;
  std::chrono::steady_clock::time_point commit_by_;
};

}  // namespace refait
