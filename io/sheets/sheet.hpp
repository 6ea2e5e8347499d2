// Rows of cells as spreadsheets save them: quoted or not, with commas, semicolons, tabs or blanks between.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "io/sheets/json_records.hpp"
#include "io/text/numbers.hpp"

namespace refait {

inline constexpr std::size_t kMaxSheetColumns = 20'000;

struct SheetCell {
  std::u32string text;  // unquoted and trimmed
  std::int64_t line = 0;
  std::int64_t column = 0;
  bool quoted = false;
};

using SheetRow = std::vector<SheetCell>;

// JSON is read as a header of its fields' names, and then a row for each record.
class SheetReader {
 public:
  using UseComment = std::function<void(std::u32string_view line, const Place&)>;

  explicit SheetReader(TextSource source) : source_(std::move(source)) {}

  // The next row that is neither empty nor a comment.
  std::optional<SheetRow> next();

  // The function is given each line that starts with `#` and a space.
  void on_comment(UseComment use) { use_comment_ = std::move(use); }
  void pass_lines_before(std::int64_t line);  // but for their comments
  void allow_no_comments() { comments_allowed_ = false; }

  // Until a delimiter is kept, each row's is found afresh, since a title has none. A space stands for blanks.
  [[nodiscard]] char32_t delimiter() const { return delimiter_; }
  void keep_delimiter(char32_t delimiter);

  [[nodiscard]] bool is_json() const { return json_.has_value(); }
  [[nodiscard]] Place place(const SheetCell& cell) const { return {source_.name(), cell.line, cell.column}; }
  [[noreturn]] void refuse(const SheetCell& cell, const Message& cause) const;  // after the cell in quotes
  [[nodiscard]] const TextSource& source() const { return source_; }
  [[nodiscard]] TextSource& source() { return source_; }

 private:
  SheetRow read_row();
  std::optional<SheetRow> next_record();
  void blank_out_brackets();

  TextSource source_;
  UseComment use_comment_;
  std::optional<JsonRecords> json_;
  std::optional<JsonRecord> first_record_;  // until it follows the header made from it
  std::vector<std::string> json_fields_;
  std::u32string line_;

  char32_t delimiter_ = U' ';
  bool delimiter_kept_ = false;
  bool comments_allowed_ = true;
  bool begun_ = false;
};

// A blank line, a lone `#`, or the `sep=;` that some spreadsheets write.
bool is_sheet_filler(std::u32string_view line);

// Without the space, `#1` is a shoe's name and `#` a column's.
bool is_sheet_comment(std::u32string_view line);

char32_t find_delimiter(std::u32string_view line);

// Of one line, which may be a comment: numpy, for one, writes its header as a comment. Empty if a quote is
// left open.
SheetRow cells_of_line(std::u32string_view line, const Place& place, char32_t delimiter);

// The row without its empty cells.
SheetRow filled_cells(SheetRow row);

// Whether two rows say the same, whatever their case.
bool same_cells(const SheetRow& one, const SheetRow& other);

inline bool looks_numeric(const SheetCell& cell) { return looks_like_count(cell.text); }

}  // namespace refait
