#include "state/say.hpp"

#include <utility>

namespace refait {
namespace {

Message message_of(Term words) {
  Message message;
  message.words = std::move(words);
  return message;
}

// For a message inside another, which has a place of its own.
Term with_its_place(const Message& message) {
  if (message.place.name().empty()) return message.words;
  return {.text = "{}: {}", .parts = {message_part(message.place).words, message.words}};
}

}  // namespace

Message message_of_parts(std::string_view pattern, std::initializer_list<Message> parts) {
  Message whole{std::string(pattern)};
  whole.words.parts.reserve(parts.size());
  for (const Message& part : parts) {
    const bool leads = &part == parts.begin() && pattern.starts_with("{}");
    if (leads) {
      whole.place = part.place;
      whole.batch_line = part.batch_line;
    }
    if (whole.field.empty()) whole.field = part.field;
    whole.words.parts.push_back(leads ? part.words : with_its_place(part));
  }
  return whole;
}

Message message_part(const Mention& setting) {
  return message_of({Term::Role::setting, std::string(setting.words), std::string(setting.field),
                     std::string(setting.value), std::string(setting.request)});
}

Message message_part(const Place& place) {
  return message_of({.role = Term::Role::value, .text = place.name(), .place = place});
}

Message value_part(std::string text) { return message_of({Term::Role::value, std::move(text)}); }

Message as_value(const Message& words) {
  return message_of({.role = Term::Role::value, .text = words.text(), .parts = {words.words}});
}

Message wording(std::string_view words) { return as_value(std::string(words)); }

Message at(const Place& place, Message message) {
  message.words = with_its_place(message);
  message.place = place;
  return message;
}

Message about(std::string_view field, Message message) {
  if (message.field.empty()) message.field = field;
  return message;
}

}  // namespace refait
