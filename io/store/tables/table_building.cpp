#include "io/store/tables/table_building.hpp"

#include "io/store/tables/table_size.hpp"
#include "io/text/place.hpp"
#include "solver/support/memory_budget.hpp"
#include "solver/tables/family_threads.hpp"
#include "state/remedies.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

// The program itself, SQLite's pages, the batch being written and the rows waiting their turn.
constexpr std::uint64_t kWritingMemory = std::uint64_t{24} << 20;

constexpr double kEmptyTableBytes = 3 * 4096;

// What is left for solving.
std::uint64_t table_solving_memory(const ShoeFamily& family, std::uint64_t max_memory) {
  std::uint64_t list = 0;
  for (std::int64_t rank = 0; family.kind() == Family::listed && rank < family.size(); ++rank) {
    if (family.label(rank).size() > kMaxLabelBytes) {
      throw LimitError(say("a label is past the limit of {}", describe_bytes(kMaxLabelBytes)));
    }
    list += sizeof(TableShoe) + family.label(rank).size();
  }
  if (max_memory < kLeastTableMemory + list) {
    throw LimitError(say("this table needs at least {}, past {} of {}",
                         describe_bytes(kLeastTableMemory + list), remedy::kMemoryLimit,
                         describe_bytes(max_memory)));
  }
  return max_memory - kWritingMemory - list;
}

}  // namespace

void check_may_be_compact(Family family) {
  if (family == Family::listed)
    throw InputError("a list cannot be compact, since a compact table knows its shoes only by their ranks");
}

TableHeader build_table(const std::string& path, const ShoeFamily& family, const TableBuildOptions& build,
                        const TableWriteOptions& write) {
  if (!build.question.of_coups())
    blame_field("targets", [&] { validate(build.question.about({}).urn, build.question.targets); });
  if (build.compact) check_may_be_compact(family.kind());
  const TableIdentity identity = TableIdentity::of(family, build.question, build.shard, build.compact);
  TableWriter writer(path, identity, write);
  if (writer.found_complete()) return writer.finish();

  const std::uint64_t memory = table_solving_memory(family, build.max_memory);
  const RowSizes sizes = expected_row_sizes(family, identity);
  const std::int64_t to_do = identity.rows() - writer.rows();
  const double table_bytes = kEmptyTableBytes + sizes.mean * static_cast<double>(identity.rows());
  writer.check_room(table_bytes, kEmptyTableBytes + sizes.mean * static_cast<double>(to_do));
  writer.begin(table_bytes);

  // A string may hold twice the memory of its text.
  const auto most_waiting =
      static_cast<std::int64_t>(kTableBatchBytes / (sizeof(StoredRow) + 2 * sizes.largest_text));
  const auto warn_of_memory = [&](std::uint64_t wanted) {
    if (!write.warn) return;
    write.warn(
        say("the larger shoes are solved one by one, which is far slower; raising {} to {}MiB would "
            "let them share their work",
            remedy::kMemoryLimit, ((build.max_memory - memory + wanted) >> 20) + 1));
  };
  const auto keep = [&](std::int64_t count, const std::function<SolvedShoe()>& solve_next) -> HandOver {
    std::vector<StoredRow> rows;
    rows.reserve(count);
    while (std::ssize(rows) < count) {
      const auto [rank, shoe, odds] = solve_next();
      rows.push_back(store_row(build.question, rank, shoe, family.label(rank), odds));
    }
    return [&writer, rows = std::move(rows)]() mutable {
      for (StoredRow& row : rows) writer.add(std::move(row));
    };
  };
  try {
    solve_family(family,
                 {build.question, build.shard, writer.rows(), build.threads, most_waiting, write.preparing,
                  warn_of_memory},
                 {.engine = build.engine,
                  .max_memory = memory,
                  .progress = write.writing,
                  .max_seconds = build.max_seconds},
                 keep);
  } catch (const LimitError& limit) {
    writer.commit();
    throw LimitError(say("a shoe cannot be solved: {} (writing the table takes {} of the memory)",
                         limit.message(), describe_bytes(build.max_memory - memory)));
  } catch (const Cancelled&) {
    writer.commit();
    throw;
  }
  writer.commit();
  return writer.finish();
}

}  // namespace refait
