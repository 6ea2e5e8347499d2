#include "io/text/encoding.hpp"

#include "io/text/unicode.hpp"
#include "state/error.hpp"

namespace refait {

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
  const auto newline = plain_name ? encode_as(U"\n", name) : std::nullopt;
  if (!newline) throw InputError("no such encoding is known; `iconv -l` lists them, such as windows-1251");
  for (const bool big_endian : {false, true}) {
    if (newline == utf16(big_endian).encode(U"\n")) return utf16(big_endian);
    if (newline == utf16(big_endian).encode(U"\uFEFF\n")) return {};  // each file shows its byte order
  }
  if (newline != "\n") throw InputError("this encoding cannot be read; save the file as UTF-8");
  Encoding encoding;
  encoding.name_ = name;
  return encoding;
}

std::u32string Encoding::decode(std::string_view bytes) const {
  return is_named() ? decode_from(bytes, name_, unit_bytes_) : decode_bytes(bytes);
}

std::optional<std::string> Encoding::encode(std::u32string_view text) const {
  return is_named() ? encode_as(text, name_) : to_utf8(text);
}

}  // namespace refait
