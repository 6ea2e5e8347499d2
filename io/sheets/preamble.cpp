#include "io/sheets/preamble.hpp"

#include <algorithm>
#include <array>

#include "io/sheets/calls.hpp"
#include "io/sheets/column_guard.hpp"
#include "io/taille/first_line.hpp"
#include "io/text/numbers.hpp"
#include "io/text/unicode.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

struct HeaderLine {
  SheetRow cells;
  LogColumns header;
};

std::optional<HeaderLine> read_header_line(std::u32string_view line, const Place& place) {
  constexpr std::size_t kLongestHeaderLine = 20'000;
  if (line.size() > kLongestHeaderLine) return std::nullopt;
  const char32_t delimiter = find_delimiter(line);
  SheetRow cells = cells_of_line(line, place, delimiter);
  if (!cells.empty() && cells[0].text.size() > 1 && cells[0].text[0] == U'#') cells[0].text.erase(0, 1);
  // `Cards seen` heads one column.
  if (delimiter == U' ' && cells.size() > 1) {
    const SheetRow whole{{std::u32string(trim_blanks(line)), cells[0].line, cells[0].column}};
    auto header = parse_log_columns(whole, U';');
    if (header && (header->columns[0].use || !parse_log_columns(cells, delimiter)))
      return HeaderLine{whole, std::move(*header)};
  }
  auto header = parse_log_columns(cells, cells.size() == 1 ? U';' : delimiter);
  if (!header) return std::nullopt;
  return HeaderLine{std::move(cells), std::move(*header)};
}

bool heads_plain_cards(const LogColumns& header) {
  const LogColumn& column = header.columns[0];
  return header.columns.size() == 1 &&
         (column.role == LogColumn::Role::cards || column.role == LogColumn::Role::rank);
}

// A row may read like a header, since `noir` is also a result or the name of a row, and `R` a king.
bool is_row_under(const SheetRow& cells, const LogColumns& header) {
  for (std::size_t at = 0; at < cells.size() && cells.size() <= header.columns.size(); ++at) {
    using enum LogColumn::Role;
    const LogColumn::Role role = header.columns[at].role;
    if ((role == result || role == side) && parse_call(cells[at].text)) return true;
    if ((role == taille || role == coup || role == index) && count_or_nothing(cells[at].text)) return true;
  }
  return false;
}

// `#,card` or `#Coup;Noir;Rouge`, which is no comment.
bool heads_numbers(std::u32string_view line, const HeaderLine& found) {
  const LogColumn::Role role = found.header.columns[0].role;
  return !trim_blanks(line).starts_with(U"# ") && found.header.delimiter != U' ' &&
         (role == LogColumn::Role::index || role == LogColumn::Role::coup);
}

// A comment may only describe the log. It is a header only if it says more than `cards`, and the line under
// it has those columns with its cards in the right ones.
bool fits_under(std::u32string_view line, const LogColumns& header, Language language) {
  using enum LogColumn::Role;
  const SheetRow cells = cells_of_line(line, {}, header.delimiter);
  const bool says_more =
      header.has_rows_apart() || std::ranges::any_of(std::array{coup, index, total, result, copies, suit},
                                                     [&](auto role) { return header.has(role); });
  if (!says_more || cells.size() < 2 || cells.size() > header.columns.size()) return false;
  for (std::size_t at = 0; at < header.columns.size(); ++at) {
    const LogColumn::Role role = header.columns[at].role;
    if (at >= cells.size()) {
      if (role == cards || role == total) return false;
    } else if (role != cards && role != unnamed) {
      const LineShape shape = shape_of_line(cells[at].text, {}, language);
      const auto is_card = [](const LineShape::Word& word) { return !word.card.unseen(); };
      const bool all_cards = !shape.words.empty() && std::ranges::all_of(shape.words, is_card);
      if (all_cards && (shape.words.size() > 1 || shape.words[0].kind == LineShape::Word::Kind::suited))
        return false;
    }
  }
  return true;
}

// A line with cards or a burn in it may be a mistyped part of the log.
bool may_be_title(std::u32string_view line, const LineShape& shape) {
  using enum LineShape::Word::Kind;
  const auto count = [&](LineShape::Word::Kind kind) {
    return std::ranges::count(shape.words, kind, &LineShape::Word::kind);
  };
  const auto cards =
      std::ranges::count_if(shape.words, [](const LineShape::Word& word) { return !word.card.unseen(); });
  if (shape.words.empty() || shape.is_score || cards >= 4 || count(suited) > 1) return false;
  if (std::ranges::any_of(plain_words(line.substr(0, kLongestQuote)), is_burn_word)) return false;
  return shape.words[0].kind == other || (count(other) > 0 && shape.words[0].kind != suited);
}

class PreambleFinder {
 public:
  PreambleFinder(TextSource& source, const CardReading& reading)
      : source_(source), reading_(reading), language_(reading.language) {}

  Preamble find() {
    for (std::size_t ahead = 0; const std::u32string* const line = source_.peek(ahead); ++ahead) {
      if (!passes(*line, ahead)) break;
    }
    if (title_) refuse_title();
    if (found_) warn_of_other_list(found_->header);
    if (found_ && !heads_plain_cards(found_->header)) preamble_.header = std::move(found_->header);
    return std::move(preamble_);
  }

 private:
  bool passes(std::u32string_view line, std::size_t ahead) {
    const Place place = source_.place_ahead(ahead);
    const auto first = TokenReader(line, place).next();
    if (!first) return true;
    if (fold_token(first->text).starts_with(U"sep=")) {
      preamble_.lines = ahead + 1;
      return true;
    }
    if (first->is_comment()) {
      // At once, since it explains any cards that do not read.
      if (is_first_line(*first)) {
        heed_first_line(*first, {reading_.use, reading_.language, reading_.fresh});
        of_tracker_ = true;
      } else if (auto comment = found_ ? std::nullopt : read_header_line(line, place)) {
        if (heads_numbers(line, *comment)) return adopt(std::move(*comment), ahead);
        if (!of_tracker_) comment_ = {std::move(*comment), ahead};
      }
      return true;
    }
    if (line.size() < kLongestQuote && plain_words(line) == plain_words(kOnlyCardsHeading)) {
      preamble_.only_cards = true;
      found_.reset();
      title_.reset();
      preamble_.lines = ahead + 1;
      return false;
    }
    const LineShape shape = shape_of_line(line, place, language_);
    const auto others = std::ranges::count(shape.words, LineShape::Word::Kind::other, &LineShape::Word::kind);
    if (auto header = others > 0 ? read_header_line(line, place) : std::nullopt) {
      if (!found_ || !is_row_under(header->cells, found_->header)) return adopt(std::move(*header), ahead);
    }
    if (comment_ && !found_ && !title_ && fits_under(line, comment_->first.header, language_))
      adopt(std::move(comment_->first), comment_->second);
    if (found_ && !heads_plain_cards(found_->header) && found_->cells.size() > 1) return false;
    const bool is_title = may_be_title(line, shape);
    if (is_title && !found_ && !title_) title_ = ahead;
    return is_title && ahead < kMostTitles;
  }

  // A later header wins, since a title may read like one.
  bool adopt(HeaderLine line, std::size_t ahead) {
    if (found_ && found_->cells.size() > 1) {
      SheetRow joined = join_headings(found_->cells, line.cells);
      if (auto header = parse_log_columns(joined, line.header.delimiter))
        line = {std::move(joined), std::move(*header)};
    }
    found_ = std::move(line);
    title_.reset();
    preamble_.lines = ahead + 1;
    return ++headers_ < kMostHeaders;
  }

  void warn_of_other_list(const LogColumns& header) const {
    const CardUse other = reading_.use == CardUse::remaining ? CardUse::seen : CardUse::remaining;
    const auto holds_cards = [](const LogColumn& column) { return column.role == LogColumn::Role::cards; };
    const auto column = std::ranges::find_if(header.columns, holds_cards);
    if (reading_.use == CardUse::other || std::ranges::count_if(header.columns, holds_cards) != 1 ||
        column->use != other)
      return;
    reading_.warn(at({source_.name(), column->heading.line},
                     say("the cards under {} are read as the cards {}", quote_token(column->heading.text),
                         other == CardUse::seen ? "left" : "gone")));
  }

  // It is never offered a `#`: a header made a comment would leave its columns to be dealt.
  [[noreturn]] void refuse_title() const {
    const std::u32string& line = *source_.peek(*title_);
    LineEntries entries(line, source_.place_ahead(*title_), language_, false);
    try {
      while (entries.next()) continue;
    } catch (const InputError& error) {
      const bool one_cell = find_delimiter(line) == U' ';
      throw InputError(say(
          "{}; if the line is a header, name its columns with words such as coup, noir, rouge, "
          "card, total and result{}",
          error.message(), Message(one_cell ? "; if it is a title, put the heading 'cards' under it" : "")));
    }
    refuse_at(source_.place_ahead(*title_), "this line is neither cards nor a header");
  }

  static constexpr std::size_t kMostTitles = 1000;
  static constexpr int kMostHeaders = 10;

  TextSource& source_;
  const CardReading& reading_;
  Language language_;
  bool of_tracker_ = false;
  int headers_ = 0;
  Preamble preamble_;
  std::optional<HeaderLine> found_;
  std::optional<std::pair<HeaderLine, std::size_t>> comment_;
  std::optional<std::size_t> title_;  // the first line that needs a header under it
};

}  // namespace

Preamble find_preamble(TextSource& source, const CardReading& reading) {
  return PreambleFinder(source, reading).find();
}

std::optional<LogColumns> header_of_columns(std::u32string_view line, const Place& place) {
  auto found = read_header_line(line, place);
  if (found && trim_blanks(line).starts_with(U'#') && !heads_numbers(line, *found)) return std::nullopt;
  if (!found || found->cells.size() < 2) return std::nullopt;
  return std::move(found->header);
}

}  // namespace refait
