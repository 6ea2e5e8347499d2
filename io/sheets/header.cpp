#include "io/sheets/header.hpp"

#include <algorithm>

#include "io/sheets/calls.hpp"
#include "io/sheets/column_names.hpp"
#include "io/sheets/moments.hpp"
#include "io/sheets/vocabulary.hpp"
#include "io/text/unicode.hpp"

namespace refait {
namespace {

constexpr std::size_t kLongestHeaderLine = 100'000;
constexpr std::size_t kLongestTitle = 2000;
constexpr std::size_t kMostTitles = 1000;

// A single column has none, so that its cells may hold any.
constexpr char32_t kNoDelimiter = U'\x1f';

// A comment is the header, as NumPy writes one, if the row under it has as many cells, or a name as well.
bool fits_under(const SheetHead& comment, std::u32string_view line) {
  const SheetRow row = cells_of_line(line, {}, comment.delimiter);
  const std::size_t columns = comment.header.size();
  return columns > 1 && (row.size() == columns || (row.size() == columns + 1 && looks_numeric(row.back())));
}

}  // namespace

SheetHead header_in_line(std::u32string_view line, const Place& place, const SheetKind& kind) {
  using enum SheetColumn::Role;
  if (line.size() > kLongestHeaderLine) return {};
  if (kind.language && !kind.live && is_log_words(line, *kind.language)) return {};  // `Noir: R` deals a king
  const char32_t delimiter = find_delimiter(line);
  SheetRow cells = cells_of_line(line, place, delimiter);
  if (cells.empty()) return {};
  const bool has_mark = trim_blanks(line).starts_with(U'#') || cells[0].text.starts_with(U'#');
  if (cells[0].text.size() > 1 && cells[0].text[0] == U'#') cells[0].text.erase(0, 1);
  // `#,card` and `#Coup;Noir;Rouge` head a column of numbers.
  const SheetColumn::Role role = parse_column(cells[0]).role;
  const bool in_comment =
      has_mark && (is_sheet_comment(line) || delimiter == U' ' || (role != index && role != coup));
  if ((delimiter != U' ' || cells.size() > 1) && kind.is_header(cells, delimiter, in_comment))
    return {cells, delimiter, in_comment};
  if (delimiter != U' ' || in_comment) return {};
  // `Cards seen` heads one column.
  if (cells.size() > 1) cells = {{std::u32string(trim_blanks(line)), cells[0].line, cells[0].column}};
  return kind.is_header(cells, kNoDelimiter, false) ? SheetHead{cells, kNoDelimiter} : SheetHead();
}

SheetHead find_header(SheetReader& sheet, const SheetKind& kind) {
  TextSource& source = sheet.source();
  SheetHead head;
  SheetHead comment;
  std::vector<Token> titles;
  for (std::size_t ahead = 0; titles.size() < kMostTitles; ++ahead) {
    if ((kind.live && !titles.empty() && source.pauses(ahead)) || source.peek(ahead) == nullptr) break;
    const std::u32string& line = *source.peek(ahead);
    const Place place = source.place_ahead(ahead);
    head.last_line = place.line;
    const auto first = TokenReader(line, place).next();
    if (!first || is_sheet_filler(line)) continue;
    if (starts_json(line) && !kind.live && head.header.empty() && titles.empty())
      return {sheet.next().value_or(SheetRow(1))};
    if (first->text.starts_with(U'{')) break;
    SheetHead found = header_in_line(line, place, kind);
    if (found.in_comment || (found.header.empty() && first->text.starts_with(U"# "))) {
      if (found.in_comment) comment = std::move(found);
      continue;
    }
    const bool is_title = may_be_title(line, kind.language);
    // A title may read like the heading of one column, so a later header takes the place of that.
    if (!found.header.empty() && (head.header.empty() || !std::ranges::all_of(found.header, looks_numeric))) {
      head = std::move(found);
      if (head.header.size() > 1) break;
    } else if (head.header.empty() && fits_under(comment, line)) {
      head = std::move(comment);
      break;
    } else if (is_title) {
      titles.push_back({line, place});
    } else if (line.size() <= kLongestHeaderLine) {
      head.first_row = cells_of_line(line, place, find_delimiter(line));
    }
    if (!is_title) break;
  }
  head.titles = std::move(titles);
  if (head.header.empty()) return head;
  sheet.pass_lines_before(head.header[0].line);
  source.next_line();
  sheet.keep_delimiter(head.delimiter);
  return head;
}

bool may_be_title(std::u32string_view line, std::optional<Language> language) {
  if (line.size() > kLongestTitle || Senses(line).any(sense::burn)) return false;
  const auto is_call = [](const std::string& word) { return outcome_called(decode_bytes(word)).has_value(); };
  const std::vector<std::string> all = plain_words(line);
  const bool is_score = outcome_called(line) || (!all.empty() && std::ranges::all_of(all, is_call));
  if (language && (is_score || is_log_words(line, *language))) return false;
  std::u32string text(line);
  std::ranges::replace(text, U'/', U'-');  // so that a date is one word
  std::ranges::replace_if(text, [](char32_t mark) { return mark == U'#' || mark == U'|'; }, U' ');
  int words = 0;
  int figures = 0;
  bool doubtful = false;
  bool has_year = false;
  for (TokenReader reader(text, {}); const auto token = reader.next();) {
    const std::u32string word = fold_token(token->text);
    const auto cards = language ? cards_or_nothing(word, *language) : std::vector<CardCopies>();
    const std::vector<std::string> parts = plain_words(word);
    const bool is_card = !cards.empty() && !count_or_nothing(word);
    if (is_card && word != U"a" && word != U"as") return false;
    const auto is_spelt = [](const std::string& part) { return part.size() > 2 && !is_digit(part[0]); };
    const bool is_year =
        word.size() == 4 && word >= U"1800" && word < U"2100" && !std::exchange(has_year, true);
    const bool is_number = !is_year && looks_like_count(word) && std::ranges::count(word, U'.') < 2;
    if (is_number || !cards.empty() || rank_of_name(word) > 0) {
      ++figures;
    } else if (!could_be_card(word) && Senses(word).bits != sense::card &&
               std::ranges::any_of(parts, is_spelt)) {
      ++words;
    } else {
      if (parts.size() > 3 && word.find(U':') == word.npos) return false;  // `K-9-7-8`
      doubtful = doubtful || !parts.empty();
    }
  }
  return figures <= words && (words > 0 || !doubtful || has_date(line));
}

}  // namespace refait
