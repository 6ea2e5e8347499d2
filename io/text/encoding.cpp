#include "io/text/encoding.hpp"

#include <iconv.h>

#include <cstdint>

#include "io/text/unicode.hpp"
#include "state/error.hpp"

namespace refait {
namespace {

// Nothing if either encoding is unknown, or any character is lost.
std::optional<std::string> converted(std::string input, const std::string& from, const std::string& to) {
  iconv_t codec = iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<std::intptr_t>(codec) == -1) return std::nullopt;
  std::string output(4 * input.size() + 16, '\0');
  char* in = input.data();
  char* out = output.data();
  std::size_t left = input.size();
  std::size_t room = output.size();
  // The second call brings out a letter that was waiting for an accent.
  const bool whole =
      iconv(codec, &in, &left, &out, &room) == 0 && iconv(codec, nullptr, nullptr, &out, &room) == 0;
  iconv_close(codec);
  return whole ? std::optional(output.erase(output.size() - room)) : std::nullopt;
}

}  // namespace

Encoding Encoding::utf16(bool big_endian) {
  Encoding encoding;
  encoding.name_ = big_endian ? "UTF-16BE" : "UTF-16LE";
  encoding.unit_bytes_ = 2;
  encoding.big_endian_ = big_endian;
  return encoding;
}

// Lines are cut before they are decoded, so an encoding is known by how it ends one.
Encoding Encoding::named(const std::string& name) {
  // To iconv an empty name is the locale's, and a slash starts options that drop characters.
  const bool plain_name = !plain_words(decode_bytes(name)).empty() && name.find('/') == std::string::npos;
  const auto newline = plain_name ? converted("\n", "UTF-8", name) : std::nullopt;
  if (!newline) throw InputError("no such encoding is known; `iconv -l` lists them, such as windows-1251");
  for (const bool big_endian : {false, true}) {
    if (newline == utf16(big_endian).encode(U"\n") || newline == utf16(big_endian).encode(U"\uFEFF\n"))
      return utf16(big_endian);
  }
  if (newline != "\n") throw InputError("this encoding cannot be read; save the file as UTF-8");
  Encoding encoding;
  encoding.name_ = name;
  return encoding;
}

std::optional<std::u32string> Encoding::decode(std::string_view bytes) const {
  if (name_.empty()) return decode_utf8(bytes);
  const auto utf8 = converted(std::string(bytes), name_, "UTF-8");
  return utf8 ? decode_utf8(*utf8) : std::nullopt;
}

std::optional<std::string> Encoding::encode(std::u32string_view text) const {
  return name_.empty() ? to_utf8(text) : converted(to_utf8(text), "UTF-8", name_);
}

}  // namespace refait
