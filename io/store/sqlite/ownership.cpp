// The layouts are those of https://sqlite.org/fileformat2.html.
#include "io/store/sqlite/ownership.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "io/store/files/paths.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr std::string_view kSqliteMagic = "SQLite format 3";
constexpr std::size_t kPageSizeOffset = 16;
constexpr std::size_t kReadVersionOffset = 19;
constexpr char kWalReadVersion = 2;
constexpr std::size_t kPageCountOffset = 28;
constexpr std::size_t kUserVersionOffset = 60;
constexpr std::size_t kApplicationIdOffset = 68;

constexpr std::string_view kJournalMagic = "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7";
constexpr std::string_view kWalMagic = "\x37\x7f\x06";  // its fourth byte varies
constexpr std::size_t kUnsyncedJournalZeros = 12;       // stand for the magic until a journal is synced
constexpr std::size_t kJournalSectorOffset = 20;
constexpr std::size_t kJournalPageSizeOffset = 24;
constexpr std::size_t kJournalHeaderBytes = 28;
constexpr std::uint32_t kLeastPageBytes = 512;
constexpr std::uint32_t kMostPageBytes = 65536;
constexpr off_t kWalIndexPageBytes = 4096;
constexpr off_t kNewWalIndexBytes = 3;

std::uint32_t header_word(std::string_view header, std::size_t offset) {
  std::uint32_t word = 0;
  for (const char byte : header.substr(offset, 4)) word = word << 8 | static_cast<unsigned char>(byte);
  return word;
}

bool all_zeros(std::string_view bytes) { return bytes.find_first_not_of('\0') == std::string_view::npos; }

[[noreturn]] void refuse_foreign_file(const std::string& path, const FileFormat& format,
                                      const Message& advice) {
  throw ForeignFile(say("'{}' is not a refait {}, and is left as it is; {}", path, format.noun, advice));
}

struct CloseNeighbour {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

// True if there is no such file, and false if it is not a plain file that can be read.
template <class Test>
bool neighbour_passes(const std::string& path, const Test& test) {
  struct stat status{};
  if (lstat(path.c_str(), &status) != 0) return true;
  if (!S_ISREG(status.st_mode)) return false;
  const std::unique_ptr<std::FILE, CloseNeighbour> file(std::fopen(path.c_str(), "rbe"));
  if (!file) check_open_files(path, errno);
  // A writer may have just committed.
  return file ? test(file.get()) : errno == ENOENT;
}

std::string next_bytes_of(std::FILE* file, std::size_t count) {
  std::string bytes(count, '\0');
  bytes.resize(std::fread(bytes.data(), 1, count, file));
  return bytes;
}

// A full disk may have cut the magic short.
bool may_start_with(std::string_view start, std::string_view magic) {
  return magic.starts_with(start.substr(0, magic.size()));
}

bool rest_is_zeros(std::FILE* file) {
  for (;;) {
    const std::string block = next_bytes_of(file, kMostPageBytes);
    if (block.empty() || !all_zeros(block)) return block.empty();
  }
}

// After a sector for its header, a journal has records of a page's number, the page and a checksum. Blocks
// that never reached the disk read as zeros, and the file ends with a block or with one of those three.
bool has_journal_records(std::FILE* file, long sector, std::string_view database) {
  constexpr std::size_t kWord = 4;
  constexpr std::uint32_t kPagesOfACache = 1 << 17;  // whose own count may not have reached the disk
  const std::uint32_t stated = header_word(database, kPageSizeOffset) >> 16;
  const std::size_t page = stated == 1 ? kMostPageBytes : stated;
  const std::uint32_t pages = std::max(header_word(database, kPageCountOffset), kPagesOfACache);
  if (std::fseek(file, sector, SEEK_SET) != 0) return false;
  for (bool any = false;; any = true) {
    const std::string record = next_bytes_of(file, kWord + page + kWord);
    if (record.empty()) return any;
    if (header_word(record, 0) > pages) return false;
    if (record.size() < kWord + page + kWord)
      return record.size() == kWord || record.size() == kWord + page ||
             std::ftell(file) % kLeastPageBytes == 0;
  }
}

// `database` is the header of the file beside it, or empty.
bool may_be_journal(std::FILE* file, std::string_view database) {
  const std::string start = next_bytes_of(file, kJournalHeaderBytes);
  if (may_start_with(start, kJournalMagic)) return true;
  if (all_zeros(start)) {
    // A power cut may lose the header and keep later blocks. The journal of an empty database has none.
    return rest_is_zeros(file) || (!database.empty() && (has_journal_records(file, 512, database) ||
                                                         has_journal_records(file, 4096, database)));
  }
  const auto is_size = [&start](std::size_t offset) {
    const std::uint32_t bytes = header_word(start, offset);
    return std::has_single_bit(bytes) && bytes >= kLeastPageBytes && bytes <= kMostPageBytes;
  };
  return start.size() == kJournalHeaderBytes && all_zeros(start.substr(0, kUnsyncedJournalZeros)) &&
         is_size(kJournalSectorOffset) && is_size(kJournalPageSizeOffset);
}

// By its size alone: closing a descriptor of it would drop this process's locks on it.
bool may_be_wal_index(const std::string& path) {
  struct stat status{};
  if (lstat(path.c_str(), &status) != 0) return true;
  return S_ISREG(status.st_mode) &&
         (status.st_size % kWalIndexPageBytes == 0 || status.st_size == kNewWalIndexBytes);
}

// refait never starts a write-ahead log, but a user may have given one to a file of ours.
void check_neighbours(const std::string& path, const FileFormat& format, std::string_view start,
                      bool uses_wal) {
  const auto require = [&](bool fits, const std::string& neighbour) {
    if (fits) return;
    throw FileError(
        say("cannot use '{}' as a {}: SQLite would take '{}' for its journal and destroy it, so "
            "both are left as they are; rename one of them",
            path, format.noun, neighbour));
  };
  const auto [journal_path, wal_path] = journal_paths(path);
  require(neighbour_passes(journal_path, [start](std::FILE* file) { return may_be_journal(file, start); }),
          journal_path);
  const auto may_be_wal = [uses_wal](std::FILE* file) {
    const std::string wal = next_bytes_of(file, kWalMagic.size());
    return wal.empty() || (uses_wal && may_start_with(wal, kWalMagic));
  };
  require(neighbour_passes(wal_path, may_be_wal), wal_path);
  if (!uses_wal) return;
  const std::string index_path = follow_links(path) + "-shm";
  require(may_be_wal_index(index_path), index_path);
}

}  // namespace

void check_open_files(const std::string& path, int cause) {
  if (cause != EMFILE && cause != ENFILE) return;
  throw FileError(
      say("cannot open '{}': too many files are open; raise the limit with ulimit -n, or use fewer threads",
          path));
}

Ownership check_ownership(const std::string& path, const FileFormat& format, std::string_view start) {
  if (start.empty()) {
    check_neighbours(path, format, start, false);
    return Ownership::unmarked;
  }
  if (all_zeros(start)) {
    refuse_foreign_file(path, format,
                        say("it starts with zeros, as a {} may after a power cut: if it was one, "
                            "delete it and it will be made anew, or else name another file",
                            format.noun));
  }
  if (start.size() < kSqliteHeaderBytes || !start.starts_with(kSqliteMagic)) {
    refuse_foreign_file(path, format, "name another file");
  }
  const std::uint32_t application_id = header_word(start, kApplicationIdOffset);
  const std::uint32_t version = header_word(start, kUserVersionOffset);
  const bool uses_wal = start[kReadVersionOffset] == kWalReadVersion;
  // As Database::wipe() leaves it. Under a write-ahead log, such a header may hide any amount of data.
  const bool wiped =
      application_id == 0 && version == 0 && header_word(start, kPageCountOffset) == 1 && !uses_wal;
  if (!wiped) check_marks(path, format, application_id, version);
  check_neighbours(path, format, start, uses_wal);
  return wiped ? Ownership::unmarked : Ownership::ours;
}

void check_marks(const std::string& path, const FileFormat& format, std::uint32_t application_id,
                 std::uint32_t version) {
  if (application_id != format.application_id) refuse_foreign_file(path, format, "name another file");
  if (version > format.latest_version()) {
    throw FileError(say("'{}' is a {} of a later format (version {}; this refait reads up to {})", path,
                        format.noun, version, format.latest_version()));
  }
}

}  // namespace refait
