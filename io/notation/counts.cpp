#include "io/notation/counts.hpp"

#include <algorithm>
#include <deque>
#include <numeric>
#include <utility>

#include "io/notation/count_header.hpp"
#include "io/notation/plural.hpp"
#include "io/notation/unicode.hpp"
#include "state/error.hpp"
#include "state/format.hpp"
#include "state/remedies.hpp"

namespace refait {
namespace {

// Enough to see the titles and the whole of a column of counts.
constexpr std::size_t kRowsLookedAhead = 2 * kMaxUrnValue;

constexpr int kMostNumbersInATitle = 4;

struct CountRow {
  std::string label;
  std::vector<std::int64_t> counts;
  Place place;
};

SheetRow filled_cells(SheetRow row) {
  std::erase_if(row, [](const SheetCell& cell) { return cell.text.empty(); });
  return row;
}

// Words at least as many as numbers: a row of counts has one name at most.
bool reads_as_title(const SheetRow& row) {
  const SheetRow cells = filled_cells(row);
  const std::u32string& first = cells[0].text;
  if (cells.size() == 1 && first.size() <= 3 && std::ranges::any_of(first, is_digit)) return false;  // `2O`
  return 2 * std::ranges::count_if(cells, looks_numeric) <= std::ssize(cells);
}

class CountSheet {
 public:
  CountSheet(TextSource source, bool any_urn, const Warn& warn)
      : sheet_(std::move(source)), any_urn_(any_urn), warn_(warn) {
    look_ahead();
  }

  std::optional<CountRow> next() {
    std::optional<SheetRow> row;
    if (ahead_.empty()) {
      row = sheet_.next();
    } else {
      row = std::move(ahead_.front());
      ahead_.pop_front();
    }
    if (!row) return std::nullopt;
    CountRow read = header_ ? read_under_header(*row) : read_plain(*row);
    read.place = sheet_.place({{}, row->front().line, 0});
    if (std::accumulate(read.counts.begin(), read.counts.end(), std::int64_t{0}) > kMaxCards) {
      throw LimitError(fmt::format("{}: past the limit of {} cards", read.place.name(), kMaxCards));
    }
    return read;
  }

 private:
  // Reads the first rows, and returns the titles among them.
  std::vector<SheetRow> read_first_rows() {
    std::vector<SheetRow> titles;
    bool counts_begun = false;
    while (ahead_.size() + titles.size() < kRowsLookedAhead) {
      auto row = sheet_.next();
      if (!row) break;
      if (!header_ && !counts_begun) {
        header_ = header_in(*row);
        if (header_) {
          ahead_.clear();  // titles after all, such as `Table 3 2024`
          header_row_ = std::move(*row);
          sheet_.keep_delimiter();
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
  std::optional<CountHeader> header_in(const SheetRow& row) {
    try {
      return parse_count_header(row, any_urn_ && ahead_.empty(), sheet_);
    } catch (const InputError&) {
      if (!std::ranges::all_of(filled_cells(row), looks_numeric) || sheet_.next()) throw;
      return std::nullopt;
    }
  }

  void try_comment_as_header(const SheetRow& first_row) {
    if (sheet_.last_comment().size() != first_row.size()) return;
    header_row_ = sheet_.last_comment();
    header_ = parse_count_header(header_row_, false, sheet_);
  }

  // Leaves in ahead_ at least one row of counts, and nothing else.
  void look_ahead() {
    const std::vector<SheetRow> titles = read_first_rows();
    if (header_) return settle_header();
    if (turn_ranks_down_the_page(titles)) return;
    if (ahead_.empty() && titles.empty()) {
      refuse_at({sheet_.source().name()},
                "there are no counts; give them as in 24,24,24,24,24,24,24,24,24,96");
    }
    // Nothing typed in an option is a title, and text with no counts under it is refused as counts.
    if (ahead_.empty() || !sheet_.source().is_file())
      ahead_.insert(ahead_.begin(), titles.begin(), titles.end());
    turn_column_of_counts();
    refuse_unknown_header(titles);
  }

  void settle_header() {
    const bool could_be_counts = std::ranges::all_of(filled_cells(header_row_), looks_numeric);
    const Place place = sheet_.place({{}, header_row_[0].line, 0});
    if (ahead_.empty()) {
      if (!could_be_counts && sheet_.source().is_file())
        refuse_at(place, "there are no counts under the header; add a row of them");
      ahead_.push_back(header_row_);
      header_.reset();
      return;
    }
    if (!warn_) return;
    if (could_be_counts && ahead_.size() > 1) {
      warn_(place.name() +
            ": read as the header; if it is a shoe, put the header A,2,3,4,5,6,7,8,9,10 above");
    }
    for (const std::size_t column : header_->ignored) {
      const SheetCell& cell = header_row_[column];
      warn_(fmt::format("{}: the column {} is ignored", sheet_.place(cell).name(), quote_token(cell.text)));
    }
  }

  // Two columns, a rank and its count, are a header and a row on their side.
  bool turn_ranks_down_the_page(const std::vector<SheetRow>& titles) {
    SheetRow ranks;
    SheetRow counts;
    const auto add_pair = [&](const SheetRow& row) {
      const SheetRow cells = filled_cells(row);
      if (cells.size() != 2) return false;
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
      if (header_->values[row] > 0 || (ranks[row].line < ranks.back().line && row == 0)) continue;
      refuse_at(sheet_.place(ranks[row]), quote_token(ranks[row].text) + " is not a rank; remove its row");
    }
    header_->label.reset();
    header_row_ = ranks;
    ahead_ = {counts};
    return true;
  }

  void turn_column_of_counts() {
    SheetRow column;
    for (const SheetRow& row : ahead_) {
      if (filled_cells(row).size() != 1) return;
      column.push_back(row.back());
    }
    ahead_ = {column};
  }

  // A header that was not understood may put the columns in another order, so it is no title to pass over.
  void refuse_unknown_header(const std::vector<SheetRow>& titles) const {
    const auto counts = std::ranges::count_if(ahead_.front(), looks_numeric);
    for (const SheetRow& title : titles) {
      if (title[0].line >= ahead_.front()[0].line || std::ssize(filled_cells(title)) < counts) continue;
      refuse_at(sheet_.place(title[0]),
                fmt::format("{} starts neither counts nor a known header; name the columns A, 2, 3 … 10, or "
                            "start a title with '# '",
                            quote_token(filled_cells(title)[0].text)));
    }
  }

  [[nodiscard]] std::int64_t count_in(const SheetCell& cell) const {
    std::int64_t count = 0;
    try {
      count = parse_count(cell.text);
    } catch (const Error&) {
      blame_token(sheet_.place(cell), cell.text, [] { throw; });
    }
    return count;
  }

  [[nodiscard]] CountRow read_under_header(const SheetRow& row) const {
    const std::vector<int>& values = header_->values;
    if (row.size() > values.size()) {
      refuse_at(sheet_.place(row.back()),
                fmt::format("{} is past the header's last column; give it a heading, or put quotes round a "
                            "cell that holds the delimiter",
                            quote_token(row.back().text)));
    }
    CountRow read{{}, std::vector<std::int64_t>(header_->highest_value()), {}};
    for (std::size_t column = 0; column < values.size(); ++column) {
      if (values[column] == 0) continue;
      if (column >= row.size() || row[column].text.empty()) {
        refuse_at(sheet_.place(column < row.size() ? row[column] : SheetCell{{}, row.back().line, 0}),
                  fmt::format("there is no count under {}; write 0 if no such card is left",
                              quote_token(header_row_[column].text)));
      }
      read.counts[values[column] - 1] += count_in(row[column]);
    }
    if (header_->label && *header_->label < row.size()) read.label = to_utf8(row[*header_->label].text);
    return read;
  }

  [[nodiscard]] CountRow read_plain(const SheetRow& row) const {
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
      throw LimitError(fmt::format("{}: past the limit of {} values", place.name(), kMaxUrnValue));
    }
    if (!any_urn_ && cells.size() != kValues) {
      refuse_at(place, fmt::format("{} where ten are needed: aces first, and last the tens and court "
                                   "cards together",
                                   counted(std::ssize(cells), "count")));
    }
    return read;
  }

  SheetReader sheet_;
  bool any_urn_;
  const Warn& warn_;
  std::optional<CountHeader> header_;
  SheetRow header_row_;
  std::deque<SheetRow> ahead_;
};

std::vector<std::int64_t> read_only_row(TextSource source, bool any_urn, const Warn& warn) {
  CountSheet sheet(std::move(source), any_urn, warn);
  CountRow row = sheet.next().value();
  if (const auto second = sheet.next()) {
    refuse_at(second->place,
              fmt::format("a second row of counts; give one shoe here, or many as {}", remedy::kListOfShoes));
  }
  return std::move(row.counts);
}

Counts ten_counts(const std::vector<std::int64_t>& counts) {
  Counts ten{};
  std::ranges::copy(counts, ten.begin());
  return ten;
}

}  // namespace

Counts read_counts(TextSource source, const Warn& warn) {
  return ten_counts(read_only_row(std::move(source), false, warn));
}

std::vector<std::int64_t> read_urn_counts(TextSource source, const Warn& warn) {
  return read_only_row(std::move(source), true, warn);
}

void for_each_listed_shoe(TextSource source, const std::function<void(const ListedShoe&)>& use,
                          const Warn& warn) {
  CountSheet sheet(std::move(source), false, warn);
  while (auto row = sheet.next())
    use({std::move(row->label), ten_counts(row->counts), std::move(row->place)});
}

}  // namespace refait
