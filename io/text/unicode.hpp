// The little of Unicode that notes of cards need. None of it depends on the locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "state/message.hpp"

namespace refait {

// Of UTF-8. At a stray byte the first gives U+FFFD, and the second gives nothing.
std::u32string decode_bytes(std::string_view bytes);
std::optional<std::u32string> decode_utf8(std::string_view bytes);
std::string to_utf8(std::u32string_view text);

// In a terminal's columns.
std::size_t display_width(std::string_view utf8);

// Any kind of space, the no-break ones included.
bool is_blank(char32_t character);

// Variation selectors, byte order marks and direction marks: they show nothing and mean nothing here.
inline bool is_invisible(char32_t character) {
  return (character >= 0xFE00 && character <= 0xFE0F) || (character >= 0x200C && character <= 0x200F) ||
         character == 0x2060 || character == 0xFEFF;
}

inline bool is_digit(char32_t character) { return character >= U'0' && character <= U'9'; }

std::u32string_view trim_blanks(std::u32string_view text);

// For comparing: ASCII letters in lower case, full-width forms as ASCII, nothing invisible. Unicode's own
// folding would go too far, and make cards of the Kelvin sign and of superscript digits.
std::u32string fold_token(std::u32string_view token);

// The words of a heading or a remark, in lower case and without accents. Digits and `#` are words apart.
std::vector<std::string> plain_words(std::u32string_view text);

inline constexpr std::size_t kLongestQuote = 40;

// For a message: in quotes, cut short if long, and with nothing that a terminal would obey.
std::string quote_token(std::u32string_view token);

// "U+0441, a Cyrillic letter that looks like 'c'"
Message describe_character(char32_t character);

}  // namespace refait
