// How the characters of a file are stored.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace refait {

class Encoding {
 public:
  // Each line is read as UTF-8 if it is that, and otherwise as Windows-1252. It is written as UTF-8.
  Encoding() = default;

  static Encoding utf16(bool big_endian);

  // By one of iconv's names. Throws InputError if it is unknown, or its lines could not be found.
  static Encoding named(const std::string& name);

  [[nodiscard]] bool is_named() const { return !name_.empty(); }
  [[nodiscard]] std::size_t unit_bytes() const { return unit_bytes_; }
  [[nodiscard]] bool big_endian() const { return big_endian_; }

  [[nodiscard]] std::u32string decode(std::string_view bytes) const;

  // Nothing if it lacks one of the characters.
  [[nodiscard]] std::optional<std::string> encode(std::u32string_view text) const;

  bool operator==(const Encoding&) const = default;

 private:
  std::string name_;
  std::size_t unit_bytes_ = 1;
  bool big_endian_ = false;
};

}  // namespace refait
