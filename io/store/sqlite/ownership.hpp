// Decides from plain bytes whether a database is ours. SQLite must not be asked: its first query replays or
// deletes whatever has the name of the database's journal.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "state/error.hpp"

namespace refait {

struct FileFormat {
  const char* noun;
  std::uint32_t application_id;  // this and a version mark a file as ours
  // For each version from 1, the statements that create its tables, which a file must hold word for word.
  std::vector<std::vector<std::string>> tables;
  int max_row_bytes;
  std::chrono::seconds lock_timeout;

  [[nodiscard]] std::size_t latest_version() const { return tables.size(); }
};

class ForeignFile : public FileError {
 public:
  using FileError::FileError;
};

inline constexpr std::size_t kSqliteHeaderBytes = 100;

enum class Ownership { unmarked, ours };  // an unmarked file holds nothing, and may become ours

// Throws FileError, with the remedy, if this errno says that no more files can be opened.
void check_open_files(const std::string& path, int cause);

// `start` is the file's first kSqliteHeaderBytes, or as many as it has. Throws FileError if the file is
// another's or of a later format, or if SQLite would destroy a file beside it that is not its journal.
Ownership check_ownership(const std::string& path, const FileFormat& format, std::string_view start);

// The same refusals, for marks that are already read.
void check_marks(const std::string& path, const FileFormat& format, std::uint32_t application_id,
                 std::uint32_t version);

}  // namespace refait
