#include "io/store/tables/table_parts.hpp"

#include <algorithm>
#include <filesystem>

#include "state/remedies.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

bool is_table_file(const std::filesystem::directory_entry& entry) {
  const std::string path = entry.path();
  // These come and go while tables are built beside them.
  for (const char* ending : {".draft", "-journal", "-wal", "-shm"}) {
    if (path.ends_with(ending)) return false;
  }
  if (entry.path().filename().native().starts_with(".refait-")) return false;  // a FileDraft
  std::error_code error;
  if (!entry.is_regular_file(error) || entry.file_size(error) == 0) return false;
  try {
    const TableFile opens(path, {});
    return true;
  } catch (const ForeignFile&) {
    return false;
  }
}

}  // namespace

std::vector<std::string> tables_at(const std::string& path) {
  std::error_code error;
  if (!std::filesystem::is_directory(path, error)) return {path};
  std::vector<std::string> tables;
  for (std::filesystem::directory_iterator entry(path, error); !error && entry != end(entry);
       entry.increment(error)) {
    if (is_table_file(*entry)) tables.push_back(entry->path());
  }
  if (error) throw FileError(say("cannot read the folder '{}': {}", path, error.message()));
  if (tables.empty())
    throw FileError(say("the folder '{}' holds no table; {} makes one", path, remedy::kBuildTable));
  std::ranges::sort(tables);
  return tables;
}

TableParts::TableParts(const std::vector<std::string>& paths, Waiting waiting)
    : waiting_(std::move(waiting)) {
  if (paths.empty()) throw InputError("there are no parts to merge");
  for (const std::string& path : paths) {
    const TablePart& part = parts_.emplace_back(TablePart{path, TableFile(path, waiting_).info()});
    const TablePart& first = parts_.front();
    if (!part.info.identity.same_sharding(first.info.identity)) {
      throw InputError(say("'{}' ({}) and '{}' ({}) are parts of different tables", first.path,
                           first.info.identity.description(), path, part.info.identity.description()));
    }
    if (!part.info.complete()) {
      throw InputError(say("'{}' leaves a gap: it has {} of its {} rows; run its build again", path,
                           part.info.rows, part.info.identity.rows()));
    }
  }
  std::ranges::sort(parts_, {}, [](const TablePart& part) { return part.shard().index; });
  const std::int64_t shards = parts_.front().shard().count;
  if (const auto twice = std::ranges::adjacent_find(parts_, {}, &TablePart::shard); twice != parts_.end()) {
    throw InputError(say("'{}' and '{}' overlap: both are shard {}/{}; give one of them", twice[0].path,
                         twice[1].path, twice->shard().index, shards));
  }
  for (std::int64_t index = 0; index < shards; ++index) {
    if (index == std::ssize(parts_) || parts_[index].shard().index != index) {
      throw InputError(say("the parts leave a gap: shard {}/{} is missing, and {} of the {} are given", index,
                           shards, parts_.size(), shards));
    }
  }
  whole_.identity = parts_.front().info.identity;
  whole_.identity.shard = {};
  for (const TablePart& part : parts_) {
    whole_.identity.compact = whole_.identity.compact && part.info.identity.compact;
    whole_.rows += part.info.rows;
    whole_.digest += part.info.digest;
    whole_.bytes += part.info.bytes;
  }
}

// A part is open only for one stripe at a time, since there may be more parts than a process may open.
void TableParts::read_from(std::int64_t first, const std::function<void(std::span<StoredRow>)>& use) const {
  const Shard& cut = parts_.front().shard();
  const std::int64_t length = cut.stripe(whole_.rows);
  while (first < whole_.rows) {
    const TablePart& part = parts_[cut.holder(first, whole_.rows)];
    const std::int64_t end = std::min(whole_.rows, (first / length + 1) * length);
    for (TableFile file(part.path, waiting_); first < end;) {
      const std::int64_t row = part.info.identity.row(first);
      std::vector<StoredRow> rows = file.read(part.info.identity, row, row + end - first);
      first += std::ssize(rows);
      use(rows);
    }
  }
}

}  // namespace refait
