#include "io/requests/stored/open_table.hpp"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <filesystem>

#include "io/report/odds/odds_report.hpp"
#include "io/report/reports.hpp"
#include "io/requests/card_fields.hpp"
#include "io/requests/stored/stored_context.hpp"
#include "io/sheets/counts.hpp"
#include "io/store/files/paths.hpp"
#include "solver/dispatch.hpp"

namespace refait::requests {
namespace {

// So that the bets are valued as they are from any table.
class TableOfOneRow final : public CoupTable {
 public:
  explicit TableOfOneRow(const TableAnswer& answer) : answer_(answer) {}
  std::optional<CoupOdds> find(const Question& /*question*/) override {
    return unpack_odds(answer_.question, answer_.row);
  }

 private:
  const TableAnswer& answer_;
};

GamePosition position_in(const TableAnswer& answer) {
  GamePosition position{Shoe::of_counts(answer.shoe)};
  position.shoe.add_burn(answer.question.burn);
  return position;
}

// So that a change of the working folder cannot lead to another table.
std::string path_from_root(const std::string& path) {
  if (path.empty()) throw InputError("the table's name is empty");
  refuse_stream_name(path);
  std::error_code error;
  const std::filesystem::path whole = std::filesystem::absolute(path, error);
  if (error) throw FileError(say("cannot open '{}': {}", path, error.message()));
  return whole;
}

[[noreturn]] void refuse_lost_table(const std::string& path) {
  throw FileError(say("'{}' was deleted or replaced after the table was opened; open it again", path));
}

}  // namespace

Solved<Odds> TableAnswer::odds() const {
  static const Offer usual{Rules()};
  TableOfOneRow table(*this);
  Solved<Odds> odds = solve_odds(position_in(*this), usual, {.table = &table}, {.joint = question.joint});
  odds.stats.seconds = seconds;
  return odds;
}

std::optional<ByValue> TableAnswer::leads() const {
  return question.leads ? unpack_odds(question, row).leads : std::nullopt;
}

Report TableAnswer::report() const {
  if (!question.of_coups()) {
    return hit_report(question.about(shoe).urn, question.targets,
                      {row.fractions.front(), {row.engine, Source::table, 0, seconds}}, false);
  }
  Report report = odds_report(position_in(*this), odds(), {}, Language::english);
  if (const std::optional<ByValue> held = leads()) report.data.set("leads", Value::array_of(*held));
  return report;
}

Value TableAnswer::outcome_data() const {
  return Value::object_of(kOutcomes, [this](Outcome outcome) -> const mpq_class& {
    return row.fractions[static_cast<std::size_t>(outcome)];
  });
}

Counts shoe_given(const Given& counts) { return ten_counts(counts_of_list(counts)); }

struct OpenTable::ListedRanks : absl::flat_hash_map<Counts, std::int64_t> {};

OpenTable::OpenTable(const std::string& path, Context& context) : path_(path_from_root(path)) {
  pool_->add(path_, waiting_in(context));
  if (pool_->shardings().size() > 1) {
    const TablePart& one = sharding().shards.begin()->second;
    const TablePart& other = pool_->shardings().back().shards.begin()->second;
    throw InputError(say("'{}' ({}) and '{}' ({}) are parts of different tables; open one of them", one.path,
                         one.info.identity.description(), other.path, other.info.identity.description()));
  }
  whole_.identity = sharding().identity.whole();
  for (std::int64_t last = -1; const auto& [index, member] : sharding().shards) {
    if (std::exchange(last, index) != index) whole_.rows += member.info.rows;  // a copy adds none
  }
}

std::optional<RowOdds> OpenTable::find(const Counts& shoe, Context& context) const {
  TablePool::Found found = pool_->find(sharding(), shoe, {}, waiting_in(context));
  if (found.lost != nullptr) refuse_lost_table(found.lost->path);
  if (!found.row) Shoe::of_counts(shoe);  // refuses counts that no table could hold
  return std::move(found.row);
}

void OpenTable::refuse_missing(const Counts& shoe) const {
  Shoe::of_counts(shoe);
  const Message part =
      whole_.complete() ? Message() : say(", with {} of its {} rows", whole_.rows, identity().shoes);
  throw MissingShoe(
      say("the shoe {} is not in '{}' ({}{})", counts_text(shoe), path_, identity().description(), part));
}

bool OpenTable::holds(const Counts& shoe, Context& context) const { return find(shoe, context).has_value(); }

TableAnswer OpenTable::answer(const Counts& shoe, Context& context) const {
  const Stopwatch stopwatch;
  std::optional<RowOdds> row = find(shoe, context);
  if (!row) refuse_missing(shoe);
  return {shoe, identity().question, std::move(*row), stopwatch.seconds()};
}

std::shared_ptr<const OpenTable::ListedRanks> OpenTable::listed_ranks(Context& context) {
  if (const std::scoped_lock lock(mutex_); listed_ranks_) return listed_ranks_;
  const auto ranks = std::make_shared<ListedRanks>();
  LoadedRow loaded;
  for (const auto& shard : sharding().shards) {
    const TablePart& member = shard.second;
    const std::unique_ptr<TableFile> file = TablePool::reopen(member, waiting_in(context));
    if (!file) refuse_lost_table(member.path);
    const auto note = [&](std::span<const StoredRow> rows) {
      for (const StoredRow& row : rows) {
        load_row(member.path, identity().question, row, loaded);
        // A list may hold a shoe twice.
        std::int64_t& first = ranks->try_emplace(loaded.shoe.counts, row.rank).first->second;
        first = std::min(first, row.rank);
      }
    };
    file->scan(note, context.progress("reading"));
  }
  const std::scoped_lock lock(mutex_);
  if (whole_.complete()) listed_ranks_ = ranks;  // an unfinished list may grow
  return ranks;
}

template <class Item, class Read>
void OpenTable::rank_each(std::span<const Item> shoes, const Read& read, std::span<std::int64_t> ranks,
                          std::optional<std::int64_t> first_index, Context& context) {
  const std::optional<ShoeFamily>& family = sharding().family;
  const std::shared_ptr<const ListedRanks> listed = family ? nullptr : listed_ranks(context);
  const bool complete = whole_.complete();
  const auto rank_of = [&](const Counts& shoe) -> std::optional<std::int64_t> {
    if (family) return complete || holds(shoe, context) ? family->rank(shoe) : std::nullopt;
    const auto found = listed->find(shoe);
    return found == listed->end() ? std::nullopt : std::optional(found->second);
  };
  std::size_t index = 0;
  try {
    for (; index < std::min(shoes.size(), ranks.size()); ++index) {
      const Counts shoe = read(shoes[index]);  // a copy, since another thread may change the caller's array
      const std::optional<std::int64_t> rank = rank_of(shoe);
      if (!rank) refuse_missing(shoe);
      ranks[index] = *rank;
    }
  } catch (Error& error) {
    if (first_index) error.restate(say("shoes[{}]: {}", *first_index + index, error.message().text()));
    throw;
  }
}

void OpenTable::rank(std::span<const Counts> shoes, std::span<std::int64_t> ranks,
                     std::optional<std::int64_t> first_index, Context& context) {
  rank_each(shoes, std::identity(), ranks, first_index, context);
}

void OpenTable::rank(std::span<const Given> shoes, std::span<std::int64_t> ranks,
                     std::optional<std::int64_t> first_index, Context& context) {
  rank_each(shoes, shoe_given, ranks, first_index, context);
}

MappedDoubles OpenTable::array(Context& context) {
  if (const std::scoped_lock lock(mutex_); array_.first && array_.sealed()) return array_;
  const TableExport table(path_, waiting_in(context));
  if (table.header().identity.whole() != identity()) refuse_lost_table(path_);
  MappedDoubles mapped = map_doubles(path_, table, context.progress("making the array"));
  const std::scoped_lock lock(mutex_);
  return array_ = std::move(mapped);
}

}  // namespace refait::requests
