#include "io/report/stored/table_export.hpp"

#include <algorithm>
#include <bit>
#include <memory>

#include "io/report/formats/csv.hpp"
#include "io/report/formats/json.hpp"
#include "solver/support/ordered_work.hpp"
#include "solver/support/real.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

// The record of each row of one table in turn, on one thread.
class RowRecord {
 public:
  explicit RowRecord(const TableIdentity& table)
      : listed_(table.family == Family::listed), figures_(table.question.figures_in_full()) {
    if (listed_) record_.set("label", "");
    record_.set("counts", Value::array_of(Counts{}));
    if (table.question.of_coups()) {
      record_.set("outcome", Value::object_of(kOutcomes, [](Outcome) { return mpq_class(); }));
    } else {
      record_.set("probability", mpq_class());
    }
    const Value zeros = Value::array_of(ByValue{});
    if (table.question.joint) record_.set("joint", Value::array_of(std::vector(kValues, zeros)));
    if (table.question.leads) record_.set("leads", zeros);
    cells_ = record_.leaves();
  }
  RowRecord(const RowRecord&) = delete;
  RowRecord& operator=(const RowRecord&) = delete;

  // Of the row last taken, or else of a row of zeros.
  [[nodiscard]] const Value& record() const { return record_; }

  const Value& take(const LoadedRow& row) {
    auto cell = cells_.begin();
    if (listed_) **cell++ = row.shoe.label;
    for (const std::int64_t count : row.shoe.counts) **cell++ = count;
    for (const std::size_t figure : figures_) (*cell++)->set_quantity(row.odds.fractions[figure]);
    return record_;
  }

 private:
  bool listed_;
  std::vector<std::size_t> figures_;

  Value record_ = Value::object();
  std::vector<Value*> cells_;  // of the record
};

void append_little_endian(std::string& bytes, std::uint64_t word, int size) {
  for (int byte = 0; byte < size; ++byte) bytes += static_cast<char>(word >> (8 * byte));
}

// Version 1.0 of the format, padded so that the doubles start at the same place in every table's file.
std::string npy_heading(std::int64_t rows, std::size_t columns) {
  constexpr std::string_view kMagic{"\x93NUMPY\x01\x00", 8};
  constexpr std::size_t kTextBytes = kNpyHeadingBytes - kMagic.size() - 2;
  const std::string shape = columns == 1 ? fmt::format("{},", rows) : fmt::format("{}, {}", rows, columns);
  std::string heading(kMagic);
  append_little_endian(heading, kTextBytes, 2);
  return heading + fmt::format("{:<{}}\n",
                               "{'descr': '<f8', 'fortran_order': False, 'shape': (" + shape + "), }",
                               kTextBytes - 1);
}

}  // namespace

TableExport::TableExport(std::string path, Waiting waiting)
    : path_(std::move(path)), waiting_(std::move(waiting)) {
  const std::vector<std::string> files = tables_at(path_);
  header_ =
      files.front() == path_ ? TableFile(path_, waiting_).info() : parts_.emplace(files, waiting_).whole();
}

void TableExport::scan(const TableFile::UseRows& use) const {
  if (!parts_) {
    TableFile file(path_, waiting_);
    if (file.info().identity != header_.identity) file.database().refuse_moved();
    // A table that was complete must not have been begun again.
    if (file.scan(use).rows < header_.rows) file.database().refuse_moved();
    return;
  }
  Digest digest = 0;
  parts_->read_from(0, [&](std::span<StoredRow> rows) {
    for (const StoredRow& row : rows) digest += row.hash;
    use(rows);
  });
  if (digest != header_.digest) throw DamagedFile(path_, "its shards' rows do not add up to their digests");
}

void TableExport::write_rows(std::string heading, std::size_t row_bytes,
                             const std::function<RowBytes()>& make_writer, const WriteOutput& write) const {
  constexpr std::size_t kChunkBytes = std::size_t{64} << 10;
  constexpr std::size_t kWaitingBytes = std::size_t{4} << 20;
  constexpr int kMostThreads = 8;  // more would wait for the one that reads
  const int threads = std::min(usable_cores(), kMostThreads);
  const auto most_waiting = static_cast<std::int64_t>(kWaitingBytes / row_bytes) + threads;
  std::string chunk = std::move(heading);
  scan([&](std::span<const StoredRow> rows) {
    work_in_order({0, std::ssize(rows), threads, most_waiting}, [&]() -> Worker {
      return
          [&, bytes_of = make_writer(), loaded = LoadedRow()](std::int64_t begin, std::int64_t end) mutable {
            std::string bytes;
            for (const StoredRow& row : rows.subspan(begin, end - begin)) {
              load_row(path_, header_.identity.question, row, loaded);
              bytes += bytes_of(loaded);
            }
            return [&chunk, &write, bytes = std::move(bytes)] {
              if (chunk.append(bytes).size() >= kChunkBytes) write(std::exchange(chunk, {}));
            };
          };
    });
  });
  write(chunk);
}

void TableExport::write_lines(const Style& style, const WriteOutput& write) const {
  const bool json = style.format == Format::json;
  const auto line_of = json ? json_line : csv_row;
  const RowRecord blank(header_.identity);
  const auto make_writer = [&]() -> RowBytes {
    return [&, record = std::make_shared<RowRecord>(header_.identity)](const LoadedRow& row) {
      return line_of(record->take(row), style);
    };
  };
  write_rows(json ? "" : csv_header(blank.record(), style), line_of(blank.record(), style).size(),
             make_writer, write);
}

void TableExport::hand_to(ReportKeeper& keeper, const Progress& progress) const {
  RowRecord record(header_.identity);
  LoadedRow loaded;
  double done = 0;
  scan([&](std::span<const StoredRow> rows) {
    for (const StoredRow& row : rows) {
      progress(done++ / static_cast<double>(header_.rows));
      load_row(path_, header_.identity.question, row, loaded);
      keeper.keep_record(record.take(loaded), std::nullopt);
    }
  });
  keeper.keep("", {.csv_blank = record.record()});
}

void TableExport::check_has_every_rank() const {
  const TableIdentity& table = header_.identity;
  if (table.shard.count > 1) {
    throw InputError(
        say("an array by rank needs every shoe, but '{}' is shard {}/{}; give the folder that "
            "holds all the shards",
            path_, table.shard.index, table.shard.count));
  }
  if (!header_.complete()) {
    throw InputError(
        say("an array by rank needs every shoe, but '{}' has {} of its {} rows; run its build again", path_,
            header_.rows, table.rows()));
  }
}

void TableExport::write_npy(const WriteOutput& write) const {
  check_has_every_rank();
  const TableIdentity& table = header_.identity;
  const std::vector<std::size_t> figures = table.question.figures_in_full();
  const auto doubles_of = [&figures](const LoadedRow& row) {
    std::string bytes;
    for (const std::size_t figure : figures)
      append_little_endian(bytes, std::bit_cast<std::uint64_t>(nearest_double(row.odds.fractions[figure])),
                           sizeof(double));
    return bytes;
  };
  write_rows(
      npy_heading(table.rows(), figures.size()), figures.size() * sizeof(double),
      [&]() -> RowBytes { return doubles_of; }, write);
}

}  // namespace refait
