#include "io/text/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "state/say.hpp"

namespace refait {
namespace {

// The ranges are the line and paragraph separators, and the marks that turn the direction of writing.
bool is_control(char32_t character) {
  return utf8proc_category(character) == UTF8PROC_CATEGORY_CC ||
         (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
}

// Most text is, and needs no library.
bool is_ascii(const auto& text) {
  return std::ranges::all_of(text, [](auto unit) { return static_cast<char32_t>(unit) < 0x80; });
}

}  // namespace

std::optional<std::u32string> decode_utf8(std::string_view bytes) {
  if (is_ascii(bytes)) return std::u32string(bytes.begin(), bytes.end());
  std::u32string text(bytes.size(), U'\0');
  const auto size = utf8proc_decompose(reinterpret_cast<const std::uint8_t*>(bytes.data()), std::ssize(bytes),
                                       reinterpret_cast<std::int32_t*>(text.data()), std::ssize(text), {});
  if (size < 0) return std::nullopt;
  return std::move(text.erase(size));
}

std::u32string decode_bytes(std::string_view bytes) {
  if (is_ascii(bytes)) return {bytes.begin(), bytes.end()};
  std::u32string text;
  while (!bytes.empty()) {
    std::int32_t character = 0;
    const auto size =
        utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(bytes.data()), std::ssize(bytes), &character);
    text += size > 0 ? static_cast<char32_t>(character) : U'\uFFFD';
    bytes.remove_prefix(size > 0 ? size : 1);
  }
  return text;
}

std::string to_utf8(std::u32string_view text) {
  if (is_ascii(text)) return {text.begin(), text.end()};
  std::u32string codes(text);  // utf8proc writes the bytes over them
  const auto size = utf8proc_reencode(reinterpret_cast<std::int32_t*>(codes.data()), std::ssize(codes), {});
  return {reinterpret_cast<const char*>(codes.data()), static_cast<std::size_t>(size)};
}

std::size_t display_width(std::string_view utf8) {
  std::size_t width = 0;
  for (const char32_t character : decode_bytes(utf8)) width += utf8proc_charwidth(character);
  return width;
}

// Ctrl-Z ends some files from DOS. U+200B is a space of no width, and Ogham's U+1680 is drawn as a dash.
bool is_blank(char32_t character) {
  if (character <= U' ')
    return std::u32string_view(U" \t\n\v\f\r\x1A").find(character) != std::u32string::npos;
  if (character < 0xA0 || character == 0x1680) return false;
  return character == 0x200B || utf8proc_category_string(character)[0] == 'Z';
}

std::u32string_view trim_blanks(std::u32string_view text) {
  const auto idle = [](char32_t character) { return is_blank(character) || is_invisible(character); };
  while (!text.empty() && idle(text.front())) text.remove_prefix(1);
  while (!text.empty() && idle(text.back())) text.remove_suffix(1);
  return text;
}

std::u32string fold_token(std::u32string_view token) {
  std::u32string folded;
  for (char32_t character : token) {
    if (character >= U'！' && character <= U'～') character -= U'！' - U'!';
    if (character >= U'A' && character <= U'Z') character += U'a' - U'A';
    if (!is_invisible(character)) folded += character;
  }
  return folded;
}

std::vector<std::string> plain_words(std::u32string_view text) {
  enum class Kind { gap, lower, upper, digit, hash };
  std::vector<std::string> words;
  Kind before = Kind::gap;
  for (char32_t character : text) {
    if (character == U'°' || character == U'º') character = U'o';  // as in n°
    const std::string_view category = utf8proc_category_string(character);
    if (category[0] == 'M' || is_invisible(character)) continue;
    Kind kind = category == "Lu" ? Kind::upper : Kind::lower;
    if (category[0] != 'L') kind = is_digit(character) ? Kind::digit : Kind::gap;
    if (character == U'#') kind = Kind::hash;
    const bool goes_on = kind == before || (before == Kind::upper && kind == Kind::lower);
    before = kind;
    if (kind == Kind::gap) continue;
    if (!goes_on) words.emplace_back();
    // The first of its parts is the letter without the accent.
    std::array<std::int32_t, 8> parts{};
    utf8proc_decompose_char(utf8proc_tolower(character), parts.data(), parts.size(), UTF8PROC_DECOMPOSE,
                            nullptr);
    words.back() += to_utf8(std::u32string(1, parts[0]));
  }
  return words;
}

std::string quote_token(std::u32string_view token) {
  std::u32string shown(token.substr(0, kLongestQuote));
  std::ranges::replace_if(shown, is_control, U'\uFFFD');
  return fmt::format("'{}{}'", to_utf8(shown), token.size() > kLongestQuote ? "…" : "");
}

Message describe_character(char32_t character) {
  static constexpr std::u32string_view kLookalikes = U"АаВСсЅѕКкЈјНһТтРрОоԁԚԛЗΑΒΚκΗΤΡρΟοϲϹν";
  static constexpr std::string_view kLatin = "AaBCcSsKkJjHhTtPpOodQq3ABKkHTPpOocCv";
  static_assert(kLookalikes.size() == kLatin.size());
  Message words = value_part(fmt::format("U+{:04X}", static_cast<std::uint32_t>(character)));
  if (character >= 0x370 && character < 0x530) {
    words = character < 0x400 ? say("{}, a Greek letter", words) : say("{}, a Cyrillic letter", words);
  }
  if (const std::size_t index = kLookalikes.find(character); index != std::u32string_view::npos) {
    words = say("{} that looks like '{}'", words, kLatin[index]);
  }
  return as_value(words);
}

}  // namespace refait
