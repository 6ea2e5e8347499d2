#include "io/sheets/column_guard.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

#include "io/notation/tokens.hpp"
#include "io/sheets/calls.hpp"
#include "io/text/numbers.hpp"
#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"

namespace refait {
namespace {

using ShapeWord = LineShape::Word;
using ShapeWords = std::span<const ShapeWord>;
using LineShapes = std::vector<LineShape>;

constexpr std::size_t kWordsOfAShape = 80;
constexpr std::size_t kLinesCompared = 10;
constexpr std::size_t kLinesOfALongRun = 5;
constexpr std::size_t kShortestRow = 4;
constexpr std::size_t kLastWord = SIZE_MAX;

// No words for an empty line, a comment, or a line with one of a log's own words.
LineShape shape_of_line(std::u32string_view line, const Place& place, Language language) {
  LineShape shape{.place = place};
  TokenReader reader(line, {});
  for (std::optional<Token> token; shape.words.size() < kWordsOfAShape && (token = reader.next());) {
    if (token->is_comment()) break;
    if (token->text == U"/") continue;
    const std::vector<CardCopies> cards = cards_or_nothing(token->text, language);
    if (cards.empty() && (token->text.find(U':') != std::u32string::npos ||
                          is_listed(" burn coup fix shuffle ", to_utf8(fold_token(token->text)))))
      return {};
    shape.delimited = shape.delimited || (reader.began_cell() && !shape.words.empty());
    shape.words.push_back({count_or_nothing(token->text),
                           cards.size() == 1 && cards[0].copies == 1 ? cards[0].card : Card(),
                           !cards.empty() && cards[0].card.colour != Colour::unknown, reader.began_cell(),
                           token->place.column});
  }

  return shape;
}

bool is_bare_word(const ShapeWord& word) { return word.number || (!word.suited && !word.card.unseen()); }
bool all_suited(ShapeWords words) { return std::ranges::all_of(words, &ShapeWord::suited); }

[[noreturn]] void refuse_column(const LineShape& line, const ShapeWord& word, const Message& looks,
                                std::string_view header) {
  refuse_at({line.place.source, line.place.line, word.column},
            say("{}; put a header above that names each column, as in '{}', or the heading 'only cards' if "
                "every word is a card",
                looks, wording(header)));
}

// The coup, if the cards are exactly a row or a coup. With `points`, each row's is announced after it, or
// both are at the end.
std::optional<Coup> whole_rows(ShapeWords words, bool points = false) {
  Coup coup;
  std::size_t announced = 0;
  const auto has_one_row = [&coup] {
    return coup.next_row() == Row::rouge && coup.cards(Row::rouge).empty();
  };
  for (const ShapeWord& word : words) {
    if (points && announced < kRows.size() && (coup.complete() || (has_one_row() && announced == 0)) &&
        word.number == coup.points_seen(kRows.at(announced)) - kRowTarget + 1) {
      ++announced;
    } else if (word.card.unseen() || coup.complete()) {
      return std::nullopt;
    } else {
      coup.add(word.card);
    }
  }
  const bool whole = (has_one_row() || coup.complete()) && (!points || announced == (has_one_row() ? 1 : 2));
  return whole ? std::optional(coup) : std::nullopt;
}

// A coup and then T for its tie or, where R is a king, R for rouge.
bool ends_in_result(ShapeWords words, Language language) {
  if (words.empty() || words.back().number || words.back().suited) return false;
  const int rank = words.back().card.rank;
  const bool red = rank == Card::kKing && language != Language::english;
  const auto coup = red || rank == Card::kAnyTen ? whole_rows(words.first(words.size() - 1)) : std::nullopt;
  return coup && coup->result() &&
         CroupierCall{red ? Outcome::rouge : Outcome::tie}.agrees_with(*coup->result());
}

[[noreturn]] void refuse_result(const LineShape& line) {
  refuse_column(line, line.words.back(), "this letter may be the coup's result", "cards,result");
}

// The last of three lines or more may be unfinished.
bool holds_on_lines(const LineShapes& lines, const std::function<bool(ShapeWords)>& holds) {
  const auto end = lines.end() - (lines.size() > 2 ? 1 : 0);
  return std::all_of(lines.begin(), end, [&](const LineShape& line) { return holds(line.words); });
}

// A bare card in a cell of its own, before a cell with a row or beside cells with a coup.
void check_cells(const LineShape& line) {
  std::vector<ShapeWords> cells;
  for (auto start = line.words.begin(); start != line.words.end();) {
    const auto end = std::ranges::find_if(start + 1, line.words.end(), &ShapeWord::begins_cell);
    cells.emplace_back(std::exchange(start, end), end);
  }
  std::size_t rows = 0;
  for (const ShapeWords cell : cells) {
    // A list may be grouped by rank.
    const auto other_rank = [&](const ShapeWord& word) { return word.card.rank != cell[0].card.rank; };
    if (std::ranges::any_of(cell, other_rank)) rows += cell.size() / kShortestRow;
  }
  const auto lone =
      std::ranges::find_if(cells, [](ShapeWords cell) { return cell.size() == 1 && is_bare_word(cell[0]); });
  if (lone != cells.end() && rows >= (lone == cells.begin() ? 1 : 2))
    refuse_column(line, lone->front(), "this cell may be a coup's number, a total or a result",
                  "coup,noir,rouge,result");
}

// Whether that word counts up or down from line to line. Chance often gives a short run, so that must start
// at 1, or stand beside whole rows.
bool numbers_lines(const LineShapes& lines, std::size_t position) {
  std::vector<std::int64_t> numbers;
  bool one_rank_a_line = true;
  for (const LineShape& line : lines) {
    if (line.words.size() < (position == 1 ? 3 : 2)) return false;
    const auto number = (position == kLastWord ? line.words.back() : line.words[position]).number;
    if (!number || (position == 1 && line.words[0].number != lines[0].words[0].number)) return false;
    numbers.push_back(*number);
    one_rank_a_line = one_rank_a_line && std::ranges::all_of(line.words, [&](const ShapeWord& word) {
                        return word.number == number;
                      });
  }
  const bool beside_rows = holds_on_lines(lines, [&](ShapeWords words) {
    return whole_rows(position == kLastWord ? words.first(words.size() - 1) : words.subspan(position + 1))
        .has_value();
  });
  const bool in_rows = holds_on_lines(lines, [](ShapeWords words) { return whole_rows(words).has_value(); });
  if (numbers.size() < 2 || one_rank_a_line || (in_rows && !beside_rows)) return false;
  if (std::ranges::adjacent_find(numbers, std::less_equal()) == numbers.end()) std::ranges::reverse(numbers);
  const bool long_run = numbers.size() >= kLinesOfALongRun;
  if (long_run && std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end()) return true;
  const auto jumps = [&](std::int64_t from, std::int64_t to) {
    return to != from && to != from + 1 && (to != 1 || !long_run);
  };
  return std::ranges::adjacent_find(numbers, jumps) == numbers.end() &&
         (numbers[0] <= 1 || ((long_run || beside_rows) && numbers[0] != numbers.back()));
}

void check_numbers(const LineShapes& lines) {
  const LineShape& first = lines[0];
  // A coup's number may stand beside its noir row alone.
  LineShapes noir_lines;
  for (std::size_t index = 0; index < lines.size(); index += 2) noir_lines.push_back(lines[index]);
  const bool by_rows = lines.size() > 1 && whole_rows(lines[1].words) && numbers_lines(noir_lines, 0);
  const bool alone = lines.size() == 1 && first.words.size() > 1 && first.words[0].number == 1 &&
                     all_suited(ShapeWords(first.words).subspan(1));
  for (const std::size_t position : {std::size_t{0}, std::size_t{1}, kLastWord}) {
    if (by_rows || alone || numbers_lines(lines, position))
      refuse_column(first, position == kLastWord ? first.words.back() : first.words[position],
                    "this column may number the lines", position == kLastWord ? "cards,coup" : "coup,cards");
  }
}

void check_calls(const LineShapes& lines, Language language) {
  const LineShape& first = lines[0];
  const bool one_row = first.words.size() < 2 * kShortestRow + 2;
  if ((lines.size() > 1 || !one_row) &&
      holds_on_lines(lines, [](ShapeWords words) { return whole_rows(words, true).has_value(); }))
    refuse_column(first, first.words.back(), "this may be the point of the row before it",
                  one_row ? "cards,point" : "noir,rouge,noir point,rouge point");
  const auto with_result = [&](const LineShape& line) { return ends_in_result(line.words, language); };
  const auto marked = std::ranges::find_if(lines, with_result);
  if (marked != lines.end() && holds_on_lines(lines, [&](ShapeWords words) {
        return ends_in_result(words, language) || whole_rows(words);
      }))
    refuse_result(*marked);
}

void check_bare_columns(const LineShapes& lines) {
  const auto starts_bare = [](ShapeWords words) {
    return is_bare_word(words[0]) && std::ranges::any_of(words, &ShapeWord::suited);
  };
  const auto ends_bare = [](ShapeWords words) {
    return is_bare_word(words.back()) &&
           std::ranges::any_of(words.last(std::min<std::size_t>(words.size(), 3)), &ShapeWord::suited);
  };
  const bool starts = holds_on_lines(lines, starts_bare);
  if (lines.size() > 1 && (starts || holds_on_lines(lines, ends_bare)))
    refuse_column(lines[0], starts ? lines[0].words[0] : lines[0].words.back(),
                  "this column has no suits, and may hold numbers, points or results", "coup,cards,result");
}

// Of a score card, or of a list with counts, across the page or down it. Some counts may be left out.
void check_pairs(const LineShapes& lines) {
  const LineShape& first = lines[0];
  const auto is_pair = [](const LineShape& line) { return line.words.size() == 2 && line.words[1].number; };
  const auto is_short = [&](const LineShape& line) { return line.words.size() == 1 || is_pair(line); };
  const auto count_first = [](const LineShape& line) {
    return line.words.size() == 2 && line.words[0].number && line.delimited;
  };
  const auto rank = [](const ShapeWord& word) { return word.card.rank; };
  const bool pairs =
      is_pair(first) && std::ranges::all_of(lines, is_short) &&
      (std::ranges::count_if(lines, is_pair) > 1 || (first.delimited && first.words[0].suited));
  const bool under_ranks =
      lines.size() == 2 && first.words.size() >= kValues && first.words.size() == lines[1].words.size() &&
      std::ranges::adjacent_find(first.words, std::greater_equal(), rank) == first.words.end();
  if (pairs || under_ranks || (lines.size() > 1 && std::ranges::all_of(lines, count_first)))
    refuse_column(first, first.words[1], "this may be a score card, or a list with counts",
                  "noir total,rouge total' or 'card,count");
}

void check_together(const LineShapes& lines, Language language, bool pairs) {
  if (pairs) check_pairs(lines);
  check_numbers(lines);
  check_calls(lines, language);
  check_bare_columns(lines);
}

}  // namespace

bool says_only_cards(std::u32string_view heading) {
  return heading.size() < kLongestQuote && plain_words(heading) == std::vector<std::string>{"only", "cards"};
}

void ColumnGuard::check_line(std::u32string_view line, const Place& place) const {
  const LineShape shape = shape_of_line(line, place, language_);
  const ShapeWords words = shape.words;
  if (ends_in_result(words, language_) && all_suited(words.first(words.size() - 1))) refuse_result(shape);
  if (shape.delimited) check_cells(shape);
}

// A pipe is not kept waiting if its first line has no bare card.
bool ColumnGuard::needs_more_lines() const {
  return lines_.empty() ||
         (lines_.size() < kLinesCompared && std::ranges::any_of(lines_[0].words, is_bare_word));
}

void ColumnGuard::check_first_lines(TextSource& text) {
  for (std::size_t ahead = 0; needs_more_lines() && text.peek(ahead) != nullptr; ++ahead) {
    LineShape shape = shape_of_line(*text.peek(ahead), text.place_ahead(ahead), language_);
    if (!shape.words.empty()) lines_.push_back(std::move(shape));
  }
  if (!lines_.empty()) check_together(lines_, language_, true);
}

void ColumnGuard::check_typed(std::u32string_view line, const Place& place) {
  check_line(line, place);
  if (!needs_more_lines()) return;
  LineShapes lines = lines_;
  if (lines.emplace_back(shape_of_line(line, place, language_)).words.empty()) return;
  if (lines[0].delimited || lines.size() > 2 || lines[0].words.size() > 2 * kShortestRow)
    check_together(lines, language_, lines[0].delimited);
  lines_ = std::move(lines);
}

}  // namespace refait
