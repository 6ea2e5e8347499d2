#include "io/sheets/counts.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "io/sheets/count_columns.hpp"
#include "io/sheets/vocabulary.hpp"
#include "io/text/unicode.hpp"
#include "state/remedies.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

// Enough to see the whole of a column of counts.
constexpr std::size_t kRowsLookedAhead = 2 * kMaxUrnValue;

bool heads_report(const SheetRow& row) { return same_cells(row, {{U"field"}, {U"value"}}); }

// Of the ranks and their counts, under headings such as `value,count`.
std::optional<std::array<std::size_t, 2>> columns_of_pairs(const SheetRow& row) {
  const auto column_of = [&](std::uint64_t meaning) -> std::size_t {
    return std::ranges::find_if(row, [&](const SheetCell& cell) { return Senses(cell.text).any(meaning); }) -
           row.begin();
  };
  const std::array columns{column_of(sense::rank | sense::card), column_of(sense::copies | sense::left)};
  return std::ranges::max(columns) < row.size() && columns[0] != columns[1] ? std::optional(columns)
                                                                            : std::nullopt;
}

// Whichever way it is turned, it is read as a header, if it has one, and at least one row.
class CountSheet {
 public:
  CountSheet(TextSource source, CountReading reading)
      : sheet_(std::move(source)), reading_(std::move(reading)) {
    if (!reading_.warn) reading_.warn = [](const Message&) {};
    sheet_.on_comment(std::bind_front(&CountSheet::note_comment, this));
    const auto is_header = [this](const SheetRow& row, char32_t, bool in_comment) {
      return heads_report(row) || heads_counts(row, reading_.any_urn && !in_comment);
    };
    SheetHead head = sheet_.source().has_lines() ? find_header(sheet_, {is_header}) : SheetHead();
    std::ranges::for_each(head.titles, check_counts_are_left);
    if (heads_report(head.header)) {
      turn_fields();
    } else if (head.header.empty()) {
      look_ahead(head.titles);
    } else {
      settle_header(std::move(head.header));
    }
  }
  CountSheet(const CountSheet&) = delete;
  CountSheet& operator=(const CountSheet&) = delete;

  // The only row is never passed over.
  std::optional<CountRow> next() {
    while (read_ahead(gave_a_row_ ? 1 : 2) || !ahead_.empty()) {
      const SheetRow row = std::move(ahead_.front());
      ahead_.pop_front();
      if ((gave_a_row_ || !ahead_.empty()) && columns_->passes_over(row)) continue;
      gave_a_row_ = true;
      return columns_->read(row);
    }
    return std::nullopt;
  }

 private:
  [[noreturn]] void refuse(const Message& cause) const { refuse_at({sheet_.source().name()}, cause); }

  // Whether so many rows are waiting.
  bool read_ahead(std::size_t rows) {
    for (std::optional<SheetRow> row; ahead_.size() < rows && (row = sheet_.next());)
      ahead_.push_back(std::move(*row));
    return ahead_.size() >= rows;
  }

  void note_comment(std::u32string_view line, const Place& place) {
    if (std::ranges::count_if(cells_of_line(line, place, find_delimiter(line)), looks_numeric) >= kValues &&
        !std::exchange(warned_of_comment_, true))
      reading_.warn(
          at(place, "the line is left out as a comment; if it is a shoe, take out the space after its #"));
  }

  void settle_header(SheetRow header) {
    if (sheet_.is_json() && !heads_counts(header, reading_.any_urn))
      refuse("this JSON holds no counts of cards");
    if (is_exported_counts(header)) sheet_.allow_no_comments();
    if (!read_ahead(1)) {
      if (!std::ranges::all_of(filled_cells(header), looks_numeric))
        refuse_at(sheet_.place({{}, header[0].line}),
                  "there are no counts under the header; add a row of them");
      ahead_.push_back(std::exchange(header, {}));
    } else if (header.size() + 1 == ahead_[0].size() && !looks_numeric(ahead_[0][0]) &&
               could_be_card(header[0].text)) {
      header.insert(header.begin(), {{}, header[0].line});  // over the names
    }

    columns_.emplace(header, sheet_, reading_);
  }

  // A report's CSV has a row for each field, which is a header and one row on their side.
  void turn_fields() {
    SheetRow fields;
    SheetRow& values = ahead_.emplace_back();
    for (std::optional<SheetRow> row; fields.size() < kMaxSheetColumns && (row = sheet_.next());) {
      if (!row->front().text.starts_with(U"shoe.") && !row->front().text.starts_with(U"rows.")) continue;
      fields.push_back(row->front());
      values.push_back(row->size() > 1 ? (*row)[1] : SheetCell{{}, row->front().line});
    }
    if (!heads_counts(fields, reading_.any_urn)) refuse("this report holds no counts of cards by value");
    columns_.emplace(fields, sheet_, reading_);
  }

  // Nothing typed in an option is a title, and text with no counts under it is refused as counts.
  void look_ahead(const std::vector<Token>& titles) {
    read_ahead(kRowsLookedAhead + titles.size());
    if (ahead_.empty()) refuse("there are no counts; give them as in 24,24,24,24,24,24,24,24,24,96");
    const auto is_title = [&](const SheetRow& row) {
      return !titles.empty() && row[0].line <= titles.back().place.line;
    };
    if (turn_pairs(is_title)) return;
    const bool has_titles = sheet_.source().is_file() && !is_title(ahead_.back());
    if (has_titles) std::erase_if(ahead_, is_title);
    if (std::ranges::all_of(ahead_, [](const SheetRow& row) { return filled_cells(row).size() == 1; })) {
      SheetRow column;
      for (const SheetRow& row : ahead_) column.push_back(row.back());
      ahead_ = {column};
    }
    check_no_header_is_missed(has_titles ? titles : std::vector<Token>(), ahead_[0],
                              !reading_.any_urn && ahead_.size() > 1, sheet_);
    columns_.emplace(SheetRow(), sheet_, reading_);
  }

  // A rank and its count on each line are a header and a row on their side. Headings may say which is which.
  bool turn_pairs(const std::function<bool(const SheetRow&)>& is_title) {
    SheetRow ranks{{U"name", ahead_[0][0].line}};
    SheetRow counts{{{}, ahead_[0][0].line}};
    std::optional<std::array<std::size_t, 2>> headed;
    for (const SheetRow& row : ahead_) {
      if (is_title(row)) headed = columns_of_pairs(row);
      const auto cell = [&](std::size_t at) {
        return at < row.size() ? row[at] : SheetCell{{}, row[0].line};
      };
      const SheetRow cells =
          headed ? SheetRow{cell(headed->front()), cell(headed->back())} : filled_cells(row);
      if (is_title(row) && (cells.size() != 2 || !looks_numeric(cells[1]))) continue;
      if (cells.size() != 2) return false;
      if (labels_summary(cells[0].text)) continue;
      ranks.push_back(cells[0]);
      counts.push_back(cells[1]);
    }
    if (ranks.size() < 3 || is_title(ahead_.back())) return false;
    for (const SheetCell& rank : ranks) {
      if (count_or_nothing(rank.text) == 0)
        refuse_at(sheet_.place(rank), "no card is worth 0; write A or 1 for the aces");
    }
    columns_.emplace(ranks, sheet_, reading_);
    ahead_ = {counts};
    return true;
  }

  SheetReader sheet_;
  CountReading reading_;
  std::optional<CountColumns> columns_;
  std::deque<SheetRow> ahead_;
  bool gave_a_row_ = false;
  bool warned_of_comment_ = false;
};

std::vector<std::int64_t> read_only_row(TextSource source, CountReading reading) {
  CountSheet sheet(std::move(source), std::move(reading));
  CountRow row = sheet.next().value();
  check_counts_are_left({decode_bytes(row.label), row.place});
  if (const auto more = sheet.next())
    refuse_at(more->place, say("a second row of counts; give one shoe, or many as {}", remedy::kListOfShoes));
  return std::move(row.counts);
}

}  // namespace

Counts ten_counts(const std::vector<std::int64_t>& counts) {
  if (counts.size() != kValues) refuse_number_of_counts({}, std::ssize(counts));
  Counts ten{};
  std::ranges::copy(counts, ten.begin());
  return ten;
}

Counts read_counts(TextSource source, const Warn& warn, std::int64_t burn) {
  return ten_counts(read_only_row(std::move(source), {false, burn, warn}));
}

std::vector<std::int64_t> read_urn_counts(TextSource source, const Warn& warn, std::int64_t burn) {
  return read_only_row(std::move(source), {true, burn, warn});
}

void for_each_listed_shoe(TextSource source, const std::function<void(const ListedShoe&)>& use,
                          const Warn& warn) {
  CountSheet sheet(std::move(source), {.warn = warn});
  while (auto row = sheet.next())
    use({std::move(row->label), ten_counts(row->counts), std::move(row->place)});
}

}  // namespace refait
