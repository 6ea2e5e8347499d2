#include "state/say.hpp"

namespace refait {

Message message_of_parts(std::string_view pattern, std::initializer_list<Message> parts) {
  Message whole;
  const auto add = [&whole](Term::Role role, std::string_view text) {
    if (!text.empty()) whole.terms.push_back({role, std::string(text)});
  };
  for (const Message& part : parts) {
    const std::size_t gap = pattern.find("{}");
    add(Term::Role::words, pattern.substr(0, gap));
    pattern.remove_prefix(gap + 2);
    if (whole.terms.empty()) {
      whole = part;
      continue;
    }
    if (const std::string place = part.place.name(); !place.empty()) {
      add(Term::Role::value, place);
      add(Term::Role::words, ": ");
    }
    if (whole.field.empty()) whole.field = part.field;
    whole.terms.insert(whole.terms.end(), part.terms.begin(), part.terms.end());
  }
  add(Term::Role::words, pattern);
  return whole;
}

Message at(const Place& place, Message message) {
  if (const std::string inner = std::exchange(message.place, place).name(); !inner.empty())
    message.terms.insert(message.terms.begin(), {{Term::Role::value, inner}, {Term::Role::words, ": "}});
  return message;
}

Message about(std::string_view field, Message message) {
  if (message.field.empty()) message.field = field;
  return message;
}

}  // namespace refait
