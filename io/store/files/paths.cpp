#include "io/store/files/paths.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "state/say.hpp"

namespace refait {

void refuse_stream_name(const std::string& path) {
  if (path != "-") return;
  throw InputError(
      "'-' means standard input or output, but a file is needed here; give its name, such as ./-");
}

bool file_exists(const std::string& path) {
  refuse_stream_name(path);
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) {
    if (errno == ENOENT) return false;
    throw FileError(say("cannot open '{}': {}", path, std::generic_category().message(errno)));
  }
  if (!S_ISREG(status.st_mode)) throw FileError(say("'{}' is not a regular file", path));
  return true;
}

std::string follow_links(const std::string& path) {
  constexpr int kMostLinks = 40;  // Linux's own limit, which ends a loop
  std::filesystem::path end = path;
  for (int links = 0; links < kMostLinks; ++links) {
    std::error_code not_a_link;
    const std::filesystem::path next = std::filesystem::read_symlink(end, not_a_link);
    if (not_a_link) break;
    end = end.parent_path() / next;
  }
  return end;
}

std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1) + '.'; }

std::array<std::string, 2> journal_paths(const std::string& path) {
  const std::string file = follow_links(path);
  return {file + "-journal", file + "-wal"};
}

bool write_at(int descriptor, std::int64_t offset, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = TEMP_FAILURE_RETRY(pwrite(descriptor, bytes.data(), bytes.size(), offset));
    if (written <= 0) return false;
    bytes.remove_prefix(written);
    offset += written;
  }
  return true;
}

void sync_folder_of(const std::string& path) {
  const int descriptor = open(folder_of(path).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

}  // namespace refait
