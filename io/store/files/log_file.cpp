#include "io/store/files/log_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "io/store/files/paths.hpp"
#include "io/store/files/standard_streams.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

int open_log_descriptor(const std::string& path) {
  refuse_stream_name(path);
  hold_standard_streams();  // for a program that uses the library, as SQLite does for its own files
  return open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
}

}  // namespace

LogFile::Descriptor::Descriptor(int opened) : number(opened), process(getpid()) {}

// A forked child shares the lock, so it must neither keep it after its parent nor take it from its parent.
LogFile::Descriptor::~Descriptor() {
  if (number < 0) return;
  if (process == getpid()) flock(number, LOCK_UN);
  close(number);
}

LogFile::LogFile(std::string path, Encoding encoding)
    : path_(std::move(path)), file_(open_log_descriptor(path_)), encoding_(std::move(encoding)) {
  struct stat status{};
  if (file_.number < 0) refuse_failed("write");
  if (flock(file_.number, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw FileError(say("another tracker is keeping {}; end it, or give another log", path_));
  }
  if (fstat(file_.number, &status) != 0) refuse_failed("read");
  if (!S_ISREG(status.st_mode)) throw FileError(say("{} is not a plain file, as a log must be", path_));
  size_ = status.st_size;
  if (size_ == 0) sync_folder_of(path_);
  TextSource lines = read();
  while (lines.next_line()) line_offsets_.push_back(lines.line_offset());
  encoding_ = lines.encoding();
}

// Through the descriptor that holds the lock: on SMB, that lock shuts out every other.
TextSource LogFile::read() const {
  const auto read_some = [this, offset = off_t{0}](std::span<char> buffer) mutable {
    const ssize_t size = pread(file_.number, buffer.data(), buffer.size(), offset);
    if (size < 0) refuse_failed("read");
    offset += size;
    return static_cast<std::size_t>(size);
  };
  return TextSource::of_stream(path_, read_some, encoding_);
}

std::int64_t LogFile::append(std::u32string_view line) {
  check_unchanged();
  const std::string lead = missing_newline();
  const std::int64_t offset = size_ + std::ssize(lead);
  extend(lead + encoding_.encode(std::u32string(line) + U'\n').value());
  line_offsets_.push_back(offset);
  return std::ssize(line_offsets_);
}

// The room is taken first, as blanks, so that a full disk cannot stop the rewriting half way.
void LogFile::strike_out(std::int64_t line) {
  check_unchanged();
  const std::int64_t offset = line_offsets_.at(line - 1);
  const std::string tail = encoding_.encode(kStruckOut).value() + bytes_from(offset);
  extend(encoding_.encode(std::u32string(kStruckOut.size(), U' ')).value());
  if (!write_and_sync(offset, tail)) refuse_failed("write");
}

void LogFile::refuse_failed(std::string_view verb) const {
  throw FileError(say("cannot {} {}: {}", verb, path_, std::strerror(errno)));
}

void LogFile::check_unchanged() const {
  struct stat held{};
  struct stat named{};
  if (fstat(file_.number, &held) != 0 || stat(path_.c_str(), &named) != 0) refuse_failed("write");
  if (held.st_ino == named.st_ino && held.st_dev == named.st_dev && held.st_size == size_) return;
  throw FileError(
      say("another program changed {}, so the last line was not kept; start again to resume from the file",
          path_));
}

void LogFile::extend(std::string_view bytes) {
  if (!write_and_sync(size_, bytes)) {
    // Half a line could read as another card.
    const int cause = errno;
    const bool restored = ftruncate(file_.number, size_) == 0;
    errno = cause;
    refuse_failed(restored ? "write" : "write or restore");
  }
  size_ += std::ssize(bytes);
}

bool LogFile::write_and_sync(std::int64_t offset, std::string_view bytes) const {
  return write_at(file_.number, offset, bytes) && fsync(file_.number) == 0;
}

std::string LogFile::bytes_from(std::int64_t offset) const {
  std::string bytes(size_ - offset, '\0');
  if (pread(file_.number, bytes.data(), bytes.size(), offset) != std::ssize(bytes)) refuse_failed("read");
  return bytes;
}

std::string LogFile::missing_newline() const {
  std::string newline = encoding_.encode(U"\n").value();
  if (empty()) return {};
  const std::string last = bytes_from(size_ - std::ssize(newline));
  return last == newline || last == encoding_.encode(U"\r").value() ? "" : newline;
}

}  // namespace refait
