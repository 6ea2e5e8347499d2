// Loaded with LD_PRELOAD, it makes the local disk behave as the file system that $FILE_SYSTEM names.
//   ENOLCK, ENOSYS  every lock fails with that error
//   nfs             an exclusive flock needs a descriptor that is open for writing
//   smb             a file under flock can be read only through the descriptor that locked it
//   vast            an exabyte is free
//   telling         each sync is reported on standard error
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

static int locked = -1;

static int is(const char* name) {
  const char* chosen = getenv("FILE_SYSTEM");
  return chosen != NULL && strcmp(chosen, name) == 0;
}

static int fail(int error) {
  errno = error;
  return -1;
}

static int lock_error(void) { return is("ENOLCK") ? ENOLCK : is("ENOSYS") ? ENOSYS : 0; }

int fcntl64(int descriptor, int command, ...) {
  va_list rest;
  va_start(rest, command);
  void* argument = va_arg(rest, void*);
  va_end(rest);
  if (lock_error() && (command == F_SETLK || command == F_SETLKW || command == F_GETLK ||
                       command == F_OFD_SETLK || command == F_OFD_GETLK))
    return fail(lock_error());
  return REAL(fcntl64)(descriptor, command, argument);
}
int fcntl(int descriptor, int command, ...) __attribute__((alias("fcntl64")));

int flock(int descriptor, int operation) {
  if (lock_error()) return fail(lock_error());
  if (is("nfs") && (operation & LOCK_EX) && (fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY)
    return fail(EBADF);
  if (is("smb")) locked = descriptor;
  return REAL(flock)(descriptor, operation);
}

static int shut_out(int descriptor) {
  struct stat held, other;
  return locked >= 0 && descriptor != locked && fstat(locked, &held) == 0 && fstat(descriptor, &other) == 0 &&
         held.st_dev == other.st_dev && held.st_ino == other.st_ino;
}

ssize_t read(int descriptor, void* bytes, size_t size) {
  return shut_out(descriptor) ? fail(EACCES) : REAL(read)(descriptor, bytes, size);
}

ssize_t pread64(int descriptor, void* bytes, size_t size, off64_t offset) {
  return shut_out(descriptor) ? fail(EACCES) : REAL(pread64)(descriptor, bytes, size, offset);
}

int statvfs64(const char* path, struct statvfs64* disk) {
  const int result = REAL(statvfs64)(path, disk);
  if (result == 0 && is("vast")) disk->f_blocks = disk->f_bavail = (1ULL << 60) / disk->f_frsize;
  return result;
}

static int sync_and_tell(int descriptor) {
  struct stat file;
  if (is("telling") && fstat(descriptor, &file) == 0)
    fprintf(stderr, "synced inode %ju\n", (uintmax_t)file.st_ino);
  return REAL(fsync)(descriptor);
}

int fsync(int descriptor) { return sync_and_tell(descriptor); }
int fdatasync(int descriptor) { return sync_and_tell(descriptor); }
