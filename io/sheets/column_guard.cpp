#include "io/sheets/column_guard.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <span>
#include <utility>

#include "io/notation/tokens.hpp"
#include "io/sheets/calls.hpp"
#include "io/text/numbers.hpp"
#include "io/text/unicode.hpp"
#include "state/format.hpp"
#include "state/remedies.hpp"

namespace refait {
namespace {

using ShapeWord = LineShape::Word;
using WordKind = ShapeWord::Kind;
using ShapeWords = std::span<const ShapeWord>;

constexpr std::size_t kWordsOfAShape = 80;
constexpr std::size_t kLinesCompared = 10;
constexpr std::size_t kShortestRow = 4;

bool is_bare_word(const ShapeWord& word) {
  return word.kind == WordKind::number || word.kind == WordKind::letter;
}
bool is_number_word(const ShapeWord& word) { return word.kind == WordKind::number; }
bool all_suited(ShapeWords words) {
  return std::ranges::all_of(words, [](const ShapeWord& word) { return word.kind == WordKind::suited; });
}

ColumnDoubt doubt_at(const LineShape& line, const ShapeWord& word, const Message& looks,
                     std::string_view header, bool beyond_chance) {
  return {{line.place.source, line.place.line, word.column},
          say("{}; put a header above that names each column, as in '{}', or the heading '{}' if "
              "every word is a card",
              looks, header, to_utf8(kOnlyCardsHeading)),
          beyond_chance};
}

// Nothing unless the cards are exactly one coup.
std::optional<Outcome> result_of_cards(ShapeWords words) {
  Coup coup;
  for (const ShapeWord& word : words) {
    if (word.card.unseen() || coup.complete()) return std::nullopt;
    coup.add(word.card);
  }
  return coup.result();
}

// A coup and then T for its tie or, where R is a king, R for rouge.
bool ends_in_result(ShapeWords words, Language language) {
  if (words.empty() || words.back().kind != WordKind::letter) return false;
  const int rank = words.back().card.rank;
  const bool red = rank == Card::kKing && language != Language::english;
  const auto result =
      red || rank == Card::kAnyTen ? result_of_cards(words.first(words.size() - 1)) : std::nullopt;
  return result && CroupierCall{red ? Outcome::rouge : Outcome::tie}.agrees_with(*result);
}

ColumnDoubt doubt_result(const LineShape& line, bool beyond_chance) {
  return doubt_at(line, line.words.back(), "this letter may be the coup's result, and not a card",
                  "cards,result", beyond_chance);
}

// A bare card in a cell of its own, beside cells that each hold a row or a coup.
std::optional<ColumnDoubt> doubt_cells(const LineShape& line) {
  std::vector<ShapeWords> cells;
  for (auto start = line.words.begin(); start != line.words.end();) {
    const auto end = std::ranges::find_if(start + 1, line.words.end(), &ShapeWord::begins_cell);
    cells.emplace_back(std::exchange(start, end), end);
  }
  const auto lone =
      std::ranges::find_if(cells, [](ShapeWords cell) { return cell.size() == 1 && is_bare_word(cell[0]); });
  if (lone == cells.end() || cells.size() < 2) return std::nullopt;
  const auto holding = [&](std::size_t cards) {
    return std::ranges::count_if(cells, [&](ShapeWords cell) {
      // A list may be grouped by rank.
      const auto other_rank = [&](const ShapeWord& word) { return word.card.rank != cell[0].card.rank; };
      return cell.size() >= cards && std::ranges::any_of(cell, other_rank);
    });
  };
  const bool leads_suited = lone == cells.begin() && cells[1].size() >= kShortestRow && all_suited(cells[1]);
  const bool ends_many_rows = lone + 1 == cells.end() && holding(kShortestRow) > 2;
  if (ends_many_rows || (!leads_suited && holding(kShortestRow) < 2 && holding(2 * kShortestRow) == 0))
    return std::nullopt;
  return doubt_at(line, lone->front(),
                  "this cell may be a coup's number, a total or a result, and not a card",
                  "coup,noir,rouge,result", true);
}

// Where the bare cards stand among suited ones: `bS` for a number and then a run of them. Empty unless there
// are both, and no more bare ones together than a sheet would have.
std::string pattern_of(const LineShape& line) {
  std::string pattern;
  for (const ShapeWord& word : line.words) {
    if (is_bare_word(word)) {
      pattern += 'b';
    } else if (word.kind == WordKind::suited && !pattern.ends_with('S')) {
      pattern += 'S';
    }
  }
  const bool mixed = pattern.find('S') != std::string::npos && pattern.find('b') != std::string::npos;
  return mixed && pattern.find(line.delimited ? "Sbbbb" : "Sbbb") == std::string::npos ? pattern : "";
}

// Whether the cards are exactly a row or a coup. With `points`, each row's is announced after it, or both
// are at the end.
bool is_whole(ShapeWords words, bool points = false) {
  Coup coup;
  std::size_t announced = 0;
  for (const ShapeWord& word : words) {
    const bool noir_ends = coup.next_row() == Row::rouge && coup.cards(Row::rouge).empty();
    if (points && announced < kRows.size() && (coup.complete() || (noir_ends && announced == 0)) &&
        is_number_word(word) && word.number + kRowTarget - 1 == coup.points_seen(kRows.at(announced))) {
      ++announced;
    } else if (word.card.unseen() || coup.complete()) {
      return false;
    } else {
      coup.add(word.card);
    }
  }
  const bool one_row = coup.next_row() == Row::rouge && coup.cards(Row::rouge).empty();
  return (one_row || coup.complete()) && (!points || announced == (one_row ? 1 : 2));
}

// The last of several lines may be unfinished.
bool holds_on_lines(const std::vector<LineShape>& lines, const std::function<bool(ShapeWords)>& holds) {
  const auto end = lines.end() - (lines.size() > 2 ? 1 : 0);
  return std::all_of(lines.begin(), end, [&](const LineShape& line) { return holds(line.words); });
}

constexpr std::size_t kLastWord = SIZE_MAX;

// 1, 2, 3… down the page, allowing for a gap or a new start; or 1, 1, 2, 2… beside rows or single cards.
bool is_numbered(const std::vector<LineShape>& lines, std::size_t position) {
  std::vector<std::int64_t> numbers;
  bool one_rank_a_line = true;
  bool short_lines = true;
  for (const LineShape& line : lines) {
    const ShapeWords words = line.words;
    if (words.size() < (position == 1 ? 3 : 2)) return false;
    const ShapeWords numbering = position == kLastWord ? words.last(1) : words.first(position + 1);
    if (!std::ranges::all_of(numbering, is_number_word)) return false;
    numbers.push_back(numbering.back().number);
    one_rank_a_line = one_rank_a_line && std::ranges::all_of(words, [&](const ShapeWord& word) {
                        return word.card.value() == numbers.back();
                      });
    short_lines = short_lines && words.size() < kShortestRow;
  }
  const std::ptrdiff_t steps = std::ssize(numbers) - 1;
  if (one_rank_a_line || steps == 0) return false;
  std::adjacent_difference(numbers.begin(), numbers.end(), numbers.begin());
  const auto stepping = [&](int step) { return std::count(numbers.begin() + 1, numbers.end(), step); };
  const auto in_first_taille = [](const LineShape& line) { return line.words[0].number == 1; };
  const bool after_taille = position == 1 && stepping(1) > 0 && std::ranges::all_of(lines, in_first_taille);
  const bool steady =
      stepping(1) + stepping(0) == steps && (short_lines || after_taille || 3 * stepping(1) >= steps);
  if (steps >= 4) return steady || 3 * std::max(stepping(1), stepping(-1)) >= 2 * steps;
  // Chance often gives a short run, so it must have more to show.
  const bool whole = holds_on_lines(lines, [&](ShapeWords words) {
    return is_whole(position == kLastWord ? words.first(words.size() - 1) : words.subspan(position + 1));
  });
  if (whole && (stepping(1) == steps || (numbers[0] == 1 && stepping(1) + stepping(0) == steps))) return true;
  const bool stands_out = short_lines || !pattern_of(lines[0]).empty() || (steps > 1 && position == 0);
  return stands_out && ((numbers[0] <= 1 && (stepping(1) == steps || (steps == 3 && steady))) ||
                        (steps > 1 && stepping(-1) == steps && numbers[0] == steps + 1));
}

std::optional<ColumnDoubt> doubt_numbers(const std::vector<LineShape>& lines, bool beyond_chance) {
  const LineShape& first = lines[0];
  // A coup's number may stand beside its noir row alone.
  std::vector<LineShape> noir_lines;
  for (std::size_t index = 0; index < lines.size(); index += 2) noir_lines.push_back(lines[index]);
  const bool by_rows = lines.size() > 1 && is_whole(lines[1].words);
  for (const std::size_t position : {std::size_t{0}, std::size_t{1}, kLastWord}) {
    const bool beside_noir = by_rows && position == 0 && is_numbered(noir_lines, position);
    if (!beside_noir && !is_numbered(lines, position)) continue;
    return doubt_at(first, position == kLastWord ? first.words.back() : first.words[position],
                    "this column seems to number the lines, and its numbers are not cards",
                    position == kLastWord ? "cards,coup" : "coup,cards",
                    beyond_chance || first.words.size() > 2 * kShortestRow || !pattern_of(first).empty());
  }
  const bool points = holds_on_lines(lines, [](ShapeWords words) { return is_whole(words, true); });
  if (!points || (lines.size() == 1 && first.words.size() < 2 * kShortestRow + 2)) return std::nullopt;
  return doubt_at(
      first, first.words.back(), "this number may be the point of the row before it, and not a card",
      first.words.size() < 2 * kShortestRow + 2 ? "cards,point" : "noir,rouge,noir point,rouge point", true);
}

std::optional<ColumnDoubt> doubt_only_line(const LineShape& line) {
  const ShapeWords words = line.words;
  if (words.size() > 1 && is_number_word(words[0]) && words[0].number == 1 && all_suited(words.subspan(1)))
    return doubt_at(line, words[0], "this 1 may number the line, and not be an ace", "coup,cards",
                    line.delimited || words.size() > 2 * kShortestRow);
  if (words.size() == 2 && line.delimited && all_suited(words.first(1)) && is_number_word(words[1]))
    return doubt_at(line, words[1], "this number may count the card before it, and not be a card",
                    "card,count", true);
  return std::nullopt;
}

// `Coup 12` is a title or a label.
bool is_log_keyword(const Token& word, TokenReader after) {
  const std::string folded = to_utf8(fold_token(word.text));
  if (folded != "coup") return is_listed(" burn fix shuffle ", folded);
  const auto next = after.next();
  return !next || !looks_like_count(next->text);
}

bool is_pair(const LineShape& line) { return line.words.size() == 2 && is_number_word(line.words[1]); }

}  // namespace

Message ColumnDoubt::warning() const {
  return at(place, say("every word is read as a card, although {}", words));
}

LineShape shape_of_line(std::u32string_view line, const Place& place, Language language) {
  LineShape shape{.place = place};
  TokenReader reader(line, {});
  bool has_keyword = false;
  for (std::optional<Token> token; shape.words.size() < kWordsOfAShape && (token = reader.next());) {
    if (token->is_comment()) {
      line = line.substr(0, token->place.column - 1);
      break;
    }
    if (token->text == U"/") continue;
    ShapeWord word{.begins_cell = reader.began_cell(), .column = token->place.column};
    const std::vector<CardCopies> cards = cards_or_nothing(token->text, language);
    if (cards.empty() && is_log_keyword(*token, reader)) {
      has_keyword = true;
      if (fold_token(token->text) == U"fix") break;  // its words are not dealt
      continue;
    }
    if (cards.size() == 1 && cards[0].copies == 1) word.card = cards[0].card;
    if (const auto number = count_or_nothing(token->text)) {
      word.kind = WordKind::number;
      word.number = *number;
    } else if (!cards.empty() && cards[0].card.colour != Colour::unknown) {
      word.kind = WordKind::suited;
    } else if (!cards.empty()) {
      word.kind = word.card.unseen() ? WordKind::vague : WordKind::letter;
    }
    shape.delimited = shape.delimited || (word.begins_cell && !shape.words.empty());
    shape.words.push_back(word);
  }
  if (has_keyword && std::ranges::count(shape.words, WordKind::other, &ShapeWord::kind) == 0) return {};
  const bool may_be_score =
      !shape.words.empty() && shape.words.size() <= 3 && shape.words.back().kind != WordKind::suited;
  const bool repeats = line.find_first_of(U"*×") != std::u32string_view::npos;
  const auto call = may_be_score && !repeats ? parse_call(line) : std::nullopt;
  shape.is_score = call && call->totals;
  return shape;
}

std::optional<ColumnDoubt> doubt_line(const LineShape& line, Language language) {
  const ShapeWords words = line.words;
  if (ends_in_result(words, language) && all_suited(words.first(words.size() - 1)))
    return doubt_result(line, true);
  return line.delimited ? doubt_cells(line) : std::nullopt;
}

bool needs_more_lines(const std::vector<LineShape>& lines) {
  if (lines.empty()) return true;
  return lines.size() < kLinesCompared &&
         (lines[0].is_score || std::ranges::any_of(lines[0].words, is_bare_word));
}

std::optional<ColumnDoubt> doubt_lines(const std::vector<LineShape>& lines, Language language) {
  if (lines.empty()) return std::nullopt;
  const LineShape& first = lines[0];
  const bool beyond_chance = first.delimited || lines.size() > 2;
  if (std::ranges::all_of(lines, &LineShape::is_score) &&
      (lines.size() > 1 || first.words[0].card.unseen())) {
    return ColumnDoubt{first.place, say("this looks like a score card of points or totals, a coup to "
                                        "a line; under a header such as 'noir total,rouge total' {}, "
                                        "and under the heading '{}' its numbers are cards",
                                        remedy::kAudit, to_utf8(kOnlyCardsHeading))};
  }
  if (lines.size() == 1 && doubt_only_line(first)) return doubt_only_line(first);
  if (auto doubt = doubt_numbers(lines, beyond_chance)) return doubt;
  const std::string pattern = pattern_of(first);
  const auto like_first =
      std::ranges::count_if(lines, [&](const LineShape& line) { return pattern_of(line) == pattern; });
  // A count or a mark may be left out of some lines.
  const auto plain =
      std::ranges::count_if(lines, [](const LineShape& line) { return all_suited(line.words); });
  const std::string lead = pattern.substr(0, pattern.find('S') + 1);
  const auto leads_alike = [&](const LineShape& line) { return pattern_of(line).starts_with(lead); };
  const bool columns = (!pattern.empty() && like_first > 1 &&
                        like_first + (first.delimited ? plain : 0) == std::ssize(lines)) ||
                       (lead.size() > 1 && lines.size() > 2 &&
                        std::all_of(lines.begin(), lines.end() - (lines.size() > 3 ? 1 : 0), leads_alike));
  if (lines.size() > 1 && (std::ranges::all_of(lines, is_pair) || (columns && is_pair(first))))
    return doubt_at(first, first.words[1], "this column may count the cards before it, and not hold cards",
                    "card,count", beyond_chance);
  if (columns) {
    return doubt_at(
        first, *std::ranges::find_if(first.words, is_bare_word),
        "this column has no suits, unlike the cards beside it, and may hold numbers, points or results",
        "coup,cards,result", beyond_chance);
  }
  const auto with_result = [&](const LineShape& line) { return ends_in_result(line.words, language); };
  const auto marked = std::ranges::count_if(lines, with_result);
  const auto whole = std::ranges::count_if(
      lines, [](const LineShape& line) { return result_of_cards(line.words).has_value(); });
  if (marked == 0 || marked + whole < std::ssize(lines)) return std::nullopt;
  const auto line = std::ranges::find_if(lines, with_result);
  return doubt_result(*line, line->delimited || marked > 1 || line + 1 != lines.end());
}

}  // namespace refait
