// The little of Unicode that notes of cards need. None of it depends on the locale.
#pragma once

#include <string>
#include <string_view>

namespace refait {

// `bytes` is read as UTF-8 if it is that, and otherwise as Windows-1252. It is written as UTF-8.
enum class Encoding { bytes, utf16_little, utf16_big };

inline std::size_t unit_bytes(Encoding encoding) { return encoding == Encoding::bytes ? 1 : 2; }

std::u32string decode_bytes(std::string_view bytes, Encoding encoding = Encoding::bytes);
std::string encode_text(std::u32string_view text, Encoding encoding);
std::string to_utf8(std::u32string_view text);

// In a terminal's columns.
std::size_t display_width(std::string_view utf8);

// Any kind of space, the no-break ones included.
bool is_blank(char32_t character);

// Variation selectors, byte order marks and direction marks: they show nothing and mean nothing here.
bool is_invisible(char32_t character);

inline bool is_digit(char32_t character) { return character >= U'0' && character <= U'9'; }

std::u32string_view trim_blanks(std::u32string_view text);

// For comparing: ASCII letters in lower case, full-width forms as ASCII, nothing invisible. Unicode's own
// folding would go too far, and make cards of the Kelvin sign and of superscript digits.
std::u32string fold_token(std::u32string_view token);

inline constexpr std::size_t kLongestQuote = 40;

// For a message: in quotes, cut short if long, and with nothing that a terminal would obey.
std::string quote_token(std::u32string_view token);

// "U+0441, a Cyrillic letter that looks like 'c'"
std::string describe_character(char32_t character);

}  // namespace refait
