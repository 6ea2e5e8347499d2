// What the libFuzzer targets share. A reader may refuse its input, but only with an error that says
// where; any other exception, and any broken promise, is a crash.
#pragma once

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "io/notation/card_words.hpp"
#include "io/text/text_source.hpp"
#include "io/text/unicode.hpp"
#include "state/error.hpp"

namespace refait::fuzzing {

inline void require(bool promise, const char* words) {
  if (promise) return;
  std::fprintf(stderr, "broken promise: %s\n", words);
  std::abort();
}

// Text that was given directly has no name, so its field stands in.
inline bool typed = false;

// The first byte chooses the settings, and the rest is the text.
struct Sample {
  Sample(const std::uint8_t* data, std::size_t size) : bytes(data + (size > 0 ? 1 : 0), data + size) {
    if (size > 0) settings = data[0];
  }

  [[nodiscard]] Language language() const { return static_cast<Language>(settings % 3); }
  [[nodiscard]] int variant() const { return settings / 3 % 4; }

  [[nodiscard]] TextSource source() const {
    typed = settings / 12 % 2 == 1;
    if (typed) return TextSource::of_typed(bytes);
    static const std::array kNamed{Encoding::named("utf-16"), Encoding::named("windows-1255"),
                                   Encoding::named("shift_jis")};
    return TextSource::of_bytes("sample", bytes,
                                settings < 192 ? Encoding() : kNamed.at((settings - 192) / 24));
  }

  std::string bytes;
  unsigned settings = 0;
};

inline void check_message(Message data) {
  if (typed) data.field = "sample";
  const std::string message = data.text();
  require(message.starts_with("sample"), "a message names its place");
  require(to_utf8(decode_bytes(message)) == message, "a message is UTF-8");
  require(message.find_first_of("\033\r\n") == std::string_view::npos, "a message is one plain line");
}

template <class Read>
void read_or_refuse(const Read& read) {
  try {
    read();
  } catch (const Error& error) {
    check_message(error.message());
  }
}

}  // namespace refait::fuzzing
