// Finds the header and the rows of counts in a sheet, past its titles and whichever way it is turned.
#pragma once

#include <deque>

#include "io/sheets/count_header.hpp"

namespace refait {

class CountLayout {
 public:
  CountLayout(TextSource source, bool any_urn, Warn warn);
  CountLayout(const CountLayout&) = delete;
  CountLayout& operator=(const CountLayout&) = delete;

  // There is at least one. A header that is repeated, and a row of totals, are passed over.
  std::optional<SheetRow> next();

  [[nodiscard]] const std::optional<CountHeader>& header() const { return header_; }
  [[nodiscard]] const SheetRow& header_row() const { return header_row_; }
  [[nodiscard]] const SheetReader& sheet() const { return sheet_; }

 private:
  void note_comment(std::u32string_view line, const Place& place);
  void look_ahead();
  std::vector<SheetRow> read_first_rows();
  SheetRow turn_fields();
  std::optional<CountHeader> header_in(const SheetRow& row);
  void try_comment_as_header(const SheetRow& first_row);
  void settle_header();
  bool turn_ranks_down_the_page(const std::vector<SheetRow>& titles);
  void turn_column_of_counts();
  void refuse_unknown_header(const std::vector<SheetRow>& titles) const;
  [[nodiscard]] bool repeats_header(const SheetRow& row) const;
  [[nodiscard]] bool sums_up(const SheetRow& row) const;

  SheetReader sheet_;
  bool any_urn_;
  Warn warn_;
  std::optional<CountHeader> header_;
  SheetRow header_row_;
  SheetRow last_comment_;
  std::deque<SheetRow> ahead_;
  bool gave_a_row_ = false;
  bool warned_of_comment_ = false;
};

}  // namespace refait
