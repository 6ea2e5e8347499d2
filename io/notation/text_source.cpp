#include "io/notation/text_source.hpp"

#include <array>
#include <utility>

#include "state/error.hpp"
#include "state/format.hpp"

namespace refait {

TextSource::TextSource(std::string name, std::string bytes, ReadBytes read)
    : name_(std::move(name)), buffer_(std::move(bytes)), read_(std::move(read)) {}

TextSource TextSource::of_stream(std::string name, ReadBytes read) {
  return {std::move(name), {}, std::move(read)};
}

TextSource TextSource::of_bytes(std::string name, std::string bytes) {
  return {std::move(name), std::move(bytes), {}};
}

TextSource TextSource::of_typed(std::string name, std::string text) {
  TextSource source = of_bytes(std::move(name), std::move(text));
  source.is_file_ = false;
  source.numbered_ = source.buffer_.find_first_of("\r\n") != std::string::npos;
  return source;
}

TextSource TextSource::of_line(const Place& place, std::u32string_view line) {
  TextSource source = of_bytes(place.source, to_utf8(line));
  source.is_file_ = false;
  source.line_ = place.line - 1;
  return source;
}

// Reads no further than it must, so a line from a pipe is answered before the next is written.
bool TextSource::has_bytes(std::size_t count) {
  while (buffer_.size() - next_ < count && read_) {
    buffer_offset_ += static_cast<std::int64_t>(next_);
    buffer_.erase(0, std::exchange(next_, 0));
    std::array<char, 1 << 14> chunk;
    const std::size_t size = read_(chunk);
    buffer_.append(chunk.data(), size);
    if (size == 0) read_ = nullptr;
  }
  return buffer_.size() - next_ >= count;
}

Encoding TextSource::detect_encoding() {
  if (!has_bytes(1)) return Encoding::bytes;
  if (buffer_[0] != '\n') has_bytes(buffer_[0] == '\xEF' ? 3 : 2);
  const std::string_view start = buffer_;
  if (start.starts_with("PK\x03\x04") || start.starts_with("\xD0\xCF\x11\xE0")) {
    refuse_at({name_}, "this is a workbook or an archive, not text; save it as CSV");
  }
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
    next_ = 2;
    return start[0] == '\xFE' ? Encoding::utf16_big : Encoding::utf16_little;
  }
  if (start.starts_with("\xEF\xBB\xBF")) next_ = 3;
  // UTF-16 without a mark: the zero is the upper half of a Latin character.
  const std::size_t zero = start.substr(0, 2).find('\0');
  if (zero == std::string_view::npos) return Encoding::bytes;
  return zero == 0 ? Encoding::utf16_big : Encoding::utf16_little;
}

// Lines are cut before they are decoded, since a log needs to know at which byte each starts.
std::optional<char16_t> TextSource::unit_at(std::size_t offset) {
  if (!has_bytes(offset + unit_bytes(encoding()))) {
    if (has_bytes(offset + 1))
      refuse_at({name_}, "the file ends in the middle of a UTF-16 character; save it again");
    return std::nullopt;
  }
  const auto byte = [&](int index) { return static_cast<unsigned char>(buffer_[next_ + offset + index]); };
  if (encoding_ == Encoding::bytes) return byte(0);
  return encoding_ == Encoding::utf16_big ? byte(0) << 8 | byte(1) : byte(1) << 8 | byte(0);
}

std::optional<std::u32string> TextSource::next_line() {
  if (!encoding_) encoding_ = detect_encoding();
  const std::size_t step = unit_bytes(*encoding_);
  if (after_return_ && unit_at(0) == u'\n') next_ += step;
  std::optional<char16_t> unit = unit_at(0);
  if (!unit) return std::nullopt;
  ++line_;
  line_offset_ = buffer_offset_ + static_cast<std::int64_t>(next_);
  std::size_t size = 0;
  for (; unit && unit != u'\n' && unit != u'\r'; unit = unit_at(size += step)) {
    if (unit == u'\0') refuse_at(place(), "a zero byte: this is not text in UTF-8, UTF-16 or Windows-1252");
    if (size >= kMaxLineBytes) {
      throw LimitError(
          fmt::format("{}: the line is past the limit of {} MiB", place().name(), kMaxLineBytes >> 20));
    }
  }
  after_return_ = unit == u'\r';
  const std::string_view line = std::string_view(buffer_).substr(next_, size);
  next_ += unit ? size + step : size;
  return decode_bytes(line, *encoding_);
}

}  // namespace refait
