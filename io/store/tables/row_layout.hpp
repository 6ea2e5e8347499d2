// How a table's rows lie in its file: plain, as text in a record each, or compact, in blocks of numerators.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "io/store/sqlite/database.hpp"
#include "io/store/tables/table_identity.hpp"

namespace refait {

// Each call checks what it reads, and throws FileError. All are made inside a transaction.
// Rows are numbered within their shard.
class RowLayout {
 public:
  virtual ~RowLayout() = default;

  // What a new file has besides the format's tables.
  virtual void furnish() {}

  // The rows that follow those it has.
  virtual void insert(std::span<const StoredRow> rows) = 0;

  // The rows from `first` up to `end`, which must be there, but no more once they fill `most_bytes`. The
  // strings of `rows` are used again.
  virtual void read(std::int64_t first, std::int64_t end, std::size_t most_bytes,
                    std::vector<StoredRow>& rows) = 0;

  // Throws if anything follows the first so many rows.
  virtual void check_end(std::int64_t rows) = 0;

  // `rank` is the shoe's in the family; a list is searched without it.
  virtual std::optional<RowOdds> find(const Counts& shoe, std::int64_t rank, RowParts parts) = 0;
};

// SQL takes the text 4/7 for 4, so the name of a chance's column says that it is text. In versions 1 and 2 it
// has no ending.
inline constexpr std::string_view kTextEnding = "_text";
std::string plain_rows_schema(bool of_coups, std::string_view ending);

// The database must outlive them.
std::unique_ptr<RowLayout> plain_rows(Database& database, const TableIdentity& identity);
std::unique_ptr<RowLayout> compact_rows(Database& database, const TableIdentity& identity);

}  // namespace refait
