// Lines of text from a stream of bytes or an option, in UTF-8 or a named encoding, with any line ending. Only
// the lines asked for are held.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "io/text/encoding.hpp"
#include "io/text/place.hpp"

namespace refait {

inline constexpr std::size_t kMaxLineBytes = std::size_t{16} << 20;

// Fills the start of the buffer with what has arrived, and returns its size: 0 at the end.
using ReadBytes = std::function<std::size_t(std::span<char>)>;

// Waits a moment for more bytes or the end, and says whether either has come.
using AwaitBytes = std::function<bool()>;

class TextSource {
 public:
  // UTF-8's byte order mark overrules the encoding given, and that of UTF-16 the order of its bytes.
  static TextSource of_stream(std::string name, ReadBytes read, Encoding encoding = {},
                              AwaitBytes await = {});

  // The bytes of a file, already in memory.
  static TextSource of_bytes(std::string name, std::string bytes, Encoding encoding = {});

  // Text that was given directly. It has no name, and no line of it is a title.
  static TextSource of_typed(std::string text);

  // One line, already read from that place.
  static TextSource of_line(const Place& place, std::u32string_view line);

  // Without its ending; nothing at the end of the text. Throws LimitError, or InputError if it is not text.
  std::optional<std::u32string> next_line();

  // All the lines that are left, in UTF-8 and each with a newline. They may have kMaxLineBytes together.
  std::string whole_text();

  // Whether the line that so many others precede can be had without waiting for more bytes.
  [[nodiscard]] bool line_has_arrived(std::size_t ahead = 0) const;

  // Whether it has not arrived, even after a moment.
  [[nodiscard]] bool pauses(std::size_t ahead = 0) const {
    return await_ && !line_has_arrived(ahead) && !await_();
  }

  // The line that so many others precede, left to be read. Null past the end, or once 1 MiB is waiting.
  const std::u32string* peek(std::size_t ahead);
  [[nodiscard]] Place place_ahead(std::size_t ahead) const;

  // In the line last read.
  [[nodiscard]] Place place(std::int64_t column = 0) const { return {name_, numbered_ ? line_ : 0, column}; }
  [[nodiscard]] std::int64_t line_offset() const { return line_offset_; }  // in bytes

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool is_file() const { return is_file_; }
  [[nodiscard]] bool has_lines() const { return numbered_; }

  [[nodiscard]] const Encoding& encoding() const { return encoding_; }

 private:
  struct Line {
    std::u32string text;
    std::int64_t offset = 0;
  };

  TextSource(std::string name, std::string bytes, ReadBytes read, Encoding encoding);
  bool has_bytes(std::size_t count);
  void heed_first_bytes();
  std::optional<char16_t> unit_at(std::size_t offset);
  [[nodiscard]] char16_t unit_in_buffer(std::size_t at) const;
  bool read_ahead();
  [[noreturn]] void refuse_bytes() const;

  std::string name_;
  std::string buffer_;
  ReadBytes read_;
  AwaitBytes await_;
  Encoding encoding_;
  std::deque<Line> ahead_;
  std::size_t next_ = 0;
  std::int64_t line_ = 0;
  std::int64_t buffer_offset_ = 0;
  std::int64_t line_offset_ = 0;
  bool begun_ = false;
  bool after_return_ = false;
  bool is_file_ = true;
  bool numbered_ = true;
};

}  // namespace refait
