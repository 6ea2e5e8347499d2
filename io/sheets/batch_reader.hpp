// The lines of a batch: JSON Lines, or CSV with named columns or with counts. It never looks past the line
// that it gives, so that the line can be answered before the next is written.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/sheets/count_rows.hpp"
#include "io/text/json_fields.hpp"
#include "state/shoe.hpp"

namespace refait {

struct BatchLine {
  std::int64_t number = 0;
  std::optional<std::string> label{};
  std::vector<Setting> fields{};  // under the reader's keys
  std::optional<Error> fault{};   // why the line cannot be read, if it cannot
  std::string json{};             // until BatchReader::finish
};

class BatchReader {
 public:
  // A key is found whatever its case, and with or without its dashes and underscores.
  BatchReader(TextSource source, std::vector<std::string> keys, Warn warn);
  BatchReader(const BatchReader&) = delete;
  BatchReader& operator=(const BatchReader&) = delete;

  // Nothing at the end, or if the line has not arrived and it may not wait. Throws InputError for a bad
  // header or a text that is no batch, and as TextSource does.
  std::optional<BatchLine> next(bool may_wait);

  // The slower half of reading a line with no fault, which any thread may do at any time. Throws the cause
  // alone for a bad line.
  void finish(BatchLine& line) const;

 private:
  enum class Layout { unknown, json, sheet };

  [[nodiscard]] std::optional<std::string> key_named(std::u32string_view name) const;
  [[nodiscard]] Message unknown_key(std::u32string_view name) const;
  [[nodiscard]] SheetRow cells_of(std::u32string_view line) const;
  SheetRow cells_unless_broken(std::u32string_view line);
  [[nodiscard]] bool passes_over(std::u32string_view line) const;
  void read_json(BatchLine& line) const;
  bool take_header(std::u32string_view line);
  void take_columns(const SheetRow& row);
  bool read_row(std::u32string_view text, BatchLine& line);

  SheetReader sheet_;
  std::vector<std::string> keys_;
  std::vector<std::u32string> plain_keys_;
  Warn warn_;
  Layout layout_ = Layout::unknown;
  char32_t delimiter_ = U',';
  SheetRow header_row_;
  std::vector<std::string> column_keys_;  // empty for a column that is left to count_rows_
  std::optional<CountHeader> count_header_;
  SheetRow count_header_row_;
  CountRows count_rows_;
  std::int64_t open_quote_line_ = 0;
  bool warned_of_empty_row_ = false;
};

}  // namespace refait
