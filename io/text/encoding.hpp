// How the characters of a file are stored. It is never guessed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace refait {

class Encoding {
 public:
  Encoding() = default;  // UTF-8

  static Encoding utf16(bool big_endian);

  // By one of iconv's names. Throws InputError if it is unknown, or its lines could not be found.
  static Encoding named(const std::string& name);

  [[nodiscard]] std::string name() const { return name_.empty() ? "UTF-8" : name_; }
  [[nodiscard]] std::size_t unit_bytes() const { return unit_bytes_; }
  [[nodiscard]] bool big_endian() const { return big_endian_; }

  // Nothing if the bytes are not in this encoding, or if it lacks one of the characters.
  [[nodiscard]] std::optional<std::u32string> decode(std::string_view bytes) const;
  [[nodiscard]] std::optional<std::string> encode(std::u32string_view text) const;

  bool operator==(const Encoding&) const = default;

 private:
  std::string name_;  // empty for UTF-8, which does without iconv and the module that it would load
  std::size_t unit_bytes_ = 1;
  bool big_endian_ = false;
};

}  // namespace refait
