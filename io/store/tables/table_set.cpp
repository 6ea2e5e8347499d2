#include "io/store/tables/table_set.hpp"

#include <algorithm>

#include "io/store/files/paths.hpp"
#include "io/store/tables/table_parts.hpp"

namespace refait {
namespace {

// The rows may be dealt in any order, and a target of 0 is hit with no card.
Targets in_standard_order(Targets targets) {
  std::erase(targets, 0);
  std::ranges::sort(targets);
  return targets;
}

}  // namespace

void TableSet::add(const std::string& path) {
  for (const std::string& table : tables_at(path)) {
    auto file = std::make_unique<TableFile>(table, waiting);
    const TableIdentity identity = file->info().identity;
    auto sharding = std::ranges::find_if(
        shardings_, [&](const Sharding& known) { return known.identity.same_sharding(identity); });
    if (sharding == shardings_.end()) {
      shardings_.push_back(
          {identity,
           identity.family == Family::listed ? std::nullopt : std::optional(identity.ranked_family()),
           {}});
      sharding = std::prev(shardings_.end());
    }
    put_back(sharding->shards.emplace(identity.shard.index, Member{table, identity})->second,
             std::move(file));
  }
}

std::optional<CoupOdds> TableSet::find(const Question& question) {
  if (question.noir_total != 0 || question.rouge_total != 0) return std::nullopt;
  for (const Sharding& sharding : shardings_) {
    const TableQuestion& held = sharding.identity.question;
    if (!held.of_coups() || (question.joint && !held.joint) || (question.leads && !held.leads)) continue;
    if (std::optional<RowOdds> row = find_row(sharding, question.urn)) {
      CoupOdds odds = unpack_odds(held, std::move(*row));
      if (!question.joint) odds.joint.reset();
      if (!question.leads) odds.leads.reset();
      return odds;
    }
  }
  return std::nullopt;
}

std::optional<HitChance> TableSet::find_hit(const Urn& urn, const Targets& targets) {
  for (const Sharding& sharding : shardings_) {
    const TableQuestion& held = sharding.identity.question;
    if (held.of_coups() || in_standard_order(held.targets) != in_standard_order(targets)) continue;
    if (std::optional<RowOdds> row = find_row(sharding, urn))
      return HitChance{std::move(row->fractions.front()), {row->engine, Source::table}};
  }
  return std::nullopt;
}

std::optional<RowOdds> TableSet::find_row(const Sharding& sharding, const Urn& urn) {
  if (urn.replacement || urn.burn != sharding.identity.question.burn) return std::nullopt;
  Counts shoe{};
  for (int value = 1; value <= urn.values(); ++value) {
    if (urn.count(value) == 0) continue;
    if (value > kValues) return std::nullopt;
    shoe[value - 1] = urn.count(value);
  }
  const std::optional<std::int64_t> rank = sharding.family ? sharding.family->rank(shoe) : 0;
  if (!rank) return std::nullopt;
  // Any shard of a list may have the shoe.
  const auto [first, last] =
      sharding.family
          ? sharding.shards.equal_range(sharding.identity.shard.holder(*rank, sharding.identity.shoes))
          : std::pair(sharding.shards.begin(), sharding.shards.end());
  for (auto shard = first; shard != last; ++shard) {
    const Member& member = shard->second;
    std::unique_ptr<TableFile> file = take(member);
    if (!file) continue;
    std::optional<RowOdds> row = file->find(member.identity, shoe, *rank);
    put_back(member, std::move(file));
    if (row) return row;
  }
  return std::nullopt;
}

// Nothing if the table has since been deleted or replaced, so that the shoe is solved instead.
std::unique_ptr<TableFile> TableSet::take(const Member& member) {
  {
    const std::scoped_lock lock(mutex_);
    if (const auto open = std::ranges::find(idle_, &member, &OpenFile::member); open != idle_.end()) {
      std::unique_ptr<TableFile> file = std::move(open->file);
      idle_.erase(open);
      return file;
    }
  }
  if (!file_exists(member.path)) return nullptr;
  auto file = std::make_unique<TableFile>(member.path, waiting);
  if (file->database().blank() || file->info().identity != member.identity) return nullptr;
  return file;
}

void TableSet::put_back(const Member& member, std::unique_ptr<TableFile> file) {
  const std::scoped_lock lock(mutex_);
  idle_.push_front({&member, std::move(file)});
  if (idle_.size() > most_idle_) idle_.pop_back();
}

}  // namespace refait
