// Cuts a line of cards into words. Blanks, commas, semicolons, quotes and square brackets part them, `/` is a
// word by itself, and `#` starts a comment.
#pragma once

#include <optional>
#include <string>

#include "io/text/place.hpp"

namespace refait {

struct Token {
  std::u32string text;  // a comment is one word, from its `#` to the end of the line
  Place place;

  [[nodiscard]] bool is_comment() const { return text.starts_with(U'#'); }
};

// The text must outlive the reader.
class TokenReader {
 public:
  // `start` is the place of the first character, or of the whole line.
  TokenReader(std::u32string_view text, Place start);

  std::optional<Token> next();

  // For a mark that is part of the word just read, or that follows it.
  [[nodiscard]] bool goes_on_with(char32_t mark) const;
  void go_past(char32_t mark, const Token& word) {
    column_ = text_.find(mark, word.place.column - start_.column) + 1;
  }

  // Whether a comma, a semicolon or a tab came between the last word and the one before it.
  [[nodiscard]] bool began_cell() const { return began_cell_; }

 private:
  std::u32string_view text_;
  Place start_;
  std::size_t column_ = 0;
  bool began_cell_ = false;
};

// Throws InputError if the comment is really what a spreadsheet shows for a failed formula, such as `#N/A`.
void refuse_error_cell(const Token& comment);

}  // namespace refait
