#include "io/sheets/count_rows.hpp"

#include <numeric>

#include "io/text/plural.hpp"
#include "io/text/unicode.hpp"
#include "state/say.hpp"
#include "state/shoe.hpp"

namespace refait {

std::u32string_view without_formula_guard(std::u32string_view label) {
  const std::size_t first = label.find_first_not_of(U" \t\r\n'");
  const bool guarded = label.starts_with(U'\'') && first < label.size() &&
                       std::u32string_view(U"=+-@").find(label[first]) != label.npos;
  return label.substr(guarded ? 1 : 0);
}

CountRow CountRows::read(const SheetRow& row) {
  CountRow read = header_ ? read_under_header(row) : read_plain(row);
  read.place = sheet_.place({{}, row.front().line, 0});
  if (std::accumulate(read.counts.begin(), read.counts.end(), std::int64_t{0}) > kMaxCards) {
    throw LimitError(at(read.place, say("past the limit of {} cards", kMaxCards)));
  }
  return read;
}

void CountRows::warn_once_of_column(std::size_t column, const SheetCell& cell, const Message& words) {
  if (columns_warned_of_.insert(column).second) warn_(at(sheet_.place(cell), words));
}

// A number that is not counted may be cards that the header failed to name.
void CountRows::warn_of_uncounted_numbers(const SheetRow& row) {
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (header_->values[column] > 0) continue;
    const std::u32string& heading = header_row_[column].text;
    const bool doubtful = column == header_->label ? header_->label_is_guessed : heading.empty();
    if (!doubtful || !looks_numeric(row[column])) continue;
    warn_once_of_column(
        column, row[column],
        say("the numbers under {} are {}; head them with a rank if they count cards, or else with 'name'",
            heading.empty() ? "no heading" : quote_token(heading),
            column == header_->label ? "taken as names" : "ignored"));
  }
  for (const std::size_t column : header_->beyond_counts) {
    if (column >= row.size() || count_or_nothing(row[column].text).value_or(0) == 0) continue;
    warn_once_of_column(column, row[column],
                        say("only the counts are read, and not {}", quote_token(header_row_[column].text)));
  }
}

void CountRows::check_total(const SheetCell& cell, const std::vector<std::int64_t>& counts) const {
  const auto total = count_or_nothing(cell.text);
  std::int64_t cards = 0;
  std::int64_t points = 0;
  for (std::size_t index = 0; index < counts.size(); ++index) {
    cards += counts[index];
    points += counts[index] * static_cast<std::int64_t>(index + 1);
  }
  if (!total || total == cards || total == points) return;
  refuse_at(sheet_.place(cell), say("the counts add up to {}, not {}; look for a wrong count, or a "
                                    "column that is not headed by a rank",
                                    cards, *total));
}

std::int64_t CountRows::count_in(const SheetCell& cell) const {
  std::int64_t count = 0;
  try {
    count = parse_count(cell.text);
  } catch (const Error&) {
    blame_token(sheet_.place(cell), cell.text, [] { throw; });
  }
  return count;
}

CountRow CountRows::read_under_header(const SheetRow& row) {
  const std::vector<int>& values = header_->values;
  if (row.size() > values.size()) {
    refuse_at(sheet_.place(row.back()),
              say("{} is past the header's last column; give it a heading, or put quotes round a "
                  "cell that holds the delimiter",
                  quote_token(row.back().text)));
  }
  CountRow read{{}, std::vector<std::int64_t>(header_->highest_value()), {}};
  for (std::size_t column = 0; column < values.size(); ++column) {
    if (values[column] == 0) continue;
    if (column >= row.size() || row[column].text.empty()) {
      refuse_at(sheet_.place(column < row.size() ? row[column] : SheetCell{{}, row.back().line, 0}),
                say("there is no count under {}; write 0 if no such card is left",
                    quote_token(header_row_[column].text)));
    }
    read.counts[values[column] - 1] += count_in(row[column]);
  }
  warn_of_uncounted_numbers(row);
  if (header_->total && *header_->total < row.size()) check_total(row[*header_->total], read.counts);
  if (header_->label && *header_->label < row.size()) {
    const std::u32string_view label = row[*header_->label].text;
    read.label = to_utf8(header_->exported && !sheet_.is_json() ? without_formula_guard(label) : label);
  }
  return read;
}

CountRow CountRows::read_plain(const SheetRow& row) const {
  CountRow read;
  SheetRow cells = filled_cells(row);
  // An urn has no fixed width to show that a gap is only an empty column.
  for (std::size_t column = 0; any_urn_ && column < row.size(); ++column) {
    const bool inside = column > 0 ? !row[column - 1].text.empty() : !sheet_.source().is_file();
    if (inside && row[column].text.empty()) {
      refuse_at(sheet_.place(row[column]), "a count is missing; write 0 if no such card is left");
    }
  }
  if (sheet_.source().is_file() && !any_urn_ && cells.size() == kValues + 1) {
    const auto label = looks_numeric(cells.front()) ? cells.end() - 1 : cells.begin();
    if (!looks_numeric(*label)) {
      read.label = to_utf8(label->text);
      cells.erase(label);
    }
  }
  for (const SheetCell& cell : cells) read.counts.push_back(count_in(cell));
  const Place place = sheet_.place({{}, row[0].line, 0});
  if (any_urn_ && cells.size() > kMaxUrnValue) {
    throw LimitError(at(place, say("past the limit of {} values", kMaxUrnValue)));
  }
  if (!any_urn_ && cells.size() != kValues) refuse_number_of_counts(place, std::ssize(cells));
  return read;
}

void refuse_number_of_counts(const Place& place, std::int64_t given) {
  refuse_at(place, say("{} where ten are needed: aces first, and last the tens and court cards together",
                       counted(given, "count")));
}

}  // namespace refait
