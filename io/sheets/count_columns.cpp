#include "io/sheets/count_columns.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "io/sheets/calls.hpp"
#include "io/sheets/vocabulary.hpp"
#include "io/text/unicode.hpp"
#include "state/remedies.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

using CountRole = SheetColumn::Role;

// With this many ranks named, a row is a header even if it is a faulty one.
constexpr std::size_t kRanksOfAHeader = 5;

// Empty if it names none.
std::vector<int> ranks_of_heading(const SheetCell& cell) {
  std::u32string word = fold_token(cell.text);
  if (word.find(U"counts.") != std::u32string::npos && parse_column(cell).value > 0)
    return {parse_column(cell).value};
  if (const int rank = rank_of_name(word); rank > 0) return {rank};
  // The memoir's x1…x10, `7s` or `7's`, or a number as a spreadsheet wrote it.
  if (word.starts_with(U'x')) word.erase(0, 1);
  if (word.ends_with(U's')) word.erase(word.find_last_not_of(U"'’s") + 1);
  if (const auto number = is_digit(word[0]) ? count_or_nothing(word) : std::nullopt; number > 0)
    return {static_cast<int>(*number)};
  return looks_numeric(cell) && !word.ends_with(U'+') ? std::vector<int>() : ranks_worth_ten(cell.text);
}

// Takes off the apostrophe with which an export keeps a spreadsheet from running a label.
std::u32string_view without_formula_guard(std::u32string_view label) {
  const std::size_t first = label.find_first_not_of(U" \t\r\n'");
  const bool guarded = label.starts_with(U'\'') && first < label.size() &&
                       std::u32string_view(U"=+-@").find(label[first]) != label.npos;
  return label.substr(guarded ? 1 : 0);
}

}  // namespace

bool is_exported_counts(const SheetRow& header) {
  return std::ranges::any_of(header, [](const SheetCell& cell) { return cell.text.ends_with(U"counts.0"); });
}

bool heads_counts(const SheetRow& row, bool any_urn) {
  std::set<int> ranks;
  std::size_t named = 0;
  bool lettered = false;
  for (const SheetCell& cell : row) {
    const std::vector<int> own = ranks_of_heading(cell);
    if (own.empty() && looks_numeric(cell)) return false;
    if (own.empty()) continue;
    ranks.insert(own.back());
    ++named;
    lettered = lettered || !count_or_nothing(cell.text);
  }
  if (named == 0) return false;
  const bool in_sequence = ranks.size() == named && std::cmp_equal(*ranks.rbegin(), named);
  if (any_urn && in_sequence && (named > 1 || is_exported_counts(row))) return true;
  // `A,24,24,…` is the shoe named A: a header neither repeats itself so nor goes past 13.
  return named >= kRanksOfAHeader &&
         (in_sequence || (lettered && ranks.size() + 1 >= named && *ranks.rbegin() <= Card::kKing));
}

void check_counts_are_left(const Token& title) {
  using namespace sense;
  const Senses senses(title.text);
  if (senses.any(seen | dealt) && !senses.any(left) &&
      (senses.any(card | cards | rank | copies) || !senses.any(unknown)))
    refuse_at(title.place, "this says that the cards are gone, but counts are of the cards left");
}

void check_no_header_is_missed(const std::vector<Token>& titles, const SheetRow& row, bool more_rows,
                               const SheetReader& sheet) {
  std::set<std::int64_t> numbers;
  for (const SheetCell& cell : row) {
    if (const auto number = count_or_nothing(cell.text)) numbers.insert(*number);
  }
  const auto counts = std::ranges::count_if(row, looks_numeric);
  if (more_rows && counts >= kValues && std::ssize(numbers) == counts &&
      (*numbers.begin() == 0 || *numbers.begin() == 2) && *numbers.rbegin() - *numbers.begin() + 1 == counts)
    refuse_at(sheet.place({{}, row[0].line}),
              "this looks like a header with the aces in doubt; write A, 2, 3 … 10");
  // One that was not understood may put the columns in another order.
  for (const auto& [text, place] : titles) {
    const SheetRow cells = filled_cells(cells_of_line(text, place, find_delimiter(text)));
    if (counts > 0 && std::ssize(cells) >= counts)
      refuse_at(place, say("{} starts no known header; head the columns A, 2, 3 … 10, or delete the line",
                           quote_token(cells[0].text)));
  }
}

void refuse_number_of_counts(const Place& place, std::int64_t given) {
  refuse_at(place, say("{} where ten are needed: aces first, and last the tens and court cards together",
                       as_value(given == 1 ? "1 count" : say("{} counts", given))));
}

CountColumns::CountColumns(const SheetRow& header, const SheetReader& sheet, CountReading reading,
                           const std::vector<std::string>& keys)
    : sheet_(sheet), reading_(std::move(reading)), beside_keys_(!keys.empty()) {
  if (header.empty()) return;
  const int most_values = reading_.any_urn ? kMaxUrnValue : kValues;
  std::set<int> named;
  const auto refuse = [&](const SheetCell& cell, const Message& cause) {
    refuse_at(sheet.place(cell),
              say("{}; name A to 10, or A to K, once each, with the count 0 if none is left", cause));
  };
  for (const SheetCell& cell : header) {
    const bool has_key = columns_.size() < keys.size() && !keys[columns_.size()].empty();
    const std::vector<int> ranks = has_key ? std::vector<int>() : ranks_of_heading(cell);
    if (ranks.empty() && !has_key) others_.push_back(columns_.size());
    SheetColumn& column = columns_.emplace_back(parse_column(cell));
    exported_ = exported_ || column.role == CountRole::shoe_count;
    column.value = ranks.empty() ? 0 : ranks.back();
    // To an urn, the heading 11 is that value.
    const bool is_court =
        column.value > kValues && !exported_ && (!reading_.any_urn || !ranks_worth_ten(cell.text).empty());
    names_courts_ = names_courts_ || is_court;
    for (const int rank : ranks) {
      if (!named.insert(rank).second || rank > (is_court ? Card::kKing : most_values))
        refuse(cell, say("{} is one too many", quote_token(cell.text)));
    }
  }
  if (reading_.any_urn && !names_courts_ && !named.empty()) values_ = *named.rbegin();
  for (int rank = 1; rank <= (names_courts_ ? Card::kKing : values_); ++rank) {
    if (!named.contains(rank)) refuse(header[0], say("there is no heading for the value {}", rank));
  }
  for (SheetColumn& column : columns_) column.value = std::min(column.value, values_);
  choose_label();
}

// A column headed `name` or `shoe`; else the first other one with a heading; else the one to the left.
void CountColumns::choose_label() {
  enum Preference { name, shoe, other, unnamed, unfit };
  const auto preference = [this](std::size_t index) {
    const std::u32string& text = columns_[index].heading.text;
    if (columns_[index].role == CountRole::label) return name;
    if (exported_ || columns_[index].role == CountRole::burn || labels_summary(text)) return unfit;
    if (!text.empty()) return Senses(text).are(sense::taille, sense::label) ? shoe : other;
    return index + 1 < columns_.size() && columns_[index + 1].value > 0 ? unnamed : unfit;
  };
  const auto best = std::ranges::min_element(others_, {}, preference);
  if (best != others_.end() && preference(*best) != unfit) label_ = *best;
  for (const std::size_t index : others_) {
    const SheetCell& heading = columns_[index].heading;
    if (index != label_ && preference(index) == other && !columns_[index].describes())
      reading_.warn(at(sheet_.place(heading), say("the column {} is ignored", quote_token(heading.text))));
  }
}

// Perhaps with another word over the names, or 1 for A.
bool CountColumns::repeats_header(const SheetRow& row) const {
  return std::ranges::equal(row, columns_, [](const SheetCell& cell, const SheetColumn& column) {
    if (column.value > 0 && cell.text == column.heading.text) return true;
    if (column.value > 0) return ranks_of_heading(cell) == ranks_of_heading(column.heading);
    return same_cells({cell}, {column.heading}) || Senses(cell.text).are(sense::label | sense::taille);
  });
}

bool CountColumns::passes_over(const SheetRow& row) const {
  if (repeats_header(row)) return true;
  const auto first = std::ranges::find_if(row, [](const SheetCell& cell) { return !cell.text.empty(); });
  const SheetCell& label = columns_.empty() || label_ >= row.size() ? row.back() : row[label_.value_or(0)];
  if (exported_ || first == row.end() || !(labels_summary(first->text) || labels_summary(label.text)))
    return false;
  reading_.warn(at(sheet_.place({{}, row[0].line}), kSummaryLeftOut));
  return true;
}

bool CountColumns::has_counts(const SheetRow& row) const {
  for (std::size_t index = 0; index < row.size(); ++index) {
    if (!row[index].text.empty() && (index >= columns_.size() || columns_[index].value > 0)) return true;
  }
  return false;
}

std::string CountColumns::label_of(const SheetRow& row) const {
  if (!label_ || *label_ >= row.size()) return {};
  const std::u32string_view label = row[*label_].text;
  return to_utf8(exported_ && !sheet_.is_json() ? without_formula_guard(label) : label);
}

CountRow CountColumns::read(const SheetRow& row) const {
  CountRow read = columns_.empty() ? read_plain(row) : read_under_header(row);
  read.place = sheet_.place({{}, row.front().line, 0});
  if (std::accumulate(read.counts.begin(), read.counts.end(), std::int64_t{0}) > kMaxCards)
    throw LimitError(at(read.place, say("past the limit of {} cards", kMaxCards)));
  return read;
}

std::int64_t CountColumns::count_in(const SheetCell& cell) const {
  try {
    return parse_count(cell.text);
  } catch (const Error&) {
    rethrow_blaming(sheet_.place(cell), cell.text);
  }
}

// Nothing that could change the shoe is passed over.
void CountColumns::check_other_cell(std::size_t index, const SheetCell& cell, const CountRow& read) const {
  const SheetColumn& column = columns_[index];
  const auto refuse = [&](const Message& cause) { sheet_.refuse(cell, cause); };
  if (column.role == CountRole::burn || column.role == CountRole::shoe_burn) {
    const std::int64_t burn = reading_.burn ? count_in(cell) : 0;
    if (burn > 0 && burn != reading_.burn)
      refuse(say("is a burn, which counts do not carry; give it as {}", remedy::kBurn));
  } else if (exported_) {
    if (reading_.burn && !reading_.any_urn && column.heading.text.ends_with(U"rows.noir.total") &&
        cell.text != U"0")
      refuse("is the total of a coup in progress, which counts do not carry; give its rows");
  } else if (labels_summary(column.heading.text)) {
    const auto total = count_or_nothing(cell.text);
    const std::int64_t cards = std::accumulate(read.counts.begin(), read.counts.end(), std::int64_t{0});
    std::int64_t points = 0;
    for (std::int64_t value = 0; const std::int64_t count : read.counts) points += ++value * count;
    if (total && total != cards && total != points && !Senses(column.heading.text).any(sense::mean))
      refuse_at(sheet_.place(cell),
                say("the counts add up to {}, not {}; look for a wrong count or heading", cards, *total));
  } else if (!column.describes()) {
    // The first column names the shoes, unless it stands where the court cards would.
    if (index == 0 && index == label_ &&
        (column.role == CountRole::unnamed || columns_.at(1).value != kValues))
      return;
    const bool may_count =
        column.role <= CountRole::unknown &&
        (beside_keys_ ? is_digit(cell.text[0]) : !names_courts_ && count_or_nothing(cell.text) > 0);
    if (may_count || holds_cards(cell.text, Language::english))
      refuse("may be cards of the shoe, or a setting; head it with a rank, or else 'name' or 'notes'");
  }
}

CountRow CountColumns::read_under_header(const SheetRow& row) const {
  if (row.size() > columns_.size())
    sheet_.refuse(row.back(), "is past the header's last column; give it a heading, or quote the cell");
  CountRow read{label_of(row), std::vector<std::int64_t>(values_), {}};
  for (std::size_t index = 0; index < columns_.size(); ++index) {
    if (columns_[index].value == 0) continue;
    if (index >= row.size() || row[index].text.empty()) {
      refuse_at(sheet_.place(index < row.size() ? row[index] : SheetCell{{}, row.back().line, 0}),
                say("there is no count under {}; write 0 if no such card is left",
                    quote_token(columns_[index].heading.text)));
    }
    read.counts[columns_[index].value - 1] += count_in(row[index]);
  }
  for (const std::size_t index : others_) {
    if (index < row.size() && !row[index].text.empty()) check_other_cell(index, row[index], read);
  }
  return read;
}

CountRow CountColumns::read_plain(const SheetRow& row) const {
  CountRow read;
  SheetRow cells = filled_cells(row);
  // An urn has no fixed width to show that a gap is only an empty column.
  for (std::size_t column = 0; reading_.any_urn && column < row.size(); ++column) {
    const bool inside = column > 0 ? !row[column - 1].text.empty() : !sheet_.source().is_file();
    if (inside && row[column].text.empty())
      refuse_at(sheet_.place(row[column]), "a count is missing; write 0 if no such card is left");
  }
  if (sheet_.source().is_file() && !reading_.any_urn && cells.size() == kValues + 1) {
    const auto label = looks_numeric(cells.front()) ? cells.end() - 1 : cells.begin();
    if (!looks_numeric(*label)) {
      read.label = to_utf8(label->text);
      cells.erase(label);
    }
  }
  for (const SheetCell& cell : cells) read.counts.push_back(count_in(cell));
  const Place place = sheet_.place({{}, row[0].line, 0});
  if (reading_.any_urn && cells.size() > kMaxUrnValue)
    throw LimitError(at(place, say("past the limit of {} values", kMaxUrnValue)));
  if (!reading_.any_urn && cells.size() != kValues) refuse_number_of_counts(place, std::ssize(cells));
  return read;
}

}  // namespace refait
