// The locks are those of https://sqlite.org/lockingv3.html and https://sqlite.org/walformat.html.
#include "io/store/sqlite/database_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <string_view>
#include <utility>

#include "io/store/files/paths.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

constexpr off_t kPendingByte = 0x4000'0000;
constexpr off_t kReservedByte = kPendingByte + 1;
constexpr off_t kFirstSharedByte = kPendingByte + 2;
constexpr off_t kSharedBytes = 510;
constexpr off_t kReplacementByte = kFirstSharedByte + kSharedBytes;
constexpr off_t kFirstIndexLockByte = 120;
constexpr off_t kIndexInUseByte = 128;

template <auto kMethod, class... Arguments>
int call_method(sqlite3_file* file, Arguments... arguments) {
  return (static_cast<DatabaseFile*>(file)->*kMethod)(arguments...);
}

int close_database(sqlite3_file* file) {
  std::destroy_at(static_cast<DatabaseFile*>(file));
  return SQLITE_OK;
}

constexpr sqlite3_io_methods kDatabaseMethods{
    .iVersion = 2,
    .xClose = close_database,
    .xRead = call_method<&DatabaseFile::read>,
    .xWrite = call_method<&DatabaseFile::write>,
    .xTruncate = call_method<&DatabaseFile::truncate>,
    .xSync = call_method<&DatabaseFile::sync>,
    .xFileSize = call_method<&DatabaseFile::size>,
    .xLock = call_method<&DatabaseFile::lock>,
    .xUnlock = call_method<&DatabaseFile::unlock>,
    .xCheckReservedLock = call_method<&DatabaseFile::check_reserved>,
    .xFileControl = call_method<&DatabaseFile::control>,
    .xSectorSize = [](sqlite3_file*) { return 4096; },
    .xDeviceCharacteristics = [](sqlite3_file*) { return SQLITE_IOCAP_POWERSAFE_OVERWRITE; },
    .xShmMap = call_method<&DatabaseFile::map_index>,
    .xShmLock = call_method<&DatabaseFile::lock_index>,
    .xShmBarrier = [](sqlite3_file*) { __sync_synchronize(); },
    .xShmUnmap = call_method<&DatabaseFile::unmap_index>,
    .xFetch = nullptr,
    .xUnfetch = nullptr};

int open_for_sqlite(sqlite3_vfs* /*ours*/, const char* path, sqlite3_file* place, int flags, int* granted) {
  static sqlite3_vfs* const usual = sqlite3_vfs_find("unix");
  // Journals and temporary files are never locked.
  if ((flags & SQLITE_OPEN_MAIN_DB) == 0) return usual->xOpen(usual, path, place, flags, granted);
  auto* const database = new (place) DatabaseFile(path, (flags & SQLITE_OPEN_CREATE) != 0);
  database->pMethods = &kDatabaseMethods;  // so SQLite closes it, even after a failure
  if (granted != nullptr) *granted = database->file().writable() ? flags : SQLITE_OPEN_READONLY;
  return database->file().descriptor() < 0 ? SQLITE_CANTOPEN : SQLITE_OK;
}

}  // namespace

const char* database_vfs() {
  static sqlite3_vfs vfs = *sqlite3_vfs_find("unix");
  static const char* const name = [] {
    // The library and the Python package may share one SQLite, and each needs its own.
    vfs.zName = sqlite3_mprintf("refait-%p", static_cast<void*>(&vfs));
    vfs.szOsFile = std::max<int>(vfs.szOsFile, sizeof(DatabaseFile));
    vfs.xOpen = open_for_sqlite;
    sqlite3_vfs_register(&vfs, 0);
    return vfs.zName;
  }();
  return name;
}

DatabaseFile::Stamp DatabaseFile::stamp() const {
  struct stat status{};
  fstat(file_.descriptor(), &status);
  return {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

int DatabaseFile::code_of(bool succeeded, int failure) {
  if (succeeded) return SQLITE_OK;
  last_errno_ = errno;
  return errno == ENOSPC ? SQLITE_FULL : failure;
}

int DatabaseFile::code_of_lock(bool taken) {
  if (!taken && (errno == EAGAIN || errno == EACCES || errno == EINTR)) return SQLITE_BUSY;
  return code_of(taken, SQLITE_IOERR_LOCK);
}

int DatabaseFile::read(void* bytes, int count, sqlite3_int64 offset) {
  for (std::span rest(static_cast<char*>(bytes), count); !rest.empty();) {
    const ssize_t done = TEMP_FAILURE_RETRY(pread(file_.descriptor(), rest.data(), rest.size(), offset));
    if (done < 0) return code_of(false, SQLITE_IOERR_READ);
    if (done == 0) {
      std::ranges::fill(rest, 0);
      return SQLITE_IOERR_SHORT_READ;
    }
    rest = rest.subspan(done);
    offset += done;
  }
  return SQLITE_OK;
}

int DatabaseFile::write(const void* bytes, int count, sqlite3_int64 offset) {
  const std::string_view all(static_cast<const char*>(bytes), count);
  return code_of(write_at(file_.descriptor(), offset, all), SQLITE_IOERR_WRITE);
}

int DatabaseFile::truncate(sqlite3_int64 bytes) {
  return code_of(TEMP_FAILURE_RETRY(ftruncate(file_.descriptor(), bytes)) == 0, SQLITE_IOERR_TRUNCATE);
}

int DatabaseFile::sync(int /*flags*/) {
  return code_of(fdatasync(file_.descriptor()) == 0, SQLITE_IOERR_FSYNC);
}

int DatabaseFile::size(sqlite3_int64* bytes) {
  struct stat status{};
  const bool known = fstat(file_.descriptor(), &status) == 0;
  *bytes = status.st_size;
  return code_of(known, SQLITE_IOERR_FSTAT);
}

int DatabaseFile::lock(int level) {
  if (level <= level_) return SQLITE_OK;
  bool taken = false;
  if (level == SQLITE_LOCK_RESERVED) {
    taken = file_.lock(F_WRLCK, kReservedByte, 1);
  } else if (level == SQLITE_LOCK_SHARED) {
    // A writer that waits for readers holds the pending byte, which keeps new ones out.
    if (!file_.lock(F_RDLCK, kPendingByte, 1)) return code_of_lock(false);
    taken = file_.lock(F_RDLCK, kFirstSharedByte, kSharedBytes);
    taken = file_.lock(F_UNLCK, kPendingByte, 1) && taken;
  } else if (file_.lock(F_WRLCK, kPendingByte, 1)) {
    level_ = SQLITE_LOCK_PENDING;
    taken = file_.lock(F_WRLCK, kFirstSharedByte, kSharedBytes);
  }
  if (taken) level_ = level;
  return code_of_lock(taken);
}

int DatabaseFile::unlock(int level) {
  if (level >= level_) return SQLITE_OK;
  level_ = level;
  return code_of(level == SQLITE_LOCK_SHARED ? file_.lock(F_RDLCK, kFirstSharedByte, kSharedBytes) &&
                                                   file_.lock(F_UNLCK, kPendingByte, 2)
                                             : file_.lock(F_UNLCK, kPendingByte, 2 + kSharedBytes),
                 SQLITE_IOERR_UNLOCK);
}

int DatabaseFile::lock_for_replacement() { return code_of_lock(file_.lock(F_WRLCK, kReplacementByte, 1)); }

int DatabaseFile::check_reserved(int* reserved) {
  *reserved = level_ > SQLITE_LOCK_SHARED || file_.locked_by_another(kReservedByte, 1) ? 1 : 0;
  return SQLITE_OK;
}

int DatabaseFile::control(int question, void* answer) {
  if (question != SQLITE_FCNTL_HAS_MOVED) return SQLITE_NOTFOUND;
  *static_cast<int*>(answer) = moved() ? 1 : 0;
  return SQLITE_OK;
}

int DatabaseFile::map_index(int region, int region_bytes, int extend, void volatile** start) {
  *start = nullptr;
  struct stat status{};
  if (!index_) {
    fstat(file_.descriptor(), &status);
    index_.emplace(fmt::format("{}-shm", path_).c_str(), true, status.st_mode & 0777);
    // What is in an index that nobody uses is stale.
    const bool stale = index_->lock(F_WRLCK, kIndexInUseByte, 1);
    const int code = !index_->writable() || (stale && ftruncate(index_->descriptor(), 0) != 0)
                         ? SQLITE_CANTOPEN
                         : code_of_lock(index_->lock(F_RDLCK, kIndexInUseByte, 1));
    if (code != SQLITE_OK) {
      index_.reset();
      return code;
    }
  }
  const off_t end = off_t{region + 1} * region_bytes;
  if (fstat(index_->descriptor(), &status) != 0) return code_of(false, SQLITE_IOERR_SHMSIZE);
  if (status.st_size < end) {
    if (extend == 0) return SQLITE_OK;
    errno = posix_fallocate(index_->descriptor(), status.st_size, end - status.st_size);
    if (errno != 0) return code_of(false, SQLITE_IOERR_SHMSIZE);
  }
  void* const map = mmap(nullptr, end, PROT_READ | PROT_WRITE, MAP_SHARED, index_->descriptor(), 0);
  if (map == MAP_FAILED) return code_of(false, SQLITE_IOERR_SHMMAP);
  *start = index_maps_.emplace_back(static_cast<char*>(map), end).last(region_bytes).data();
  return SQLITE_OK;
}

int DatabaseFile::lock_index(int first, int count, int flags) {
  const short type = (flags & SQLITE_SHM_UNLOCK) != 0   ? F_UNLCK
                     : (flags & SQLITE_SHM_SHARED) != 0 ? F_RDLCK
                                                        : F_WRLCK;
  return index_ ? code_of_lock(index_->lock(type, kFirstIndexLockByte + first, count)) : SQLITE_IOERR_SHMLOCK;
}

int DatabaseFile::unmap_index(int remove) {
  for (const std::span<char> map : std::exchange(index_maps_, {})) munmap(map.data(), map.size());
  if (index_ && remove != 0) unlink(fmt::format("{}-shm", path_).c_str());
  index_.reset();
  return SQLITE_OK;
}

}  // namespace refait
