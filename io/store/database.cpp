#include "io/store/database.hpp"

#include <sqlite3.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "state/format.hpp"

namespace refait {
namespace {

// The start of every SQLite file: https://sqlite.org/fileformat2.html#the_database_header
using SqliteHeader = std::array<char, 100>;
constexpr std::string_view kSqliteMagic = "SQLite format 3";
constexpr std::size_t kPageCountOffset = 28;
constexpr std::size_t kUserVersionOffset = 60;
constexpr std::size_t kApplicationIdOffset = 68;

std::uint32_t header_word(const SqliteHeader& header, std::size_t offset) {
  std::uint32_t word = 0;
  for (std::size_t i = 0; i < 4; ++i) word = word << 8 | static_cast<unsigned char>(header[offset + i]);
  return word;
}

// SQLite's own descriptor. Closing a second one would drop every lock that this process has on the file.
sqlite3_file& file_of(sqlite3* connection) {
  sqlite3_file* file = nullptr;
  sqlite3_file_control(connection, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
  return *file;
}

}  // namespace

DamagedFile::DamagedFile(const std::string& path, std::string_view fault)
    : FileError(fmt::format("'{}' is damaged: {}", path, fault)) {}

bool file_exists(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) {
    if (errno == ENOENT) return false;
    throw FileError(fmt::format("cannot open '{}': {}", path, std::generic_category().message(errno)));
  }
  if (!S_ISREG(status.st_mode)) throw FileError(fmt::format("'{}' is not a regular file", path));
  return true;
}

void Database::Close::operator()(sqlite3* connection) const { sqlite3_close_v2(connection); }

Database::Database(std::string path, const FileFormat& format, IfMissing if_missing,
                   std::chrono::milliseconds lock_timeout)
    : path_(std::move(path)), format_(format) {
  const bool create = if_missing == IfMissing::create;
  if (!file_exists(path_) && !create) throw FileError(fmt::format("cannot open '{}': no such file", path_));
  // Left bare, names such as ":memory:" and "file:x" would mean something else to SQLite.
  const std::string name = path_.starts_with('/') ? path_ : "./" + path_;
  // Readers ask to write too, so as to undo a killed writer's journal. SQLite settles for what it may do.
  const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0);
  sqlite3* connection = nullptr;
  const int code = sqlite3_open_v2(name.c_str(), &connection, flags, nullptr);
  connection_.reset(connection);
  if (code != SQLITE_OK) {
    throw FileError(
        fmt::format("cannot open '{}': check that its folder exists and that you may use it", path_));
  }
  refuse_foreign_header();
  sqlite3_busy_timeout(connection, static_cast<int>(lock_timeout.count()));
  // Tables pass from hand to hand, so a file may not bring code of its own.
  sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
  sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
  sqlite3_db_config(connection, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
  execute("PRAGMA cell_size_check = ON");
}

// Read as plain bytes: any query could replay another program's journal, and fails on a damaged file.
void Database::refuse_foreign_header() const {
  if (file_bytes() == 0) return;
  SqliteHeader header{};
  sqlite3_file& file = file_of(connection_.get());
  const int code = file.pMethods->xRead(&file, header.data(), header.size(), 0);
  if (code != SQLITE_IOERR_SHORT_READ) check(code);
  const bool is_sqlite = std::string_view(header.data(), header.size()).starts_with(kSqliteMagic);
  const std::uint32_t application_id = is_sqlite ? header_word(header, kApplicationIdOffset) : 0;
  const std::uint32_t version = header_word(header, kUserVersionOffset);
  const bool wiped =
      is_sqlite && application_id == 0 && version == 0 && header_word(header, kPageCountOffset) == 1;
  if (!wiped) refuse_other_format(application_id, version);
}

void Database::refuse_other_format(std::uint32_t application_id, std::uint32_t version) const {
  if (application_id != format_.application_id) {
    throw FileError(fmt::format("'{}' is not a refait {}, and is left as it is", path_, format_.noun));
  }
  if (version > format_.version) {
    throw FileError(fmt::format("'{}' is a {} of a later format (version {}; this refait reads up to {})",
                                path_, format_.noun, version, format_.version));
  }
}

void Database::check(int code) const {
  // SQLite's longer messages can quote damaged bytes, so they are not passed on.
  switch (code & 0xff) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
      return;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_TOOBIG:
      throw DamagedFile(path_, "it is cut short, or its pages do not fit together");
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
      throw DamagedFile(path_, fmt::format("it is not laid out as a {} is", format_.noun));
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
      throw FileError(fmt::format("'{}' is locked by another process", path_));
    case SQLITE_FULL:
      throw FileError(fmt::format("cannot write '{}': the disk is full", path_));
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
      throw FileError(
          fmt::format("cannot write '{}': it or its folder is read-only, or it was moved", path_));
    case SQLITE_IOERR:
      throw FileError(fmt::format("cannot read or write '{}': the disk failed, or a quota is full", path_));
    default:
      throw FileError(fmt::format("cannot use '{}': {}", path_, sqlite3_errstr(code)));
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
  // In this order, because another process may stamp the file between the two queries.
  const bool empty = integer("SELECT count(*) FROM sqlite_master") == 0;
  const auto application_id = static_cast<std::uint32_t>(integer("PRAGMA application_id"));
  if (empty && application_id == 0) return true;
  const auto version = static_cast<std::uint32_t>(integer("PRAGMA user_version"));
  refuse_other_format(application_id, version);
  if (version == 0) throw DamagedFile(path_, "it has no format version");
  return false;
}

void Database::stamp() {
  execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", format_.application_id,
                      format_.version)
              .c_str());
}

void Database::wipe() {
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
  sqlite3_file& file = file_of(connection_.get());
  sqlite3_int64 bytes = 0;
  check(file.pMethods->xFileSize(&file, &bytes));
  // SQLite reports a file of one byte as empty, and would overwrite it.
  struct stat status{};
  if (bytes == 0 && stat(path_.c_str(), &status) == 0) return status.st_size;
  return bytes;
}

void Statement::Finalize::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Statement::Statement(Database& database, const char* sql) : database_(database) {
  sqlite3_stmt* statement = nullptr;
  database.check(sqlite3_prepare_v2(database.connection_.get(), sql, -1, &statement, nullptr));
  statement_.reset(statement);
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
  database.execute(kind == Kind::write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  sqlite3* connection = database_.connection_.get();
  if (sqlite3_get_autocommit(connection) == 0)
    sqlite3_exec(connection, "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace refait
