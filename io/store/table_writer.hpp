// Fills a table's file row by row. Each commit leaves a sound table that a later writer can finish.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/store/table_file.hpp"

namespace refait {

// Rows are committed when they hold this much memory, and at least twice a second.
inline constexpr std::uint64_t kTableBatchBytes = std::uint64_t{4} << 20;

class TableWriter {
 public:
  // Only looks. Another table is an InputError and a damaged one a FileError, unless `force` allows
  // begin() to replace them. A file that is not a table of a known format is never replaced.
  TableWriter(std::string path, const TableIdentity& identity, bool force, const Progress& checking);

  // The rows that the file has, or has been given.
  [[nodiscard]] std::int64_t rows() const { return committed_ + std::ssize(batch_); }
  [[nodiscard]] bool found_complete() const { return found_complete_; }

  // Throws LimitError, with nothing changed, if the disk lacks room for this many more bytes.
  void check_room(double bytes) const;

  void begin();
  void add(StoredRow row);
  void commit();

  [[nodiscard]] TableHeader info() { return file_->info(); }

 private:
  void look(bool force, const Progress& checking);

  std::string path_;
  TableIdentity identity_;
  std::optional<TableFile> file_;
  bool replace_ = false;
  bool found_complete_ = false;
  std::int64_t committed_ = 0;
  std::vector<StoredRow> batch_;
  std::uint64_t batch_bytes_ = 0;
  std::chrono::steady_clock::time_point commit_by_;
};

}  // namespace refait
