#include "io/store/tables/table_pool.hpp"

#include <unistd.h>

#include <algorithm>

#include "io/store/files/paths.hpp"
#include "io/store/tables/table_parts.hpp"

namespace refait {

std::size_t TablePool::most_idle_files() { return std::min<std::size_t>(64, sysconf(_SC_OPEN_MAX) / 4); }

void TablePool::add(const std::string& path, const Waiting& waiting) {
  for (const std::string& table : tables_at(path)) {
    auto file = std::make_unique<TableFile>(table, waiting);
    const TableHeader header = file->info();
    const TableIdentity& identity = header.identity;
    auto sharding = std::ranges::find_if(
        shardings_, [&](const Sharding& known) { return known.identity.same_sharding(identity); });
    if (sharding == shardings_.end()) {
      shardings_.push_back(
          {identity,
           identity.family == Family::listed ? std::nullopt : std::optional(identity.ranked_family()),
           {}});
      sharding = std::prev(shardings_.end());
    }
    std::list<OpenFile> opened;
    opened.emplace_back(OpenFile{
        &sharding->shards.emplace(identity.shard.index, TablePart{table, header})->second, std::move(file)});
    put_back(opened);
  }
}

std::vector<std::string> TablePool::paths() const {
  std::vector<std::string> all;
  for (const Sharding& sharding : shardings_) {
    for (const auto& [index, member] : sharding.shards) all.push_back(member.path);
  }
  return all;
}

TablePool::Found TablePool::find(const Sharding& sharding, const Counts& shoe, RowParts parts,
                                 const Waiting& waiting) {
  const std::optional<std::int64_t> rank = sharding.family ? sharding.family->rank(shoe) : 0;
  if (!rank) return {};
  // Any shard of a list may have the shoe.
  const auto [first, last] =
      sharding.family
          ? sharding.shards.equal_range(sharding.identity.shard.holder(*rank, sharding.identity.shoes))
          : std::pair(sharding.shards.begin(), sharding.shards.end());
  const TablePart* lost = nullptr;
  for (auto shard = first; shard != last; ++shard) {
    Found found = find_in(shard->second, shoe, *rank, parts, waiting);
    if (found.row) return found;
    if (found.lost != nullptr) lost = found.lost;
  }
  return {.lost = lost};
}

TablePool::Found TablePool::find_in(const TablePart& member, const Counts& shoe, std::int64_t rank,
                                    RowParts parts, const Waiting& waiting) {
  std::list<OpenFile> taken;
  {
    const std::scoped_lock lock(mutex_);
    if (const auto open = std::ranges::find(idle_, &member, &OpenFile::member); open != idle_.end())
      taken.splice(taken.end(), idle_, open);
  }
  // Another table may have been copied over the file, so only one that is untouched is still known.
  if (!taken.empty()) {
    TableFile& file = *taken.front().file;
    try {
      Found found{file.find(member.info.identity, shoe, rank, parts, waiting)};
      if (!file.database().written_since_opened()) {
        put_back(taken);
        return found;
      }
    } catch (const DamagedFile&) {
      if (!file.database().written_since_opened()) throw;
    }
    taken.clear();
  }
  TableFile* const file = taken.emplace_back(OpenFile{&member, reopen(member, waiting)}).file.get();
  if (file == nullptr) return {.lost = &member};
  Found found{file->find(member.info.identity, shoe, rank, parts, waiting)};
  put_back(taken);
  return found;
}

std::unique_ptr<TableFile> TablePool::reopen(const TablePart& member, const Waiting& waiting) {
  if (!file_exists(member.path)) return nullptr;
  auto file = std::make_unique<TableFile>(member.path, waiting);
  if (file->database().blank() || file->info().identity != member.info.identity) return nullptr;
  return file;
}

void TablePool::put_back(std::list<OpenFile>& taken) {
  taken.front().file->database().set_waiting({});  // the caller's may not last
  const std::scoped_lock lock(mutex_);
  idle_.splice(idle_.begin(), taken);
  if (idle_.size() > most_idle_) idle_.pop_back();
}

}  // namespace refait
