// Lines of text from a stream of bytes or an option, however they were saved: UTF-8, UTF-16 or
// Windows-1252, with any line ending. Only one line is held at a time.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "io/notation/place.hpp"
#include "io/notation/unicode.hpp"

namespace refait {

inline constexpr std::size_t kMaxLineBytes = std::size_t{16} << 20;

// Fills the start of the buffer with what has arrived, and returns its size: 0 at the end.
using ReadBytes = std::function<std::size_t(std::span<char>)>;

class TextSource {
 public:
  static TextSource of_stream(std::string name, ReadBytes read);

  // The bytes of a file, already in memory.
  static TextSource of_bytes(std::string name, std::string bytes);

  // The value of an option, in which no line is a title.
  static TextSource of_typed(std::string name, std::string text);

  // One line, already read from that place.
  static TextSource of_line(const Place& place, std::u32string_view line);

  // Without its ending; nothing at the end of the text. Throws LimitError, or InputError if it is not text.
  std::optional<std::u32string> next_line();

  // In the line last read.
  [[nodiscard]] Place place(std::int64_t column = 0) const { return {name_, numbered_ ? line_ : 0, column}; }

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool is_file() const { return is_file_; }

  // Known once a line has been read.
  [[nodiscard]] Encoding encoding() const { return encoding_.value_or(Encoding::bytes); }
  [[nodiscard]] std::int64_t line_offset() const { return line_offset_; }  // in bytes

 private:
  TextSource(std::string name, std::string bytes, ReadBytes read);
  bool has_bytes(std::size_t count);
  Encoding detect_encoding();
  std::optional<char16_t> unit_at(std::size_t offset);

  std::string name_;
  std::string buffer_;
  ReadBytes read_;
  std::size_t next_ = 0;
  std::int64_t line_ = 0;
  std::int64_t buffer_offset_ = 0;
  std::int64_t line_offset_ = 0;
  std::optional<Encoding> encoding_;
  bool after_return_ = false;
  bool is_file_ = true;
  bool numbered_ = true;
};

}  // namespace refait
