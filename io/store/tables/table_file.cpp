#include "io/store/tables/table_file.hpp"

#include "state/remedies.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr std::size_t kScanBatchBytes = std::size_t{1} << 20;

// The header's columns before its checksum. Version 1 has no text for the targets.
struct HeaderCells {
  std::vector<std::string> texts;
  std::array<std::int64_t, 9> numbers;

  static std::size_t texts_in(std::uint32_t version) { return version == 1 ? 3 : 4; }

  [[nodiscard]] std::int64_t checksum() const {
    std::string joined;
    for (const std::string& text : texts) joined.append(text).append("\n");
    for (const std::int64_t number : numbers) joined.append(std::to_string(number)).append("\n");
    return static_cast<std::int64_t>(hash_text(joined));
  }
};

HeaderCells header_cells(const TableHeader& info) {
  const TableIdentity& table = info.identity;
  HeaderCells cells{{std::string(name(table.family)), digest_text(table.list), digest_text(info.digest),
                     targets_text(table.question.targets)},
                    {table.cards, table.packs, table.shoes, table.question.burn, table.question.joint ? 1 : 0,
                     table.question.leads ? 1 : 0, table.shard.index, table.shard.count, info.rows}};
  cells.texts.resize(HeaderCells::texts_in(info.version));
  return cells;
}

// Nothing for a header that no build could have written.
std::optional<TableHeader> header_info(const HeaderCells& cells, std::uint32_t version) {
  const auto [cards, packs, shoes, burn, joint, leads, shard, shards, rows] = cells.numbers;
  const auto list = parse_digest(cells.texts[1]);
  const auto digest = parse_digest(cells.texts[2]);
  const auto targets = parse_targets(version == 1 ? "" : cells.texts[3]);
  if (!list || !digest || !targets || shoes < 1 || shoes > kMaxFamilyShoes || burn < 0 || burn > kMaxCards ||
      shard < 0 || shard >= shards || shards > kMaxShards ||
      (!targets->empty() && (joint != 0 || leads != 0))) {
    return std::nullopt;
  }
  const TableQuestion question{burn, joint != 0, leads != 0, *targets};
  const std::uint32_t successor = version == 1 ? 4 : version == 2 ? 5 : version;
  for (const Family kind : {Family::removed_up_to, Family::left_up_to, Family::listed}) {
    const bool compact = version == 3 && kind != Family::listed;
    const TableIdentity identity{kind, cards, packs, *list, shoes, question, {shard, shards}, compact};
    if (name(kind) == cells.texts[0] && rows >= 0 && rows <= identity.rows() &&
        identity.version() == successor)
      return TableHeader{identity, rows, *digest, 0, version};
  }
  return std::nullopt;
}

std::string header_schema(bool with_targets) {
  return fmt::format(
      "CREATE TABLE header (family TEXT, list TEXT, digest TEXT, {}cards INTEGER, packs INTEGER, "
      "shoes INTEGER, burn INTEGER, joint INTEGER, couleur INTEGER, shard INTEGER, shards INTEGER, "
      "row_count INTEGER, checksum INTEGER)",
      with_targets ? "targets TEXT, " : "");
}

const FileFormat& table_format() {
  constexpr const char* kBlocks = "CREATE TABLE blocks (id INTEGER PRIMARY KEY, data BLOB, checksum INTEGER)";
  static const FileFormat format{.noun = "table",
                                 .application_id = 0x52667454,  // "RftT"
                                 .tables = {{header_schema(false), plain_rows_schema(true, "")},
                                            {header_schema(true), plain_rows_schema(false, "")},
                                            {header_schema(true), kBlocks},
                                            {header_schema(true), plain_rows_schema(true, kTextEnding)},
                                            {header_schema(true), plain_rows_schema(false, kTextEnding)}},
                                 .max_row_bytes = 64 << 20,
                                 .lock_timeout = std::chrono::seconds(30)};
  return format;
}

}  // namespace

TableFile::TableFile(const std::string& path, const Waiting& waiting, Database::IfMissing if_missing)
    : database_(path, table_format(), if_missing, waiting) {}

RowLayout& TableFile::layout(const TableIdentity& identity) {
  if (!layout_ || laid_out_ != identity) {
    layout_ = (identity.compact ? compact_rows : plain_rows)(database_, identity);
    laid_out_ = identity;
  }
  return *layout_;
}

TableHeader TableFile::info() {
  if (database_.blank()) {
    throw FileError(
        say("'{}' is empty: it holds no table; {} makes one", database_.path(), remedy::kBuildTable));
  }
  Statement header(database_, "SELECT * FROM header");
  std::optional<TableHeader> info;
  if (header.step()) {
    HeaderCells cells{std::vector<std::string>(HeaderCells::texts_in(database_.version())), {}};
    int column = 0;
    for (std::string& text : cells.texts) text = header.text(column++);
    for (std::int64_t& number : cells.numbers) number = header.integer(column++);
    if (header.integer(column) == cells.checksum() && !header.step())
      info = header_info(cells, database_.version());
  }
  if (!info) throw DamagedFile(database_.path(), "its header fails its checksum");
  info->bytes = database_.file_bytes();
  return *info;
}

void TableFile::write_header(const TableHeader& info) {
  const HeaderCells cells = header_cells(info);
  database_.execute("DELETE FROM header");
  std::string sql = "INSERT INTO header VALUES (?";
  for (std::size_t cell = 0; cell < cells.texts.size() + cells.numbers.size(); ++cell) sql += ", ?";
  Statement insert(database_, (sql + ")").c_str());
  for (const std::string& text : cells.texts) insert.bind_text(text);
  for (const std::int64_t number : cells.numbers) insert.bind(number);
  insert.bind(cells.checksum()).step();
}

void TableFile::create(const TableIdentity& identity) {
  Transaction creating(database_, Transaction::Kind::write);
  if (!database_.blank()) return;
  database_.create_tables(identity.version());
  layout(identity).furnish();
  write_header({identity});
  creating.commit();
}

void TableFile::append(const TableIdentity& identity, std::int64_t first,
                       const std::vector<StoredRow>& rows) {
  Transaction writing(database_, Transaction::Kind::write);
  TableHeader table = info();
  if (table.identity != identity || table.rows < first) {
    throw FileError(say("another process has put another table in '{}': {}", database_.path(),
                        table.identity.description()));
  }
  const auto fresh = std::span(rows).subspan(std::min<std::int64_t>(table.rows - first, std::ssize(rows)));
  layout(identity).insert(fresh);
  table.rows += std::ssize(fresh);
  for (const StoredRow& row : fresh) table.digest += row.hash;
  write_header(table);
  writing.commit();
}

// Rows are only ever added, so transactions that each pass this see one and the same table.
TableHeader TableFile::info_since(const TableHeader& earlier) {
  TableHeader now = info();
  if (now.identity != earlier.identity || now.rows < earlier.rows) database_.refuse_moved();
  return now;
}

TableHeader TableFile::scan(const UseRows& use, const Progress& progress) {
  TableHeader table = info();
  Digest digest = 0;
  std::vector<StoredRow> rows;
  for (std::int64_t done = 0; done < table.rows; done += std::ssize(rows)) {
    if (progress) progress(static_cast<double>(done) / static_cast<double>(table.rows));
    {
      const Transaction reading(database_, Transaction::Kind::read);
      info_since(table);
      layout(table.identity).read(done, table.rows, kScanBatchBytes, rows);
    }
    for (const StoredRow& row : rows) digest += row.hash;
    if (use) use(rows);
  }
  const Transaction reading(database_, Transaction::Kind::read);
  layout(table.identity).check_end(info_since(table).rows);
  if (digest != table.digest) throw DamagedFile(database_.path(), "its rows do not add up to its digest");
  return table;
}

void TableFile::check_structure(const TableHeader& scanned) {
  const Transaction reading(database_, Transaction::Kind::read);
  if (info_since(scanned).rows == scanned.rows) database_.check_structure();
}

std::vector<StoredRow> TableFile::read(const TableIdentity& identity, std::int64_t first, std::int64_t end) {
  const Transaction reading(database_, Transaction::Kind::read);
  info_since({identity, end});
  std::vector<StoredRow> rows;
  layout(identity).read(first, end, kScanBatchBytes, rows);
  return rows;
}

// A row never changes once it is written, and its checksum ties it to its shoe. So one that is found without
// a lock is right, and a lock is needed only to be sure that a row is missing or damaged.
std::optional<RowOdds> TableFile::find(const TableIdentity& identity, const Counts& shoe, std::int64_t rank,
                                       RowParts parts, const Waiting& waiting) {
  try {
    if (auto row = unlocked_ ? layout(identity).find(shoe, rank, parts) : std::nullopt) return row;
  } catch (const FileError&) {  // NOLINT(bugprone-empty-catch): a lasting fault is met again below
  }
  unlocked_.reset();
  database_.set_waiting(waiting);
  auto reading = std::make_unique<Transaction>(database_, Transaction::Kind::read);
  std::optional<RowOdds> row = layout(identity).find(shoe, rank, parts);
  if (row && reading->let_writers_in()) unlocked_ = std::move(reading);
  return row;
}

}  // namespace refait
