// Makes messages, keeping their values apart from their words.
#pragma once

#include <functional>
#include <initializer_list>
#include <string_view>
#include <type_traits>
#include <utility>

#include "state/error.hpp"
#include "state/format.hpp"

namespace refait {

// Told of something that did not stop the work but deserves a word.
using Warn = std::function<void(const Message&)>;

// How a message names a setting. It never spells a flag or a keyword.
struct Mention {
  std::string_view words{}, field{}, value{}, request{};
};

constexpr Mention mention(std::string_view field, std::string_view value = {}) { return {{}, field, value}; }

Message message_of_parts(std::string_view pattern, std::initializer_list<Message> parts);

template <class T>
Message message_part(const T& part) {
  Message message;
  if constexpr (std::is_same_v<T, Message>) {
    message = part;
  } else if constexpr (std::is_same_v<T, Mention>) {
    message.terms = {{Term::Role::setting, std::string(part.words), std::string(part.field),
                      std::string(part.value), std::string(part.request)}};
  } else {
    message.terms = {{Term::Role::value, fmt::format("{}", part)}};
  }
  return message;
}

// Each {} stands for a value, a Mention or another message. A message that comes first gives its place.
template <class... Parts>
[[gnu::cold, gnu::noinline]] Message say(
    fmt::format_string<std::conditional_t<true, std::string_view, Parts>...> pattern, const Parts&... parts) {
  const fmt::string_view text = pattern;
  return message_of_parts({text.data(), text.size()}, {message_part(parts)...});
}

// A place that the message had already follows the new one.
Message at(const Place& place, Message message);

// A field that the message had already stays.
Message about(std::string_view field, Message message);

}  // namespace refait
