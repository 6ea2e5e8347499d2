#include "io/sheets/count_layout.hpp"

#include <algorithm>
#include <utility>

#include "io/sheets/column_names.hpp"
#include "io/sheets/rank_names.hpp"
#include "io/text/unicode.hpp"
#include "state/say.hpp"
#include "state/urn.hpp"

namespace refait {
namespace {

// Enough to see the titles and the whole of a column of counts.
constexpr std::size_t kRowsLookedAhead = 2 * kMaxUrnValue;

constexpr int kMostNumbersInATitle = 4;

// Words at least as many as numbers: a row of counts has one name at most.
bool reads_as_title(const SheetRow& row) {
  const SheetRow cells = filled_cells(row);
  const std::u32string& first = cells[0].text;
  if (cells.size() == 1 && first.size() <= 3 && std::ranges::any_of(first, is_digit)) return false;  // `2O`
  return 2 * std::ranges::count_if(cells, looks_numeric) <= std::ssize(cells);
}

}  // namespace

CountLayout::CountLayout(TextSource source, bool any_urn, Warn warn)
    : sheet_(std::move(source)), any_urn_(any_urn), warn_(std::move(warn)) {
  sheet_.on_comment(std::bind_front(&CountLayout::note_comment, this));
  look_ahead();
}

std::optional<SheetRow> CountLayout::next() {
  for (;;) {
    std::optional<SheetRow> row = ahead_.empty() ? sheet_.next() : std::move(ahead_.front());
    if (!ahead_.empty()) ahead_.pop_front();
    if (!row) return std::nullopt;
    const bool repeats = repeats_header(*row);
    const bool may_go = gave_a_row_ || !ahead_.empty();
    if (!may_go || (!repeats && !sums_up(*row))) {
      gave_a_row_ = true;
      return row;
    }
    if (repeats && !std::ranges::all_of(filled_cells(*row), looks_numeric)) continue;
    warn_(at(sheet_.place({{}, row->front().line}),
             say("the row is left out, since {}",
                 repeats ? "it repeats the header" : "its label says that it sums up others")));
  }
}

// Perhaps with another word over the names, or 1 for A.
bool CountLayout::repeats_header(const SheetRow& row) const {
  if (!header_ || row.size() != header_row_.size()) return false;
  const auto nine =
      static_cast<std::size_t>(std::ranges::find(header_->values, kValues - 1) - header_->values.begin());
  if (nine < row.size() && row[nine].text != header_row_[nine].text) return false;
  if (same_cells(row, header_row_)) return true;
  if (!header_->label || !is_label_heading(row[*header_->label])) return false;
  return std::ranges::equal(row, header_->values, [](const SheetCell& cell, int value) {
    return value == 0 || value == kValues ||
           count_or_nothing(cell.text).value_or(rank_of_name(cell.text)) == value;
  });
}

bool CountLayout::sums_up(const SheetRow& row) const {
  if (!header_) return labels_summary(row.back()) || labels_summary(filled_cells(row)[0]);
  const bool by_label =
      header_->label && *header_->label < row.size() && labels_summary(row[*header_->label]);
  return !header_->exported && (by_label || labels_summary(row[0]));
}

void CountLayout::note_comment(std::u32string_view line, const Place& place) {
  std::u32string unquoted(line);
  std::ranges::replace(unquoted, U'"', U' ');
  last_comment_ = cells_of_line(unquoted, place, find_delimiter(unquoted));
  if (warned_of_comment_ || std::ranges::count_if(last_comment_, looks_numeric) < kValues) return;
  if (!header_ && ahead_.empty() && parse_count_header(last_comment_, false, sheet_)) return;
  warned_of_comment_ = true;
  warn_(at(place, "the line is left out as a comment; if it is a shoe, take out the space after its #"));
}

// A report's CSV has a row for each field, which is a header and one row on their side.
SheetRow CountLayout::turn_fields() {
  SheetRow fields;
  SheetRow values;
  while (const auto row = sheet_.next()) {
    if (!row->front().text.starts_with(U"shoe.") && !row->front().text.starts_with(U"rows.")) continue;
    if (fields.size() == kMaxSheetColumns) break;
    fields.push_back(row->front());
    values.push_back(row->size() > 1 ? (*row)[1] : SheetCell{{}, row->front().line});
  }
  if (fields.empty()) refuse_at({sheet_.source().name()}, "this report holds no counts of cards");
  ahead_ = {values};
  return fields;
}

// Reads the first rows, and returns the titles among them.
std::vector<SheetRow> CountLayout::read_first_rows() {
  std::vector<SheetRow> titles;
  bool counts_begun = false;
  while (ahead_.size() + titles.size() < kRowsLookedAhead) {
    auto row = sheet_.next();
    if (!row) break;
    if (!header_ && !counts_begun) {
      if (same_cells(*row, {{U"field"}, {U"value"}})) {
        header_row_ = turn_fields();
        header_ = parse_count_header(header_row_, any_urn_, sheet_);
        if (header_) break;
        refuse_at({sheet_.source().name()}, "this report holds no counts of cards by value");
      }
      header_ = header_in(*row);
      if (!header_ && sheet_.is_json())
        refuse_at({sheet_.source().name()}, "this JSON holds no counts of cards");
      if (header_) {
        ahead_.clear();  // titles after all, such as `Table 3 2024`
        header_row_ = std::move(*row);
        sheet_.keep_delimiter(sheet_.delimiter());
        if (header_->exported) sheet_.allow_no_comments();
        continue;
      }
      if (ahead_.empty() && reads_as_title(*row)) {
        titles.push_back(std::move(*row));
        continue;
      }
      counts_begun = std::ranges::count_if(*row, looks_numeric) > kMostNumbersInATitle;
      if (ahead_.empty()) try_comment_as_header(*row);
    }
    ahead_.push_back(std::move(*row));
  }
  return titles;
}

// A row of numbers with nothing under it is counts, however like a faulty header it looks.
std::optional<CountHeader> CountLayout::header_in(const SheetRow& row) {
  try {
    return parse_count_header(row, any_urn_ && ahead_.empty(), sheet_);
  } catch (const InputError&) {
    if (!std::ranges::all_of(filled_cells(row), looks_numeric) || sheet_.next()) throw;
    return std::nullopt;
  }
}

void CountLayout::try_comment_as_header(const SheetRow& first_row) {
  header_row_ = last_comment_;
  if (!header_row_.empty() && header_row_.size() + 1 == first_row.size() && !looks_numeric(first_row[0]))
    header_row_.insert(header_row_.begin(), {{}, header_row_[0].line});  // over the names
  if (header_row_.size() != first_row.size()) return;
  header_ = parse_count_header(header_row_, false, sheet_);
}

// Leaves in ahead_ at least one row of counts, and nothing else.
void CountLayout::look_ahead() {
  const std::vector<SheetRow> titles = read_first_rows();
  for (const SheetRow& title : titles) {
    if (parse_log_column(title.back(), false).use != CardUse::seen) continue;
    warn_(at(sheet_.place(title.back()),
             say("the counts under {} are read as the cards left", quote_token(title.back().text))));
  }
  if (header_) return settle_header();
  if (turn_ranks_down_the_page(titles)) return;
  if (ahead_.empty() && titles.empty()) {
    refuse_at({sheet_.source().name()}, "there are no counts; give them as in 24,24,24,24,24,24,24,24,24,96");
  }
  // Nothing typed in an option is a title, and text with no counts under it is refused as counts.
  if (ahead_.empty() || !sheet_.source().is_file())
    ahead_.insert(ahead_.begin(), titles.begin(), titles.end());
  if (!any_urn_ && ahead_.size() > 1 && looks_like_shifted_header(ahead_[0])) {
    refuse_at(
        sheet_.place({{}, ahead_[0][0].line}),
        "this row looks like a header that does not say where the aces and tens are; name the columns A, 2, "
        "3 … 10 instead, or put those names above it if it is a shoe");
  }
  turn_column_of_counts();
  refuse_unknown_header(titles);
}

void CountLayout::settle_header() {
  const bool could_be_counts = std::ranges::all_of(filled_cells(header_row_), looks_numeric);
  const Place place = sheet_.place({{}, header_row_[0].line, 0});
  if (ahead_.empty()) {
    if (!could_be_counts && sheet_.source().is_file())
      refuse_at(place, "there are no counts under the header; add a row of them");
    ahead_.push_back(header_row_);
    header_.reset();
    return;
  }
  if (could_be_counts && ahead_.size() > 1) {
    warn_(at(place, "read as the header; if it is a shoe, put the header A,2,3,4,5,6,7,8,9,10 above"));
  }
  for (const std::size_t column : header_->ignored) {
    const SheetCell& cell = header_row_[column];
    warn_(at(sheet_.place(cell), say("the column {} is ignored", quote_token(cell.text))));
  }
}

// Two columns, a rank and its count, are a header and a row on their side.
bool CountLayout::turn_ranks_down_the_page(const std::vector<SheetRow>& titles) {
  SheetRow ranks;
  SheetRow counts;
  const auto add_pair = [&](const SheetRow& row) {
    const SheetRow cells = filled_cells(row);
    if (cells.size() != 2) return false;
    if (labels_summary(cells[0])) return true;
    ranks.push_back(cells[0]);
    counts.push_back(cells[1]);
    return true;
  };
  // `A,24` was taken for a title.
  for (const SheetRow& row : titles) {
    if (looks_numeric(row.back())) add_pair(row);
  }
  if (!std::ranges::all_of(ahead_, add_pair) || ranks.size() < 2) return false;
  header_ = parse_count_header(ranks, any_urn_, sheet_);
  if (!header_) return false;
  for (std::size_t row = 0; row < ranks.size(); ++row) {
    if (header_->values[row] > 0) continue;
    const std::string cause = quote_token(ranks[row].text) + " is not a rank";
    if (row > 0)
      refuse_at(sheet_.place(ranks[row]),
                say("{}; name its rank, or remove the row if it counts no cards", cause));
    warn_(at(sheet_.place(ranks[row]), say("{}, so its line is taken for a title", cause)));
  }
  header_->label.reset();
  header_row_ = ranks;
  ahead_ = {counts};
  return true;
}

void CountLayout::turn_column_of_counts() {
  SheetRow column;
  for (const SheetRow& row : ahead_) {
    if (filled_cells(row).size() != 1) return;
    column.push_back(row.back());
  }
  ahead_ = {column};
}

// A header that was not understood may put the columns in another order, so it is no title to pass over.
void CountLayout::refuse_unknown_header(const std::vector<SheetRow>& titles) const {
  const auto counts = std::ranges::count_if(ahead_.front(), looks_numeric);
  for (const SheetRow& title : titles) {
    if (title[0].line >= ahead_.front()[0].line || std::ssize(filled_cells(title)) < counts) continue;
    refuse_at(sheet_.place(title[0]),
              say("{} starts neither counts nor a known header; name each column by its rank, as A, "
                  "2, 3 … 10, or delete the line if it is a title",
                  quote_token(filled_cells(title)[0].text)));
  }
}

}  // namespace refait
