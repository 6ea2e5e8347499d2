// The lines of a batch: JSON Lines, or CSV with named columns or with counts. It never looks past the line
// that it gives, so that the line can be answered before the next is written.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/sheets/count_columns.hpp"
#include "io/text/json_fields.hpp"
#include "state/shoe.hpp"

namespace refait {

struct BatchLine {
  std::int64_t number = 0;
  std::optional<std::string> label{};
  std::vector<Setting> fields{};  // under the reader's keys, and empty for a null or an empty cell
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
  SheetRow cells_unless_broken(std::u32string_view line);
  [[nodiscard]] bool passes_over(std::u32string_view line) const;
  void read_json(BatchLine& line) const;
  [[nodiscard]] bool is_header(const SheetRow& row, char32_t delimiter, bool in_comment) const;
  void find_layout();
  void take_header(SheetRow header);
  bool read_row(std::u32string_view text, BatchLine& line);
  void read_counts(const SheetRow& row, BatchLine& line) const;

  SheetReader sheet_;
  std::vector<std::string> keys_;
  std::vector<std::u32string> plain_keys_;
  Warn warn_;
  Layout layout_ = Layout::unknown;
  SheetRow header_row_;
  std::vector<std::string> column_keys_;  // empty for a column that is left to counts_
  std::optional<CountColumns> counts_;
  std::int64_t searched_to_line_ = 0;  // for a header, in vain
  std::int64_t open_quote_line_ = 0;
  bool warned_of_empty_row_ = false;
};

}  // namespace refait
