#include "io/store/sqlite/lockable_file.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <mutex>
#include <utility>

#include "state/format.hpp"

namespace refait {
namespace {

using Opened = LockableFile::Opened;

// No bytes means the whole file.
bool set_lock(int descriptor, short type, off_t first = 0, off_t bytes = 0) {
  struct flock range{.l_type = type, .l_whence = SEEK_SET, .l_start = first, .l_len = bytes, .l_pid = 0};
  return fcntl(descriptor, F_OFD_SETLK, &range) == 0;
}

bool meets_lock(int descriptor, off_t first = 0, off_t bytes = 0) {
  struct flock range{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = first, .l_len = bytes, .l_pid = 0};
  return fcntl(descriptor, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

bool is_open_at(int descriptor, const char* path) {
  struct stat opened{};
  struct stat named{};
  return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 && opened.st_dev == named.st_dev &&
         opened.st_ino == named.st_ino;
}

// Closing would drop the usual locks of this process, so it waits until the file has none. A lock on the
// whole file shows that, and lets none be taken in between. A file that cannot be written is only asked.
bool close_if_harmless(const Opened& file) {
  if (file.in_use) return false;
  if (!set_lock(file.descriptor, F_WRLCK) && (errno == EAGAIN || meets_lock(file.descriptor))) return false;
  close(file.descriptor);
  return true;
}

int open_flags(bool writable) { return (writable ? O_RDWR : O_RDONLY) | O_CLOEXEC; }

struct OpenedFiles {
  std::mutex mutex;
  std::list<Opened> files;
};

// Never destroyed, since a thread may close its cache after the program's statics are gone.
OpenedFiles& opened_files() {
  static OpenedFiles* const all = [] {
    // A forked child would share its parent's locks, and keep them alive. So it opens each file anew.
    const auto reopen = [] {
      for (Opened& file : opened_files().files) {
        const std::string link = fmt::format("/proc/self/fd/{}", file.descriptor);
        close(std::exchange(file.descriptor, open(link.c_str(), open_flags(file.writable))));
      }
      opened_files().mutex.unlock();
    };
    pthread_atfork([] { opened_files().mutex.lock(); }, [] { opened_files().mutex.unlock(); }, reopen);
    return new OpenedFiles;
  }();
  return *all;
}

}  // namespace

LockableFile::LockableFile(const char* path, bool create, mode_t mode) {
  auto& [mutex, files] = opened_files();
  const std::scoped_lock guard(mutex);
  // One that could not be closed is used again, so that they do not pile up.
  opened_ = std::ranges::find_if(files, [path](const Opened& file) {
    return !file.in_use && is_open_at(file.descriptor, path) && file.writable == (access(path, W_OK) == 0);
  });
  if (opened_ == files.end()) opened_ = files.emplace(files.end());
  opened_->in_use = true;
  for (const bool writable : {true, false}) {
    if (descriptor() < 0)
      *opened_ = {open(path, open_flags(writable) | (create && writable ? O_CREAT : 0), mode), writable};
  }
}

LockableFile::~LockableFile() {
  const int cause = errno;
  auto& [mutex, files] = opened_files();
  const std::scoped_lock guard(mutex);
  set_lock(descriptor(), F_UNLCK);
  opened_->in_use = false;
  files.remove_if(close_if_harmless);
  errno = cause;
}

bool LockableFile::is_at(const char* path) const { return is_open_at(descriptor(), path); }

bool LockableFile::lock(short type, off_t first, off_t bytes) const {
  return set_lock(descriptor(), type, first, bytes);
}

bool LockableFile::locked_by_another(off_t first, off_t bytes) const {
  return meets_lock(descriptor(), first, bytes);
}

}  // namespace refait
