#include "io/store/sqlite/database.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <thread>
#include <utility>

#include "io/store/files/paths.hpp"
#include "io/store/files/standard_streams.hpp"
#include "io/store/sqlite/database_file.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr int kMaxStatementBytes = 100'000;
constexpr std::chrono::seconds kQuietWait{1};
constexpr int kMostMillisecondsBetweenTries = 25;

// What SQLite would run on its own account. A user's plain table, index or view runs nothing, and may stay.
constexpr const char* kCountCodeInSchema =
    "SELECT count(*) FROM sqlite_master AS t WHERE t.type = 'trigger' COLLATE NOCASE OR t.type = 'table' "
    "COLLATE NOCASE AND (t.rootpage = 0 OR EXISTS (SELECT 1 FROM pragma_table_xinfo(t.name) WHERE hidden) OR "
    "EXISTS (SELECT 1 FROM pragma_index_list(t.name) AS i, pragma_index_xinfo(i.name) AS c "
    "WHERE i.partial OR c.cid = -2))";

std::string cause_of_io_error(int cause) {
  if (cause == EFBIG) return "it is full, at the largest size that the system allows a file";
  // SQLite does not keep the cause when it is the journal that failed.
  return cause != 0 ? std::strerror(cause) : "the disk failed, or a quota is full";
}

}  // namespace

DamagedFile::DamagedFile(const std::string& path, const Message& fault)
    : FileError(say("'{}' is damaged: {}", path, fault)) {}

Database::Database(std::string path, const FileFormat& format, IfMissing if_missing, Waiting waiting)
    : path_(std::move(path)),
      format_(format),
      waiting_(std::move(waiting)),
      connection_(nullptr, sqlite3_close_v2) {
  const bool create = if_missing == IfMissing::create;
  if (!file_exists(path_)) {
    if (!create) throw FileError(say("cannot open '{}': no such file", path_));
    check_ownership(path_, format_, {});  // so that a refusal leaves no empty file
  }
  // Left bare, names such as ":memory:" and "file:x" would mean something else to SQLite.
  const std::string name = path_.starts_with('/') ? path_ : "./" + path_;
  // Readers ask to write too, so as to undo a killed writer's journal. SQLite settles for what it may do.
  const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0);
  hold_standard_streams();
  sqlite3* connection = nullptr;
  const int code = sqlite3_open_v2(name.c_str(), &connection, flags, database_vfs());
  connection_.reset(connection);
  sqlite3_extended_result_codes(connection, 1);
  if (code != SQLITE_OK) {
    check_open_files(path_, sqlite3_system_errno(connection));
    throw FileError(say("cannot open '{}': check that its folder exists and that you may use it", path_));
  }
  sqlite3_file* file = nullptr;
  sqlite3_file_control(connection, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
  file_ = static_cast<DatabaseFile*>(file);
  // Opening has touched nothing. A foreign file goes no further.
  static_cast<void>(ownership());
  const auto try_again = [](void* self, int tries) {
    auto& database = *static_cast<Database*>(self);
    try {
      database.wait_for_lock(tries, true);
    } catch (...) {
      database.wait_failure_ = std::current_exception();
    }
    return database.wait_failure_ ? 0 : 1;
  };
  sqlite3_busy_handler(connection, try_again, this);
  // Tables pass from hand to hand, so a file may not bring code of its own, or ask for any amount of memory.
  sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
  sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
  sqlite3_db_config(connection, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
  sqlite3_limit(connection, SQLITE_LIMIT_LENGTH, format_.max_row_bytes);
  sqlite3_limit(connection, SQLITE_LIMIT_SQL_LENGTH, kMaxStatementBytes);
  execute("PRAGMA cell_size_check = ON; PRAGMA ignore_check_constraints = ON");
}

Ownership Database::ownership() const {
  std::string start(std::min<std::uint64_t>(file_bytes(), kSqliteHeaderBytes), '\0');
  if (!start.empty()) check(file_->read(start.data(), static_cast<int>(start.size()), 0));
  return check_ownership(path_, format_, start);
}

bool Database::taken(int code) const {
  if (code != SQLITE_BUSY) check(code);
  return code == SQLITE_OK;
}

Message Database::lock_holder() const {
  return file_->waits_for_readers() ? "a program that is reading it, as an open SQL cursor does"
                                    : "a program that is writing it, or waiting to";
}

void Database::wait_for_lock(int tries, bool limited) {
  const auto now = std::chrono::steady_clock::now();
  if (tries == 0) {
    wait_began_ = now;
    wait_told_ = false;
  }
  if (!waits_ || (limited && now - wait_began_ >= format_.lock_timeout)) check(SQLITE_BUSY);
  if (now - wait_began_ >= kQuietWait) {
    if (!std::exchange(wait_told_, true) && waiting_.warn) {
      waiting_.warn(limited ? say("waiting up to {} seconds for '{}', which is locked by {}",
                                  format_.lock_timeout.count(), path_, lock_holder())
                            : say("waiting for the build that is replacing '{}'", path_));
    }
    if (waiting_.stopped && waiting_.stopped()) throw Cancelled();
  }
  std::this_thread::sleep_for(std::chrono::milliseconds(std::min(tries + 1, kMostMillisecondsBetweenTries)));
}

void Database::keep_writers_out() {
  if (!file_->file().writable()) check(SQLITE_READONLY);
  for (int tries = 0; !taken(file_->lock_for_replacement()); ++tries) wait_for_lock(tries, false);
  for (int tries = 0; !taken(file_->lock(SQLITE_LOCK_SHARED)) || !taken(file_->lock(SQLITE_LOCK_RESERVED));
       ++tries) {
    file_->unlock(SQLITE_LOCK_NONE);  // or the other could never commit
    wait_for_lock(tries, true);
  }
}

bool Database::written_since_opened() const { return file_->written_since_opened(); }

bool Database::moved() const { return file_->moved(); }

void Database::refuse_moved() const {
  throw FileError(say(
      "'{}' was deleted, moved or replaced while it was in use; leave it in place, and start again", path_));
}

void Database::check(int code) const {
  // SQLite goes on after some waits that fail, and would wait as long again at each later row.
  if (wait_failure_) std::rethrow_exception(std::exchange(wait_failure_, nullptr));
  // SQLite's longer messages can quote damaged bytes, so they are not passed on.
  switch (code & 0xff) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
      return;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      throw DamagedFile(path_, "it is cut short, or its pages do not fit together");
    case SQLITE_TOOBIG:
      throw DamagedFile(path_, say("it holds a value too large for a {}", format_.noun));
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
      throw DamagedFile(path_, say("it is not laid out as a {} is", format_.noun));
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
      throw FileError(say(
          "'{}' is locked by {}; let that finish or close it, and ask again: the {} keeps all that it had",
          path_, lock_holder(), format_.noun));
    case SQLITE_FULL:
      throw FileError(say("cannot write '{}': the disk is full", path_));
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
      if (moved()) refuse_moved();
      if ((code & 0xff) == SQLITE_CANTOPEN) check_open_files(path_, sqlite3_system_errno(connection_.get()));
      throw FileError(say("cannot write '{}': it or its folder is read-only", path_));
    case SQLITE_IOERR:
      if (moved()) refuse_moved();
      if (code == SQLITE_IOERR_LOCK) {
        throw FileError(
            say("cannot lock '{}': its file system gives no locks ({}); keep the {} on a local disk, or "
                "mount that file system with locks",
                path_, std::strerror(file_->last_errno()), format_.noun));
      }
      throw FileError(say("cannot read or write '{}': {}", path_, cause_of_io_error(file_->last_errno())));
    default:
      throw FileError(say("cannot use '{}': {}", path_, sqlite3_errstr(code)));
  }
}

void Database::execute(const char* sql) {
  check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

std::int64_t Database::integer(const char* sql) {
  Statement query(*this, sql);
  return query.step() ? query.integer(0) : 0;
}

bool Database::blank() {
  std::optional<Transaction> reading;  // another process may create or wipe the tables between two queries
  if (sqlite3_get_autocommit(connection_.get()) != 0) reading.emplace(*this, Transaction::Kind::read);
  const bool empty = integer("SELECT count(*) FROM sqlite_master") == 0;
  const auto application_id = static_cast<std::uint32_t>(integer("PRAGMA application_id"));
  if (empty && application_id == 0) return true;
  const auto version = static_cast<std::uint32_t>(integer("PRAGMA user_version"));
  check_marks(path_, format_, application_id, version);
  if (version == 0) throw DamagedFile(path_, "it has no format version");
  check_schema(version);
  return false;
}

void Database::check_schema(std::uint32_t version) {
  const std::int64_t schema_version = integer("PRAGMA schema_version");
  if (schema_version == checked_schema_version_ && version == version_) return;
  bool sound = true;
  for (const std::string& table : format_.tables[version - 1]) {
    sound = sound && Statement(*this, "SELECT 1 FROM sqlite_master WHERE sql = ?").bind_text(table).step();
  }
  if (!sound || integer(kCountCodeInSchema) > 0) {
    throw DamagedFile(path_, say("its schema is not that of a {}", format_.noun));
  }
  // Left alone, the file would choose the size of the page cache, and SQLite might stop at 4 TiB.
  execute(fmt::format("PRAGMA cache_size = -2000; PRAGMA max_page_count = {}", kMaxDatabasePages).c_str());
  checked_schema_version_ = schema_version;
  version_ = version;
}

void Database::create_tables(std::uint32_t version) {
  execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", format_.application_id, version)
              .c_str());
  for (const std::string& table : format_.tables[version - 1]) execute(table.c_str());
}

void Database::wipe() {
  // Only what bears our mark may be destroyed, and blank() refuses whatever else holds something.
  if (ownership() == Ownership::unmarked && blank()) return;
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_RESET_DATABASE, 1, nullptr);
  const int code = sqlite3_exec(connection_.get(), "VACUUM", nullptr, nullptr, nullptr);
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_RESET_DATABASE, 0, nullptr);
  check(code);
}

void Database::check_structure() {
  Statement verdict(*this, "PRAGMA integrity_check(1)");
  if (!verdict.step() || verdict.text(0) != "ok") check(SQLITE_CORRUPT);
  // SQLite reads what is missing from a last page as zeros.
  if (file_bytes() % integer("PRAGMA page_size") != 0) check(SQLITE_CORRUPT);
}

std::uint64_t Database::file_bytes() const {
  sqlite3_int64 bytes = 0;
  check(file_->size(&bytes));
  return bytes;
}

Statement::Statement(Database& database, const char* sql)
    : database_(database), statement_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* statement = nullptr;
  const int code = sqlite3_prepare_v2(database.connection_.get(), sql, -1, &statement, nullptr);
  statement_.reset(statement);
  database.check(code);
}

Statement& Statement::bind(std::int64_t number) {
  database_.check(sqlite3_bind_int64(statement_.get(), ++bound_, number));
  return *this;
}

Statement& Statement::bind_text(std::string_view text) {
  database_.check(sqlite3_bind_text64(statement_.get(), ++bound_, text.empty() ? "" : text.data(),
                                      text.size(), SQLITE_STATIC, SQLITE_UTF8));
  return *this;
}

Statement& Statement::bind_blob(std::string_view bytes) {
  database_.check(sqlite3_bind_blob64(statement_.get(), ++bound_, bytes.empty() ? "" : bytes.data(),
                                      bytes.size(), SQLITE_STATIC));
  return *this;
}

bool Statement::step() {
  const int code = sqlite3_step(statement_.get());
  if (code == SQLITE_ROW) return true;
  reset();
  database_.check(code);
  return false;
}

void Statement::reset() {
  sqlite3_reset(statement_.get());
  sqlite3_clear_bindings(statement_.get());  // bound bytes are not copied, and may now go
  bound_ = 0;
}

void Statement::expect_type(int column, int type) const {
  if (sqlite3_column_type(statement_.get(), column) != type) {
    throw DamagedFile(database_.path(), "a value is not of its column's type");
  }
}

std::string_view Statement::bytes(int column) const {
  const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  if (data == nullptr) return {};
  return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

std::int64_t Statement::integer(int column) const {
  expect_type(column, SQLITE_INTEGER);
  return sqlite3_column_int64(statement_.get(), column);
}

std::string_view Statement::text(int column) const {
  expect_type(column, SQLITE_TEXT);
  return bytes(column);
}

std::string_view Statement::blob(int column) const {
  expect_type(column, SQLITE_BLOB);
  return bytes(column);
}

Transaction::Transaction(Database& database, Kind kind) : database_(database) {
  // The journal of a new file with this name would be replayed into the old one, and deleted.
  if (database.moved() && access(journal_paths(database.path()).front().c_str(), F_OK) == 0)
    database.refuse_moved();
  database.execute(kind == Kind::write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  sqlite3* connection = database_.connection_.get();
  if (sqlite3_get_autocommit(connection) == 0)
    sqlite3_exec(connection, "ROLLBACK", nullptr, nullptr, nullptr);
  // SQLite would not notice pages of a write that was undone.
  if (unlocked_) sqlite3_db_release_memory(connection);
}

bool Transaction::let_writers_in() {
  DatabaseFile& file = *database_.file_;
  if (file.has_log()) return false;
  unlocked_ = true;
  return file.unlock(SQLITE_LOCK_NONE) == SQLITE_OK;
}

}  // namespace refait
