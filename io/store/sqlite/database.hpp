// The little of SQLite that the cache and the tables need. Every failure is a FileError naming the file.
#pragma once

#include <chrono>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/store/sqlite/ownership.hpp"
#include "state/error.hpp"
#include "state/say.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace refait {

class DatabaseFile;

// The file is ours and of a format that we know, but what it holds is wrong.
class DamagedFile : public FileError {
 public:
  DamagedFile(const std::string& path, const Message& fault);
};

// SQLite numbers its pages in 32 bits, and ours have 4 KiB.
inline constexpr std::uint64_t kMaxDatabasePages = 0xffff'fffe;
inline constexpr std::uint64_t kMaxDatabaseBytes = kMaxDatabasePages * 4096;

// For a wait on another program's lock, once it has lasted a second. Any thread may call these.
struct Waiting {
  Warn warn{};
  std::function<bool()> stopped{};  // if so, the wait ends in Cancelled
};

class Database {
 public:
  enum class IfMissing { fail, create };

  // Refuses, without touching it, a file that is not of this format.
  Database(std::string path, const FileFormat& format, IfMissing if_missing, Waiting waiting = {});
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  [[nodiscard]] const std::string& path() const { return path_; }

  void set_waiting(Waiting waiting) { waiting_ = std::move(waiting); }

  void execute(const char* sql);
  std::int64_t integer(const char* sql);

  // True until create_tables(): the file is new, or its maker was killed before writing anything. It must
  // come before any other query, since it throws DamagedFile for a schema that is not the format's.
  bool blank();
  void create_tables(std::uint32_t version);

  // Of the format, as blank() last found it.
  [[nodiscard]] std::uint32_t version() const { return version_; }

  // Whether another program's lock is waited for, as it is at first, or fails a statement at once.
  void wait_for_locks(bool wait) { waits_ = wait; }

  // Makes the file blank, however damaged it is.
  void wipe();

  // SQLite's own check of its pages and indexes. It does not notice a changed value.
  void check_structure();

  [[nodiscard]] std::uint64_t file_bytes() const;

  // By anyone, as far as its size and its time show.
  [[nodiscard]] bool written_since_opened() const;

  // Whether the path no longer names the file that is open.
  [[nodiscard]] bool moved() const;
  [[noreturn]] void refuse_moved() const;

  // Takes the writer's lock until the file is closed, even if it is damaged. No query may come before or
  // after. It waits without limit for another caller of this, whose work has an end.
  void keep_writers_out();

 private:
  friend class Statement;
  friend class Transaction;

  [[nodiscard]] Ownership ownership() const;
  [[nodiscard]] bool taken(int code) const;
  [[nodiscard]] Message lock_holder() const;
  void wait_for_lock(int tries, bool limited);
  void check_schema(std::uint32_t version);
  void check(int code) const;

  std::string path_;
  const FileFormat& format_;
  Waiting waiting_;
  std::chrono::steady_clock::time_point wait_began_;
  bool waits_ = true;
  bool wait_told_ = false;
  mutable std::exception_ptr wait_failure_;  // cannot be thrown through SQLite, so check() throws it
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  DatabaseFile* file_ = nullptr;  // the connection's
  std::optional<std::int64_t> checked_schema_version_;
  std::uint32_t version_ = 0;
};

class Statement {
 public:
  Statement(Database& database, const char* sql);

  // Each fills the next parameter. Bytes are not copied: they must outlive the last step.
  Statement& bind(std::int64_t number);
  Statement& bind_text(std::string_view text);
  Statement& bind_blob(std::string_view bytes);

  // Moves to the next row. After the last one, or an error, the statement is ready to be bound again.
  bool step();
  void reset();

  // They throw DamagedFile for a value of another type. Views last until the next step or reset.
  [[nodiscard]] std::int64_t integer(int column) const;
  [[nodiscard]] std::string_view text(int column) const;
  [[nodiscard]] std::string_view blob(int column) const;

 private:
  void expect_type(int column, int type) const;
  [[nodiscard]] std::string_view bytes(int column) const;

  Database& database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
  int bound_ = 0;
};

// Resets a statement that is kept, which would hold its lock if it were left on a row.
class StatementUse {
 public:
  explicit StatementUse(Statement& statement) : statement_(statement) {}
  ~StatementUse() { statement_.reset(); }
  StatementUse(const StatementUse&) = delete;
  StatementUse& operator=(const StatementUse&) = delete;

 private:
  Statement& statement_;
};

// Rolled back unless committed.
class Transaction {
 public:
  enum class Kind { read, write };

  Transaction(Database& database, Kind kind);
  ~Transaction();
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  void commit() { database_.execute("COMMIT"); }

  // For a reader that has made a query. Later queries then take no lock and trust the pages in memory, which
  // saves several system calls each. But a writer may change the file under them, so only a row that passes
  // its checksum may be believed. False, with nothing done, if the file has a write-ahead log.
  bool let_writers_in();

 private:
  Database& database_;
  bool unlocked_ = false;
};

}  // namespace refait
