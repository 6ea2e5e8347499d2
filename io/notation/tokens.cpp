#include "io/notation/tokens.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "io/notation/unicode.hpp"
#include "state/error.hpp"
#include "state/format.hpp"
#include "state/remedies.hpp"

namespace refait {
namespace {

constexpr std::size_t kLongestHeading = 8;  // words

bool is_heading_word(const Token& word) {
  static constexpr std::array<std::u32string_view, 13> kHeadings{
      U"sep=",   U"card", U"cards", U"seen",      U"remaining", U"left",     U"carte",
      U"cartes", U"vues", U"carta", U"restantes", U"viste",     U"rimanenti"};
  return std::ranges::find(kHeadings, fold_token(word.text)) != kHeadings.end();
}

bool follows_empty_cell(std::u32string_view line, const Token& first) {
  return line.substr(0, first.place.column - 1).find_first_of(U",;\t") != std::u32string_view::npos;
}

bool is_card_heading(const std::vector<Token>& words) {
  return !words.empty() && words.size() <= kLongestHeading && std::ranges::all_of(words, is_heading_word);
}

bool parts_words(char32_t character) {
  static constexpr std::u32string_view kSeparators = U",;\"'[]“”‘’«»";
  return is_blank(character) || kSeparators.find(character) != std::u32string_view::npos;
}

}  // namespace

TokenReader::TokenReader(TextSource source, Language language)
    : source_(std::move(source)), language_(language) {}

std::optional<Token> TokenReader::next_in_line() {
  while (column_ < line_.size() && (parts_words(line_[column_]) || is_invisible(line_[column_]))) ++column_;
  if (column_ == line_.size()) return std::nullopt;
  const std::size_t start = column_++;
  const auto ends_word = [](char32_t next) { return parts_words(next) || next == U'/' || next == U'#'; };
  if (line_[start] == U'#') column_ = line_.size();
  while (line_[start] != U'/' && column_ < line_.size() && !ends_word(line_[column_])) ++column_;
  return Token{line_.substr(start, column_ - start), source_.place(static_cast<std::int64_t>(start) + 1)};
}

bool TokenReader::read_line() {
  auto line = source_.next_line();
  if (!line) return false;
  line_ = std::move(*line);
  column_ = 0;
  return true;
}

// The first few words before any comment.
std::vector<Token> TokenReader::peek_line() {
  std::vector<Token> words;
  while (words.size() <= kLongestHeading) {
    auto word = next_in_line();
    if (!word || word->is_comment()) break;
    words.push_back(std::move(*word));
  }
  column_ = 0;
  return words;
}

std::optional<std::string> TokenReader::fault_of(const Token& word) const {
  const std::u32string folded = fold_token(word.text);
  if (folded == U"/" || folded == U"burn" || folded == U"shuffle") return std::nullopt;
  try {
    parse_card_word(word.text, language_);
  } catch (const InputError& error) {
    return error.what();
  } catch (const LimitError&) {
    return std::nullopt;  // a card all the same, to be refused in its turn
  }
  return std::nullopt;
}

// A line that starts with no card might be a mistyped one, so it is a title only if a heading follows.
void TokenReader::skip_heading() {
  std::vector<Token> words = peek_line();
  if (words.empty()) return;
  if (!is_card_heading(words)) {
    const auto other = std::ranges::find_if_not(words, is_heading_word);
    const Token first = other != words.end() && fault_of(*other) ? *other : words[0];
    const auto fault = fault_of(first);
    begun_ = !fault;
    if (begun_) return;
    while (!is_card_heading(words)) {
      if ((!words.empty() && !fault_of(words[0])) || !read_line()) {
        refuse_at(first.place, fmt::format("{}: {}; if the line is a title, start it with #",
                                           quote_token(first.text), *fault));
      }
      words = peek_line();
    }
  }
  first_column_unnamed_ = follows_empty_cell(line_, words[0]);
  column_ = line_.size();
}

// R and pandas number their rows in a first column without a heading, and 1 to 10 would pass for cards.
void TokenReader::refuse_row_number() {
  const std::vector<Token> words = peek_line();
  if (words.empty() || follows_empty_cell(line_, words[0])) return;
  refuse_at(words[0].place, quote_token(words[0].text) +
                                " is left of the heading; if it numbers the row, remove that column");
}

std::optional<Token> TokenReader::next() {
  for (;;) {
    if (auto word = next_in_line()) return word;
    if (!read_line()) return std::nullopt;
    if (first_column_unnamed_) refuse_row_number();
    if (!begun_ && source_.is_file()) skip_heading();
  }
}

void for_each_card(TextSource source, Language language,
                   const std::function<void(const Card&, std::int64_t copies)>& use) {
  TokenReader words(std::move(source), language);
  while (const auto word = words.next()) {
    if (word->is_comment()) continue;
    blame_token(word->place, word->text, [&] {
      if (word->text == U"/" || fold_token(word->text) == U"shuffle") {
        throw InputError(fmt::format("this belongs in a log, not in a list of cards; remove it, or {}",
                                     remedy::kReadAsLog));
      }
      for (const auto& [card, copies] : parse_card_word(word->text, language)) use(card, copies);
    });
  }
}

}  // namespace refait
