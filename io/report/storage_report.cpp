#include "io/report/storage_report.hpp"

#include "io/notation/plural.hpp"
#include "io/report/csv.hpp"
#include "io/report/json.hpp"
#include "io/report/odds_report.hpp"
#include "solver/support/memory_budget.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

Value table_row_data(const TableIdentity& identity, const TableRow& row) {
  Value record = Value::object();
  if (identity.family == Family::listed) record.set("label", row.shoe.label);
  record.set("counts", Value::array_of(row.shoe.counts)).set("outcome", outcome_data(row.outcome));
  if (row.joint) record.set("joint", joint_data(*row.joint));
  if (row.leads) record.set("leads", Value::array_of(*row.leads));
  return record;
}

}  // namespace

Report cache_report(const std::string& path, const CacheInfo& info, std::string_view verdict) {
  Report report;
  report.data = Value::object({{"file", path},
                               {"version", kCacheFormat.version},
                               {"states", info.states},
                               {"bytes", info.bytes},
                               {"max_bytes", kCacheMaxBytes}});
  report.text.line({"Cache ", path})
      .row({"states", std::to_string(info.states)})
      .row({"size",
            fmt::format("{} of at most {}", describe_bytes(info.bytes), describe_bytes(kCacheMaxBytes))});
  if (!verdict.empty()) report.text.line({verdict});
  return report;
}

Report table_report(const std::string& path, const TableHeader& info, std::string_view shoes) {
  const TableIdentity& table = info.identity;
  const bool listed = table.family == Family::listed;
  Report report;
  report.data = Value::object({{"file", path},
                               {"version", kTableFormat.version},
                               {"family", name(table.family)},
                               {"cards", listed ? Value() : Value(table.cards)},
                               {"packs", listed ? Value() : Value(table.packs)},
                               {"burn", table.question.urn.burn},
                               {"joint", table.question.joint},
                               {"couleur", table.question.leads},
                               {"shard", table.shard.index},
                               {"shards", table.shard.count},
                               {"rows", info.rows},
                               {"expected_rows", table.rows()},
                               {"complete", info.complete()},
                               {"digest", digest_text(info.digest)},
                               {"bytes", info.bytes}});
  report.text.line({"Table ", path})
      .row({"shoes", shoes})
      .row({"rows", info.complete() ? fmt::format("{}, complete", info.rows)
                                    : fmt::format("{} of {}, unfinished", info.rows, table.rows())})
      .row({"digest", digest_text(info.digest)})
      .row({"size", describe_bytes(info.bytes)});
  return report;
}

Report table_check_report(const std::string& path, const TableCheck& check, std::string_view shoes) {
  Report report = table_report(path, check.info, shoes);
  report.data.set("sampled", check.sampled).set("sampled_in_full", check.sampled_in_full);
  report.text.line({"The checksums, the row count and the digest are right."});
  if (check.sampled > 0) report.text.line({"The other engine agrees on a sample of ", check.sampled, "."});
  if (const std::int64_t large = check.sampled - check.sampled_in_full; large > 0) {
    report.text.line(
        {"For ", large, " of them only the refait was solved; a sample of a given size is solved in full."});
  }
  return report;
}

std::string table_plan_text(const std::string& path, const TablePlan& plan) {
  return fmt::format("'{}' will have {} in about {}{}", path, counted(plan.rows, "row"),
                     describe_bytes(plan.expected_bytes),
                     plan.rows_found > 0 ? fmt::format("; resuming after {}", plan.rows_found) : "");
}

void export_table(const std::string& path, const Style& style, const WriteOutput& write) {
  constexpr std::size_t kChunkBytes = std::size_t{64} << 10;
  const TableIdentity identity = read_table_header(path).identity;
  TableRow blank;
  if (identity.question.joint) blank.joint.emplace();
  if (identity.question.leads) blank.leads.emplace();
  std::string lines = style.format == Format::json ? "" : csv_header(table_row_data(identity, blank));
  for_each_table_row(path, [&](const TableRow& row) {
    const Value record = table_row_data(identity, row);
    lines += style.format == Format::json ? json_line(record, style) : csv_row(record, style);
    if (lines.size() >= kChunkBytes) write(std::exchange(lines, {}));
  });
  write(lines);
}

}  // namespace refait
