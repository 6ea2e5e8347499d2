#include "io/notation/count_header.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "io/notation/unicode.hpp"
#include "state/card.hpp"
#include "state/error.hpp"
#include "state/format.hpp"
#include "state/urn.hpp"

namespace refait {
namespace {

// No rank's name is another rank's in any of the languages, so a header needs no --lang.
constexpr std::array<std::u32string_view, Card::kKing> kRankHeadings{
    U" a ace aces as asso assi ",
    U" two twos deuce deuces deux due ",
    U" three threes trois tre ",
    U" four fours quatre quattro ",
    U" five fives cinq cinque ",
    U" six sixes sei ",
    U" seven sevens sept sette ",
    U" eight eights huit otto ",
    U" nine nines neuf nove ",
    U" t ten tens dix dieci ",
    U" j jack jacks v valet valets f fante fanti ",
    U" q queen queens d dame dames donna donne ",
    U" k king kings r roi rois re "};

constexpr std::u32string_view kLabelHeadings = U" label name shoe nom sabot nome ";

// With this many ranks named, a row is a header even if it is a faulty one.
constexpr std::ptrdiff_t kRanksOfAHeader = 5;

struct Heading {
  int rank = 0;  // 0 if it names none
  bool number = false;
};

bool is_listed_heading(std::u32string_view list, const std::u32string& word) {
  return word.find(U' ') == std::u32string::npos && list.find(U' ' + word + U' ') != std::u32string::npos;
}

Heading parse_heading(const SheetCell& cell) {
  std::u32string word = fold_token(cell.text);
  for (int rank = Card::kAce; rank <= Card::kKing; ++rank) {
    if (is_listed_heading(kRankHeadings.at(rank - 1), word)) return {rank};
  }
  // As refait's own CSV names them, from 0.
  if (word.size() == 8 && word.starts_with(U"counts.") && is_digit(word[7]))
    return {static_cast<int>(word[7] - U'0') + 1};
  // The memoir's x1…x10, or a number as a spreadsheet wrote it.
  const bool memoir = word.starts_with(U'x');
  if (memoir) word.erase(0, 1);
  if (word.empty() || !is_digit(word[0])) return {};
  try {
    return {static_cast<int>(parse_count(word)), !memoir};
  } catch (const Error&) {
    return {};
  }
}

bool counts_up_from_one(std::vector<int> ranks) {
  std::erase(ranks, 0);
  std::ranges::sort(ranks);
  return !ranks.empty() && std::ranges::adjacent_find(ranks) == ranks.end() &&
         ranks.back() == static_cast<int>(ranks.size());
}

void check_ranks(const std::vector<int>& ranks, const SheetRow& row, const SheetReader& sheet) {
  const char* const remedy = "a header names A to 10, or A to K, once each";
  std::array<bool, Card::kKing + 1> named{};
  for (std::size_t column = 0; column < ranks.size(); ++column) {
    if (ranks[column] == 0) continue;
    if (ranks[column] > Card::kKing || std::exchange(named.at(ranks[column]), true)) {
      refuse_at(sheet.place(row[column]),
                fmt::format("{} is a column too many; {}", quote_token(row[column].text), remedy));
    }
  }
  const int last = std::ranges::max(ranks) > kValues ? Card::kKing : kValues;
  for (int rank = Card::kAce; rank <= last; ++rank) {
    if (named.at(rank)) continue;
    refuse_at(sheet.place(row[0]),
              fmt::format("the header has no column for {}; {}", Card::bare(rank).name(), remedy));
  }
}

// A column headed `name` or the like; else the first other one with a heading; else the one to the left.
void choose_label(CountHeader& header, const SheetRow& row) {
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (header.values[column] == 0 && !row[column].text.empty()) header.ignored.push_back(column);
  }
  auto chosen = std::ranges::find_if(header.ignored, [&](std::size_t column) {
    return is_listed_heading(kLabelHeadings, fold_token(row[column].text));
  });
  if (chosen == header.ignored.end()) chosen = header.ignored.begin();
  if (chosen != header.ignored.end()) {
    header.label = *chosen;
    header.ignored.erase(chosen);
    return;
  }
  const auto first = std::ranges::find_if(header.values, [](int value) { return value > 0; });
  if (first != header.values.begin()) header.label = first - header.values.begin() - 1;
}

}  // namespace

int CountHeader::highest_value() const { return std::ranges::max(values); }

std::optional<CountHeader> parse_count_header(const SheetRow& row, bool any_urn, const SheetReader& sheet) {
  CountHeader header;
  bool lettered = false;
  for (const SheetCell& cell : row) {
    const Heading heading = parse_heading(cell);
    if (heading.rank == 0 && looks_numeric(cell)) return std::nullopt;
    header.values.push_back(heading.rank);
    lettered = lettered || (heading.rank > 0 && !heading.number);
  }
  const auto named = std::ranges::count_if(header.values, [](int rank) { return rank > 0; });
  const bool in_sequence = counts_up_from_one(header.values);
  const bool thirteen_ranks = lettered && named == Card::kKing;
  const bool of_urn = any_urn && in_sequence && named > 1 && !thirteen_ranks;
  if (!of_urn) {
    if (named < kRanksOfAHeader || (!lettered && !in_sequence)) return std::nullopt;
    // `A,24,24,…` is the shoe named A: a header neither repeats itself so nor goes past 13.
    std::vector<int> distinct = header.values;
    std::ranges::sort(distinct);
    distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
    if (std::ssize(distinct) < named - 1 || (!in_sequence && distinct.back() > Card::kKing))
      return std::nullopt;
    check_ranks(header.values, row, sheet);
    for (int& value : header.values) value = std::min(value, kValues);
  }
  choose_label(header, row);
  return header;
}

}  // namespace refait
