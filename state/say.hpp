// Makes messages, keeping their values apart from their words.
#pragma once

#include <functional>
#include <initializer_list>
#include <string_view>
#include <type_traits>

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
Message message_part(const Mention& setting);
Message message_part(const Place& place);
Message value_part(std::string text);

template <class T>
Message message_part(const T& part) {
  if constexpr (std::is_same_v<T, Message>) {
    return part;
  } else {
    return value_part(fmt::format("{}", part));
  }
}

// Each {} stands for a value, a Place, a Mention or another message. A message that comes first gives its
// place. Text is a value, and is never translated.
template <class... Parts>
[[gnu::cold, gnu::noinline]] Message say(
    fmt::format_string<std::conditional_t<true, std::string_view, Parts>...> pattern, const Parts&... parts) {
  const fmt::string_view text = pattern;
  return message_of_parts({text.data(), text.size()}, {message_part(parts)...});
}

// Words that are translated, but are one value in the cause, such as "red sevens" or "3 lines".
Message as_value(const Message& words);
Message wording(std::string_view words);

// A place that the message had already follows the new one.
Message at(const Place& place, Message message);

// A field that the message had already stays.
Message about(std::string_view field, Message message);

// Runs the action, and makes its error one about a field of the request.
template <class Action>
auto blame_field(std::string_view field, const Action& action) {
  try {
    return action();
  } catch (Error& error) {
    error.restate(about(field, error.message()));
    throw;
  }
}

}  // namespace refait
