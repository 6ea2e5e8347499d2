#include "io/store/table_building.hpp"

#include <algorithm>
#include <mutex>

#include "io/store/table_writer.hpp"
#include "solver/support/memory_budget.hpp"
#include "solver/support/ordered_work.hpp"
#include "solver/tables/family_solver.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

// The program itself, SQLite's pages, the batch being written and the rows waiting their turn.
constexpr std::uint64_t kWritingMemory = std::uint64_t{24} << 20;
constexpr std::uint64_t kLeastThreadMemory = std::uint64_t{16} << 20;

constexpr std::int64_t kRowsInAnEstimate = 512;
constexpr double kEmptyTableBytes = 3 * 4096;

struct RowSizes {
  double mean = 0;
  double largest = 0;
};

RowSizes expected_row_sizes(const ShoeFamily& family, const TableIdentity& identity) {
  RowSizes sizes;
  const std::int64_t rows = identity.rows();
  const std::int64_t probes = std::min(rows, kRowsInAnEstimate);
  for (std::int64_t probe = 0; probe < probes; ++probe) {
    const std::int64_t rank = identity.rank(rows * probe / probes);
    const double bytes = expected_row_bytes(family.shoe(rank), identity.question) +
                         static_cast<double>(family.label(rank).size());
    sizes.mean += bytes / static_cast<double>(probes);
    sizes.largest = std::max(sizes.largest, bytes);
  }
  return sizes;
}

// What is left for solving.
std::uint64_t table_solving_memory(const ShoeFamily& family, std::uint64_t max_memory) {
  std::uint64_t list = 0;
  for (std::int64_t rank = 0; family.kind() == FamilyKind::listed && rank < family.size(); ++rank) {
    list += sizeof(FamilyMember) + family.label(rank).size();
  }
  if (max_memory < kLeastTableMemory + list) {
    throw LimitError(fmt::format("building this table needs at least {}, past the --max-memory of {}",
                                 describe_bytes(kLeastTableMemory + list), describe_bytes(max_memory)));
  }
  return max_memory - kWritingMemory - list;
}

void validate_table_build(const TableBuildOptions& build) {
  const Shard& shard = build.shard;
  if (shard.index < 0 || shard.index >= shard.count) {
    throw InputError(
        fmt::format("there is no shard {} of {}; shards count from 0", shard.index, shard.count));
  }
  if (build.question.burn < 0 || build.threads < 0)
    throw InputError("the burn and the threads cannot be negative");
  if (shard.count > kMaxShards || build.question.burn > kMaxCards || build.threads > kMaxTableThreads) {
    throw LimitError(fmt::format("past the limit of {} shards, {} cards burned or {} threads", kMaxShards,
                                 kMaxCards, kMaxTableThreads));
  }
}

class TableBuild {
 public:
  TableBuild(const ShoeFamily& family, const TableIdentity& identity, const FamilySolver& solver,
             TableWriter& writer, const Progress& progress)
      : family_(family),
        identity_(identity),
        solver_(solver),
        writer_(writer),
        progress_(progress),
        written_(writer.rows()) {}

  Worker make_worker() {
    // A long solve reports too, so that it can be cancelled.
    return [this, solve = solver_.for_thread([this](double) { report(0); })](std::int64_t begin,
                                                                             std::int64_t end) -> HandOver {
      std::vector<StoredRow> rows;
      rows.reserve(end - begin);
      for (std::int64_t row = begin; row < end; ++row) {
        const std::int64_t rank = identity_.rank(row);
        const Counts shoe = family_.shoe(rank);
        rows.push_back(store_row(rank, shoe, family_.label(rank), solve(shoe), identity_.question.burn));
      }
      return [this, rows = std::move(rows)]() mutable {
        for (StoredRow& row : rows) writer_.add(std::move(row));
        report(std::ssize(rows));
      };
    };
  }

 private:
  void report(std::int64_t more_rows) {
    const std::scoped_lock lock(mutex_);
    written_ += more_rows;
    if (progress_) progress_(static_cast<double>(written_) / static_cast<double>(identity_.rows()));
  }

  const ShoeFamily& family_;
  const TableIdentity& identity_;
  const FamilySolver& solver_;
  TableWriter& writer_;
  const Progress& progress_;
  std::mutex mutex_;
  std::int64_t written_;
};

}  // namespace

TableInfo build_table(const std::string& path, const ShoeFamily& family, const TableBuildOptions& build,
                      const TableWriteOptions& write) {
  validate_table_build(build);
  const TableIdentity identity = TableIdentity::of(family, build.question, build.shard);
  TableWriter writer(path, identity, write.force, write.preparing);
  if (writer.found_complete()) return writer.info();

  const std::uint64_t memory = table_solving_memory(family, build.max_memory);
  const RowSizes sizes = expected_row_sizes(family, identity);
  const std::int64_t to_do = identity.rows() - writer.rows();
  writer.check_room(kEmptyTableBytes + sizes.mean * static_cast<double>(to_do));
  if (write.announce) {
    write.announce({identity.rows(), writer.rows(),
                    kEmptyTableBytes + sizes.mean * static_cast<double>(identity.rows())});
  }
  writer.begin();

  // A string may hold twice the memory of its text.
  const auto most_waiting =
      static_cast<std::int64_t>(kTableBatchBytes / (sizeof(StoredRow) + 2 * sizes.largest));
  const auto solve_the_rest = [&](int threads) {
    const FamilySolver solver(family, build.question, identity.rows() - writer.rows(), threads,
                              {.engine = build.engine, .max_memory = memory, .progress = write.preparing});
    if (solver.memory_wanted() && write.warn) {
      write.warn(
          fmt::format("the larger shoes are solved one by one, which is far slower; --max-memory {}MiB would "
                      "let them share their work",
                      ((build.max_memory - memory + *solver.memory_wanted()) >> 20) + 1));
    }
    TableBuild work(family, identity, solver, writer, write.writing);
    work_in_order({writer.rows(), identity.rows(), solver.threads(), most_waiting + threads},
                  [&] { return work.make_worker(); });
  };
  auto threads = static_cast<int>(std::clamp<std::uint64_t>(
      memory / kLeastThreadMemory, 1, build.threads > 0 ? build.threads : usable_cores()));
  while (writer.rows() < identity.rows()) {
    try {
      solve_the_rest(threads);
    } catch (const LimitError& limit) {
      // A shoe needs more than one thread's share of the memory.
      writer.commit();
      threads /= 2;
      if (threads > 0) continue;
      throw LimitError(fmt::format("a shoe cannot be solved beside the {} that writing takes: {}",
                                   describe_bytes(build.max_memory - memory), limit.what()));
    } catch (const Cancelled&) {
      writer.commit();
      throw;
    }
  }
  writer.commit();
  return writer.info();
}

}  // namespace refait
