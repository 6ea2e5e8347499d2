#include "io/notation/unicode.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>

#include "state/error.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

constexpr std::array kIconvNames{"WINDOWS-1252", "UTF-16LE", "UTF-16BE"};  // in the order of Encoding

// A unit that stands for no character, such as half a surrogate pair, becomes U+FFFD in UTF-8.
std::string transcode(std::string bytes, const char* from, const char* to, std::size_t unit) {
  iconv_t opened = iconv_open(to, from);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw FileError(fmt::format("this system's iconv cannot turn {} into {}; use UTF-8", from, to));
  }
  const std::unique_ptr<void, int (*)(iconv_t)> codec(opened, iconv_close);
  std::string result(3 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = result.data();
  for (std::size_t left = bytes.size(), room = result.size();; in += unit, left -= unit, room -= 3) {
    iconv(codec.get(), &in, &left, &out, &room);
    if (left < unit) return result.erase(out - result.data());
    out = std::copy_n("\uFFFD", 3, out);
  }
}

// The ranges are the line and paragraph separators, and the marks that turn the direction of writing.
bool is_control(char32_t character) {
  return utf8proc_category(character) == UTF8PROC_CATEGORY_CC ||
         (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
}

}  // namespace

// UTF-8 does without iconv, which would first load a module from disk.
std::u32string decode_bytes(std::string_view bytes, Encoding encoding) {
  if (encoding == Encoding::bytes) {
    std::u32string text(bytes.size(), U'\0');
    const auto size =
        utf8proc_decompose(reinterpret_cast<const std::uint8_t*>(bytes.data()), std::ssize(bytes),
                           reinterpret_cast<std::int32_t*>(text.data()), std::ssize(text), {});
    if (size >= 0) return std::move(text.erase(size));
  }
  const char* const name = kIconvNames.at(static_cast<std::size_t>(encoding));
  return decode_bytes(transcode(std::string(bytes), name, "UTF-8", unit_bytes(encoding)));
}

std::string to_utf8(std::u32string_view text) {
  std::u32string codes(text);  // utf8proc writes the bytes over them
  const auto size = utf8proc_reencode(reinterpret_cast<std::int32_t*>(codes.data()), std::ssize(codes), {});
  return {reinterpret_cast<const char*>(codes.data()), static_cast<std::size_t>(size)};
}

std::string encode_text(std::u32string_view text, Encoding encoding) {
  if (encoding == Encoding::bytes) return to_utf8(text);
  return transcode(to_utf8(text), "UTF-8", kIconvNames.at(static_cast<std::size_t>(encoding)), 1);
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

bool is_invisible(char32_t character) {
  return (character >= 0xFE00 && character <= 0xFE0F) || (character >= 0x200C && character <= 0x200F) ||
         character == 0x2060 || character == 0xFEFF;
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

std::string quote_token(std::u32string_view token) {
  std::u32string shown(token.substr(0, kLongestQuote));
  std::ranges::replace_if(shown, is_control, U'\uFFFD');
  return fmt::format("'{}{}'", to_utf8(shown), token.size() > kLongestQuote ? "…" : "");
}

std::string describe_character(char32_t character) {
  static constexpr std::u32string_view kLookalikes = U"АаВСсЅѕКкЈјНһТтРрОоԁԚԛЗΑΒΚκΗΤΡρΟοϲϹν";
  static constexpr std::string_view kLatin = "AaBCcSsKkJjHhTtPpOodQq3ABKkHTPpOocCv";
  static_assert(kLookalikes.size() == kLatin.size());
  std::string words = fmt::format("U+{:04X}", static_cast<std::uint32_t>(character));
  if (character >= 0x370 && character < 0x530) {
    words += character < 0x400 ? ", a Greek letter" : ", a Cyrillic letter";
  }
  if (const std::size_t index = kLookalikes.find(character); index != std::u32string_view::npos) {
    words += fmt::format(" that looks like '{}'", kLatin[index]);
  }
  return words;
}

}  // namespace refait
