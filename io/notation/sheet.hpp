// Rows of cells as spreadsheets save them: quoted or not, with commas, semicolons, tabs or blanks between.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/notation/numbers.hpp"
#include "io/notation/text_source.hpp"

namespace refait {

inline constexpr std::size_t kMaxSheetColumns = 20'000;

struct SheetCell {
  std::u32string text;  // unquoted and trimmed
  std::int64_t line = 0;
  std::int64_t column = 0;
};

using SheetRow = std::vector<SheetCell>;

class SheetReader {
 public:
  explicit SheetReader(TextSource source) : source_(std::move(source)) {}

  // The next row that is neither empty nor a comment.
  std::optional<SheetRow> next();

  // The cells of the last comment passed over: numpy, for one, writes its header as a comment.
  [[nodiscard]] const SheetRow& last_comment() const { return last_comment_; }

  // Until this is called, each row's delimiter is found afresh, since a title has none.
  void keep_delimiter() { delimiter_kept_ = true; }

  [[nodiscard]] Place place(const SheetCell& cell) const { return {source_.name(), cell.line, cell.column}; }
  [[nodiscard]] const TextSource& source() const { return source_; }

 private:
  [[nodiscard]] bool at_delimiter() const;
  SheetCell read_cell();
  SheetRow read_row();
  void blank_out_brackets();

  TextSource source_;
  std::u32string line_;
  SheetRow last_comment_;
  std::size_t column_ = 0;
  char32_t delimiter_ = U' ';
  bool delimiter_kept_ = false;
};

inline bool looks_numeric(const SheetCell& cell) { return looks_like_count(cell.text); }

}  // namespace refait
