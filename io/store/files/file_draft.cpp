#include "io/store/files/file_draft.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <utility>

#include "io/store/files/paths.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr std::size_t kDraftBlockBytes = 1 << 14;

}  // namespace

void refuse_output(const std::string& path, const OutputKind& kind, const Message& cause) {
  throw FileError(say("cannot write the {} '{}': {}", kind.noun, path, cause));
}

void check_output(const std::string& path, const OutputKind& kind) {
  refuse_stream_name(path);
  struct stat existing{};
  if (stat(path.c_str(), &existing) != 0) {
    if (errno != ENOENT) refuse_output(path, kind, std::strerror(errno));
    return;
  }
  if (!S_ISREG(existing.st_mode)) refuse_output(path, kind, "it is not an ordinary file");
  if (access(path.c_str(), R_OK | W_OK) != 0) refuse_output(path, kind, std::strerror(errno));
  std::string start(std::min<std::uint64_t>(existing.st_size, kDraftBlockBytes), '\0');
  std::string end = start;
  std::ifstream(path, std::ios::binary)
      .read(start.data(), std::ssize(start))
      .seekg(-std::ssize(end), std::ios::end)
      .read(end.data(), std::ssize(end));
  if (!start.empty() && !kind.is_ours(start, end))
    refuse_output(path, kind,
                  say("that file is not {}, and is left as it is; name another, or delete it", kind.content));
}

FileDraft::FileDraft(const std::string& output, const OutputKind& kind)
    : output_(output), kind_(kind), target_(follow_links(output)) {
  // Where the system allows, it has no name until it is complete.
  if (access("/proc/self/fd", F_OK) == 0)
    descriptor_ = open(folder_of(target_).c_str(), O_RDWR | O_TMPFILE | O_CLOEXEC, 0666);
  if (descriptor_ < 0)
    take_name(
        [this] { return descriptor_ = open(path_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666); });
}

void FileDraft::take_name(const std::function<int()>& create) {
  for (int attempt = 0;; ++attempt) {
    path_ = fmt::format("{}/.refait-{}-{}-{}", folder_of(target_), kind_.noun, getpid(), attempt);
    if (create() >= 0) return;
    path_.clear();
    check(errno == EEXIST);
  }
}

FileDraft::~FileDraft() {
  close(descriptor_);
  forget_name();
}

void FileDraft::forget_name() {
  if (!path_.empty()) unlink(std::exchange(path_, "").c_str());
}

void FileDraft::append(std::string_view bytes) {
  if (waiting_.append(bytes).size() >= kDraftBlockBytes) flush();
}

void FileDraft::flush() {
  check(write_at(descriptor_, size_, waiting_));
  size_ += std::ssize(waiting_);
  waiting_.clear();
}

std::string FileDraft::contents() const {
  std::string bytes;
  std::array<char, kDraftBlockBytes> block{};
  for (;;) {
    const ssize_t got = pread(descriptor_, block.data(), block.size(), static_cast<off_t>(bytes.size()));
    check(got >= 0);
    if (got == 0) return bytes;
    bytes.append(block.data(), got);
  }
}

void FileDraft::replace_output() {
  flush();
  check_output(output_, kind_);
  struct stat old{};
  if (stat(target_.c_str(), &old) == 0) fchmod(descriptor_, old.st_mode & 0777);
  check(fsync(descriptor_) == 0);
  const std::string unnamed = fmt::format("/proc/self/fd/{}", descriptor_);
  if (path_.empty())
    take_name([&] { return linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, path_.c_str(), AT_SYMLINK_FOLLOW); });
  check(std::rename(path_.c_str(), target_.c_str()) == 0);
  path_.clear();
}

void FileDraft::check(bool succeeded) const {
  if (!succeeded) refuse_output(output_, kind_, std::strerror(errno));
}

}  // namespace refait
