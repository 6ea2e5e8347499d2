// A descriptor whose locks neither depend on those of the rest of the process nor disturb them.
//
// SQLite's usual locks belong to the process: they never keep out another copy of SQLite in it, such as
// Python's, and closing any descriptor of the file drops them all. These belong to the open file instead
// (F_OFD_SETLK), and conflict with the usual kind even within one process.
#pragma once

#include <sys/types.h>

#include <list>

namespace refait {

class LockableFile {
 public:
  // For writing if that is allowed, or else for reading. On failure descriptor() is -1, and errno says why.
  LockableFile(const char* path, bool create, mode_t mode);
  ~LockableFile();
  LockableFile(const LockableFile&) = delete;
  LockableFile& operator=(const LockableFile&) = delete;

  struct Opened {
    int descriptor = -1;
    bool writable = false;
    bool in_use = true;
  };

  [[nodiscard]] int descriptor() const { return opened_->descriptor; }
  [[nodiscard]] bool writable() const { return opened_->writable; }
  [[nodiscard]] bool is_at(const char* path) const;

  // F_RDLCK, F_WRLCK or F_UNLCK, without waiting. On failure errno says why.
  [[nodiscard]] bool lock(short type, off_t first, off_t bytes) const;
  [[nodiscard]] bool locked_by_another(off_t first, off_t bytes) const;

 private:
  std::list<Opened>::iterator opened_;
};

}  // namespace refait
