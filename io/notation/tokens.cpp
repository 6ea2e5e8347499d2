#include "io/notation/tokens.hpp"

#include <algorithm>
#include <utility>

#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"

namespace refait {
namespace {

// In English, French, Italian, German and Spanish spreadsheets.
constexpr std::string_view kErrorCells =
    " #na #value #ref #n/a #n/d #nv #div/0! #ref! #rif! #bezug! #value! #valeur! #valore! #wert! #name? "
    "#nom? #nome? #num! #nombre! #zahl! #null! #nul! #nullo! #spill! #propagation! #epars! #espansione! "
    "#calc! #error! #erreur! #errore! #field! #blocked! #busy! #connect! #unknown! #getting_data #¡ref! "
    "#¡valor! #¡div/0! #¡num! #¿nombre? ";

bool parts_words(char32_t character) {
  static constexpr std::u32string_view kSeparators = U",;\"'[]“”‘’«»";
  if (is_digit(character) || (character >= U'a' && character <= U'z')) return false;  // most are
  return is_blank(character) || kSeparators.find(character) != std::u32string_view::npos;
}

}  // namespace

TokenReader::TokenReader(std::u32string_view text, Place start) : text_(text), start_(std::move(start)) {
  start_.column = std::max<std::int64_t>(start_.column, 1);
}

std::optional<Token> TokenReader::next() {
  const std::size_t gap = column_;
  while (column_ < text_.size() && (parts_words(text_[column_]) || is_invisible(text_[column_]))) ++column_;
  if (column_ == text_.size()) return std::nullopt;
  began_cell_ = text_.substr(gap, column_ - gap).find_first_of(U",;\t") != std::u32string_view::npos;
  const std::size_t start = column_++;
  const auto ends_word = [](char32_t next) { return parts_words(next) || next == U'/' || next == U'#'; };
  if (text_[start] == U'#') column_ = text_.size();
  while (text_[start] != U'/' && column_ < text_.size() && !ends_word(text_[column_])) ++column_;
  return Token{std::u32string(text_.substr(start, column_ - start)),
               {start_.source, start_.line, start_.column + static_cast<std::int64_t>(start)}};
}

bool TokenReader::goes_on_with(char32_t mark) const {
  return column_ + 1 < text_.size() && is_blank(text_[column_]) && text_[column_ + 1] == mark;
}

void refuse_error_cell(const Token& comment) {
  const std::u32string_view cell(comment.text.begin(), std::ranges::find_if(comment.text, parts_words));
  // A cell too narrow for its number is saved as it shows. At the start of a line that is a rule under a
  // title.
  const bool overflow = cell.size() > 2 && cell.find_first_not_of(U'#') == std::u32string_view::npos &&
                        comment.place.column > 2 &&
                        (cell.size() == comment.text.size() || comment.text[cell.size()] != U' ');
  if (!overflow && !is_listed(kErrorCells, to_utf8(fold_token(cell)))) return;
  refuse_at(comment.place,
            say("{} is a spreadsheet's error, not a card; mend the cell, or write ? for a card not seen",
                quote_token(cell)));
}

}  // namespace refait
