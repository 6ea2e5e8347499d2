// Cuts a list of cards or a log into words. Blanks, commas, semicolons, quotes and square brackets part
// them, `/` is a word by itself, and `#` starts a comment.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/notation/card_words.hpp"
#include "io/notation/text_source.hpp"

namespace refait {

struct Token {
  std::u32string text;  // a comment is one word, from its `#` to the end of the line
  Place place;

  [[nodiscard]] bool is_comment() const { return text.starts_with(U'#'); }
};

class TokenReader {
 public:
  TokenReader(TextSource source, Language language);

  // Passes over what a spreadsheet puts above a column of cards: a heading such as `cards`, and the
  // titles above that.
  std::optional<Token> next();

  // The same, without going on to another line.
  std::optional<Token> next_in_line();

 private:
  bool read_line();
  std::vector<Token> peek_line();
  void skip_heading();
  void refuse_row_number();
  [[nodiscard]] std::optional<std::string> fault_of(const Token& word) const;

  TextSource source_;
  Language language_;
  std::u32string line_;
  std::size_t column_ = 0;
  bool begun_ = false;
  bool first_column_unnamed_ = false;
};

// Hands over each card in order, with its number of copies (`7*3`). An InputError or LimitError from `use`
// gains the card's word and place, so a caller refuses a card by throwing the cause alone.
void for_each_card(TextSource source, Language language,
                   const std::function<void(const Card&, std::int64_t copies)>& use);

}  // namespace refait
