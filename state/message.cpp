#include "state/message.hpp"

#include <algorithm>

#include "state/format.hpp"

namespace refait {
namespace {

void append_part(std::string& words, const std::string& part) {
  if (!part.empty()) words.append(words.empty() ? "" : ", ").append(part);
}

std::string setting_text(const Term& setting, const Message::Spell& spell) {
  if (!spell) return setting.text.empty() ? setting.field : setting.text;
  const std::string own = spell(setting);
  return setting.text.empty() || own.empty() ? setting.text + own : setting.text + " (" + own + ')';
}

}  // namespace

std::string Place::name() const {
  std::string words = source;
  for (const auto& [noun, number] : {std::pair{"line ", line}, {"column ", column}, {"item ", item}}) {
    if (number > 0) append_part(words, noun + std::to_string(number));
  }
  if (key) append_part(words, "key '" + *key + '\'');
  return words;
}

std::string Message::cause() const {
  std::string pattern;
  for (const Term& term : terms) pattern += term.role == Term::Role::words ? term.text : "{}";
  return pattern;
}

const Term* Message::remedy() const {
  const auto other = std::ranges::find_if(terms, [this](const Term& term) {
    return term.role == Term::Role::setting && (term.field != field || !term.text.empty());
  });
  return other == terms.end() ? nullptr : &*other;
}

std::string Message::text(const Spell& spell) const {
  std::string words;
  if (!field.empty() && place.source.empty() && (terms.empty() || terms.front().field != field))
    words = setting_text({.field = field}, spell);
  append_part(words, place.name());
  if (!words.empty()) words += ": ";
  for (const Term& term : terms)
    words += term.role == Term::Role::setting ? setting_text(term, spell) : term.text;
  return batch_line > 0 ? fmt::format("line {}: {}", batch_line, words) : words;
}

}  // namespace refait
