#include <limits>

#include "io/store/tables/row_block.hpp"
#include "io/store/tables/row_layout.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

// Packed, so much text fills a few of SQLite's pages: enough to waste little of the last, and few enough for
// a quick look-up.
constexpr std::size_t kBlockTextBytes = std::size_t{128} << 10;

class CompactRows final : public RowLayout {
 public:
  CompactRows(Database& database, TableIdentity identity)
      : database_(database), identity_(std::move(identity)), family_(identity_.ranked_family()) {
    if (family_.size() != identity_.shoes)
      throw DamagedFile(database.path(), "its header miscounts its shoes");
  }

  void insert(std::span<const StoredRow> rows) override {
    Statement insert(database_, "INSERT INTO blocks VALUES (?, ?, ?)");
    std::vector<RowOdds> block(std::min(rows.size(), kMaxBlockRows));
    LoadedRow loaded;
    while (!rows.empty()) {
      std::size_t count = 0;
      for (std::size_t bytes = 0; count < std::min(rows.size(), block.size()) && bytes < kBlockTextBytes;
           ++count) {
        load_row(database_.path(), identity_.question, rows[count], loaded);
        if (!fits_a_block(identity_.question, loaded.odds))
          throw FileError(
              say("cannot write '{}': row {} has impossible odds", database_.path(), rows[count].rank));
        std::swap(loaded.odds, block[count]);
        bytes += rows[count].content.size();
      }
      const std::string data = pack_block(identity_.question, std::span(block).first(count));
      insert.bind(rows.front().rank).bind_blob(data).bind(checksum(rows.front().rank, data)).step();
      rows = rows.subspan(count);
    }
  }

  // It starts from the block of the row before, so that a scan sees every block follow the last.
  void read(std::int64_t first, std::int64_t end, std::size_t most_bytes,
            std::vector<StoredRow>& rows) override {
    Statement query(
        database_,
        "SELECT * FROM blocks WHERE id >= coalesce((SELECT max(id) FROM blocks WHERE id <= ?1), ?1) "
        "ORDER BY id");
    query.bind(first == 0 ? std::numeric_limits<std::int64_t>::min() : identity_.rank(first - 1));
    rows.clear();
    RowOdds odds;
    bool follows = first == 0;
    for (std::size_t bytes = 0; first < end && bytes < most_bytes; follows = true) {
      if (!query.step()) refuse_missing(first);
      const Block block = checked_block(query);
      if (block.first > first || (follows ? block.first != first : block.end() < first))
        refuse_missing(first);
      for (; first < std::min(end, block.end()); ++first) {
        const std::int64_t rank = identity_.rank(first);
        unpack(block, first, odds);
        const StoredRow& row =
            rows.emplace_back(store_row(identity_.question, rank, family_.shoe(rank), "", odds));
        bytes += sizeof row + row.content.capacity();
      }
    }
  }

  void check_end(std::int64_t rows) override {
    Statement last(database_, "SELECT * FROM blocks ORDER BY id DESC LIMIT 1");
    if (last.step() && checked_block(last).end() != rows)
      refuse_row(database_.path(), last.integer(0), "does not belong to the table");
  }

  std::optional<RowOdds> find(const Counts& /*shoe*/, std::int64_t rank, RowParts parts) override {
    if (!look_up_) look_up_.emplace(database_, "SELECT * FROM blocks WHERE id <= ? ORDER BY id DESC LIMIT 1");
    const StatementUse use(*look_up_);
    if (!holds(rank) || !look_up_->bind(rank).step()) return std::nullopt;
    const Block block = checked_block(*look_up_);
    const std::int64_t row = identity_.row(rank);
    if (row < block.first || row >= block.end()) return std::nullopt;
    RowOdds odds;
    unpack(block, row, odds, parts);
    return odds;
  }

 private:
  struct Block {
    std::int64_t first;
    RowBlock rows;

    [[nodiscard]] std::int64_t end() const { return first + rows.rows(); }
  };

  [[nodiscard]] bool holds(std::int64_t rank) const {
    return rank >= 0 && rank < identity_.shoes &&
           identity_.shard.holder(rank, identity_.shoes) == identity_.shard.index;
  }

  // A block names no shoes, so its checksum ties it to its first one, to the question, and to the way that
  // the family is cut.
  [[nodiscard]] std::int64_t checksum(std::int64_t rank, std::string_view data) const {
    const std::string place =
        fmt::format("{}\n{}\n{}", rank, counts_text(family_.shoe(rank)), identity_.shard.count);
    const auto seed = static_cast<std::uint64_t>(hash_text(place, row_seed(identity_.question)));
    return static_cast<std::int64_t>(hash_text(data, seed));
  }

  // It lasts until the query's next step.
  [[nodiscard]] Block checked_block(const Statement& query) const {
    const std::int64_t rank = query.integer(0);
    if (!holds(rank)) refuse_row(database_.path(), rank, "does not belong to the table");
    const std::string_view data = query.blob(1);
    if (query.integer(2) != checksum(rank, data))
      refuse_row(database_.path(), rank, "begins a block that fails its checksum");
    std::optional<RowBlock> block = RowBlock::of(identity_.question, data);
    if (!block) refuse_row(database_.path(), rank, "begins a block that is malformed");
    return {identity_.row(rank), std::move(*block)};
  }

  void unpack(const Block& block, std::int64_t row, RowOdds& odds, RowParts parts = {}) const {
    if (!block.rows.unpack(row - block.first, odds, parts))
      refuse_row(database_.path(), identity_.rank(row), "is malformed");
  }

  [[noreturn]] void refuse_missing(std::int64_t row) const {
    refuse_row(database_.path(), identity_.rank(row), "is missing or out of place");
  }

  Database& database_;
  TableIdentity identity_;
  ShoeFamily family_;
  std::optional<Statement> look_up_;
};

}  // namespace

std::unique_ptr<RowLayout> compact_rows(Database& database, const TableIdentity& identity) {
  return std::make_unique<CompactRows>(database, identity);
}

}  // namespace refait
