#include "io/sheets/count_header.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "io/sheets/rank_names.hpp"
#include "io/text/unicode.hpp"
#include "state/card.hpp"
#include "state/say.hpp"
#include "state/urn.hpp"

namespace refait {
namespace {

constexpr std::string_view kLabelHeadings = " label name shoe nom sabot nome ";
constexpr std::string_view kNumberingHeadings =
    " # id index indice n no nr num number numero date data time heure ora table tavolo taille taglia coup "
    "colpo ";

// With this many ranks named, a row is a header even if it is a faulty one.
constexpr std::ptrdiff_t kRanksOfAHeader = 5;

struct Heading {
  std::vector<int> ranks{};  // empty if it names none
  bool number = false;
  bool exported = false;
};

bool is_heading_in(std::string_view list, const SheetCell& cell) {
  const std::vector<std::string> words = plain_words(cell.text);
  return !words.empty() &&
         std::ranges::all_of(words, [&](const std::string& word) { return is_listed(list, word); });
}

Heading parse_heading(const SheetCell& cell) {
  if (const int rank = rank_of_name(cell.text); rank > 0) return {{rank}};
  std::u32string word = fold_token(cell.text);
  // As refait's own fields name them, from 0.
  for (const std::u32string_view path : {U"counts.", U"shoe.counts.", U"before.shoe.counts."}) {
    const auto index = word.starts_with(path) ? count_or_nothing(word.substr(path.size())) : std::nullopt;
    if (index) return {{static_cast<int>(*index) + 1}, false, true};
  }
  // The memoir's x1…x10, `7s` or `7's`, or a number as a spreadsheet wrote it.
  const std::size_t length = word.size();
  if (word.starts_with(U'x')) word.erase(0, 1);
  if (word.ends_with(U's')) word.erase(word.find_last_not_of(U"'’s") + 1);
  const auto number = is_digit(word[0]) ? count_or_nothing(word) : std::nullopt;
  if (number > 0) return {{static_cast<int>(*number)}, word.size() == length};
  return {looks_numeric(cell) && !word.ends_with(U'+') ? std::vector<int>() : ranks_worth_ten(cell.text)};
}

bool counts_up_from_one(std::vector<int> ranks) {
  std::erase(ranks, 0);
  std::ranges::sort(ranks);
  return !ranks.empty() && std::ranges::adjacent_find(ranks) == ranks.end() &&
         ranks.back() == static_cast<int>(ranks.size());
}

void check_ranks(const std::vector<Heading>& headings, const SheetRow& row, const SheetReader& sheet) {
  const char* const remedy = "a header names A to 10, or A to K, once each";
  std::array<bool, Card::kKing + 1> named{};
  int last = kValues;
  for (std::size_t column = 0; column < headings.size(); ++column) {
    for (const int rank : headings[column].ranks) {
      if (rank > (headings[column].exported ? kValues : Card::kKing) || std::exchange(named.at(rank), true)) {
        refuse_at(sheet.place(row[column]),
                  say("{} is a column too many; {}", quote_token(row[column].text), remedy));
      }
      if (rank > kValues) last = Card::kKing;
    }
  }
  for (int rank = Card::kAce; rank <= last; ++rank) {
    if (named.at(rank)) continue;
    refuse_at(sheet.place(row[0]),
              say("the header has no column for {}; {}", Card::bare(rank).in_words(true), remedy));
  }
}

void sort_other_columns(CountHeader& header, const SheetRow& row) {
  for (std::size_t column = 0; column < row.size(); ++column) {
    const std::u32string& heading = row[column].text;
    if (header.values[column] > 0 || heading.empty()) continue;
    if (header.exported && heading.find(U'.') != std::u32string::npos) {
      if (heading.ends_with(U"shoe.burn") || heading.ends_with(U"rows.noir.total"))
        header.beyond_counts.push_back(column);
    } else if (!header.total && labels_summary(row[column])) {
      header.total = column;
    } else {
      header.ignored.push_back(column);
    }
  }
}

// A column headed `name` or the like; else the first other one with a heading; else the one to the left.
void choose_label(CountHeader& header, const SheetRow& row) {
  auto chosen =
      std::ranges::find_if(header.ignored, [&](std::size_t column) { return is_label_heading(row[column]); });
  const bool of_report = header.exported && !header.beyond_counts.empty();
  if (chosen == header.ignored.end() && !of_report) chosen = header.ignored.begin();
  if (chosen != header.ignored.end()) {
    header.label = *chosen;
    header.label_is_guessed =
        !is_heading_in(fmt::format("{}{}", kLabelHeadings, kNumberingHeadings), row[*chosen]);
    header.ignored.erase(chosen);
  } else if (const auto first = std::ranges::find_if(header.values, [](int value) { return value > 0; });
             first != header.values.begin() && row[first - header.values.begin() - 1].text.empty()) {
    header.label = first - header.values.begin() - 1;
    header.label_is_guessed = true;
  }
  if (of_report) header.ignored.clear();
}

}  // namespace

bool is_label_heading(const SheetCell& cell) {
  return is_listed(kLabelHeadings, to_utf8(fold_token(cell.text)));
}

int CountHeader::highest_value() const { return std::ranges::max(values); }

std::optional<CountHeader> parse_count_header(const SheetRow& row, bool any_urn, const SheetReader& sheet) {
  CountHeader header;
  bool lettered = false;
  std::vector<Heading> headings;
  for (const SheetCell& cell : row) {
    const Heading& heading = headings.emplace_back(parse_heading(cell));
    if (heading.ranks.empty() && looks_numeric(cell)) return std::nullopt;
    header.values.push_back(heading.ranks.empty() ? 0 : heading.ranks.back());
    header.exported = header.exported || heading.exported;
    lettered = lettered || (!heading.ranks.empty() && !heading.number);
  }
  const auto named = std::ranges::count_if(header.values, [](int rank) { return rank > 0; });
  const bool in_sequence = counts_up_from_one(header.values);
  const bool thirteen_ranks = lettered && !header.exported && named == Card::kKing;
  const bool of_urn =
      any_urn && in_sequence && named <= kMaxUrnValue && (named > 1 || header.exported) && !thirteen_ranks;
  if (!of_urn) {
    if (named < kRanksOfAHeader || (!lettered && !in_sequence)) return std::nullopt;
    // `A,24,24,…` is the shoe named A: a header neither repeats itself so nor goes past 13.
    std::vector<int> distinct = header.values;
    std::ranges::sort(distinct);
    distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
    if (std::ssize(distinct) < named - 1 || (!in_sequence && distinct.back() > Card::kKing))
      return std::nullopt;
    check_ranks(headings, row, sheet);
    for (int& value : header.values) value = std::min(value, kValues);
  }
  sort_other_columns(header, row);
  choose_label(header, row);
  return header;
}

bool looks_like_shifted_header(const SheetRow& row) {
  std::vector<std::int64_t> numbers;
  for (const SheetCell& cell : row) {
    if (const auto number = count_or_nothing(cell.text)) numbers.push_back(*number);
  }
  std::ranges::sort(numbers);
  if (numbers.size() < kValues || (numbers[0] != 0 && numbers[0] != 2)) return false;
  return std::ranges::adjacent_find(numbers) == numbers.end() &&
         numbers.back() - numbers[0] + 1 == std::ssize(numbers);
}

}  // namespace refait
