#include "io/store/tables/table_replacement.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <tuple>
#include <utility>

#include "io/store/files/paths.hpp"
#include "state/say.hpp"

namespace refait {

std::string draft_path_of(const std::string& path, const TableIdentity& identity) {
  constexpr std::size_t kAddedBytes = std::string_view(".12345678.draft-journal").size();
  constexpr std::size_t kUsualNameBytes = 255;
  std::string stem = follow_links(path);
  std::string hashed = identity.description();
  const std::size_t name = stem.rfind('/') + 1;
  // A negative answer, for no known limit, becomes a huge one.
  const auto limit = static_cast<std::size_t>(pathconf(folder_of(stem).c_str(), _PC_NAME_MAX));
  std::size_t end = name + std::clamp(limit, kAddedBytes, kUsualNameBytes) - kAddedBytes;
  if (end < stem.size()) {
    while (end > name && (stem[end] & 0xc0) == 0x80) --end;  // not inside a UTF-8 character
    hashed += stem.substr(end);                              // so that two long names do not share a draft
    stem.resize(end);
  }
  return fmt::format("{}.{:.8}.draft", stem, digest_text(hash_text(hashed)));
}

TableReplacement::TableReplacement(const std::string& path, std::string draft_path, const Waiting& waiting)
    : path_(follow_links(path)), draft_path_(std::move(draft_path)), old_(path, waiting) {
  check_folder();
  old_.database().keep_writers_out();
}

void TableReplacement::check_folder() const {
  const auto refuse = [this](const Message& cause) {
    throw FileError(say("cannot replace '{}': {}; name another file", path_, cause));
  };
  if (follow_links(draft_path_) != draft_path_)
    refuse(say("its draft's name, '{}', is taken by a link", draft_path_));
  const std::string folder_path = folder_of(path_);
  if (access(folder_path.c_str(), W_OK | X_OK) != 0) refuse("its folder is read-only");
  struct stat folder{};
  struct stat old{};
  if (stat(folder_path.c_str(), &folder) != 0 || stat(path_.c_str(), &old) != 0) return;
  const uid_t user = geteuid();
  if ((folder.st_mode & S_ISVTX) != 0 && user != 0 && user != old.st_uid && user != folder.st_uid)
    refuse("it is another user's, in a folder where only its owner may replace it");
}

// Not every user may give a file away, and not every file system has modes.
void TableReplacement::adopt_draft() const {
  struct stat old{};
  // An empty file only holds the place of a deleted table, whose permissions the draft has already.
  if (stat(path_.c_str(), &old) != 0 || old.st_size == 0) return;
  if (chown(draft_path_.c_str(), old.st_uid, old.st_gid) != 0) {
    std::ignore = chown(draft_path_.c_str(), static_cast<uid_t>(-1), old.st_gid);
  }
  chmod(draft_path_.c_str(), old.st_mode & 0777);
}

void TableReplacement::replace_by_draft() const {
  // Opening checks that the name and the journals are still ours, however long the build took.
  const TableFile still_ours(path_, {}, Database::IfMissing::create);
  // A journal of the old table would be replayed into the new one.
  for (const std::string& journal : journal_paths(path_)) unlink(journal.c_str());
  if (std::rename(draft_path_.c_str(), path_.c_str()) != 0) {
    throw FileError(say("cannot replace '{}': {}; the new table is complete in '{}'", path_,
                        std::strerror(errno), draft_path_));
  }
  sync_folder_of(path_);
}

}  // namespace refait
