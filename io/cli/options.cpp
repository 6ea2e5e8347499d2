#include "io/cli/options.hpp"

#include <map>

namespace refait::cli {

std::string Option::names() const {
  if (!is_operand()) return letter.empty() ? name : letter + ',' + name;
  const std::string words = several ? name + "..." : name;
  return role == Field::Role::operand ? words : '[' + words + ']';
}

std::vector<Option> options_of(const Fields& fields) {
  using enum FieldType::Shape;
  const Message::Spell spell = spelling_for(fields);
  std::vector<Option> options;
  for (const Field& field : fields) {
    const FieldType::Shape shape = field.type.shape;
    if (shape == hidden) continue;
    std::string help = field.help_text(spell, field.type.placeholder);
    if (shape == cards || shape == counts) help += "; or @FILE";
    if (shape == log || shape == shoes) help += "; - is standard input";
    const bool has_letter = field.name == "verbose" || field.name == "quiet";
    options.push_back({field.name, spell({.field = std::string(field.name)}),
                       has_letter ? std::string{'-', field.name[0]} : "",
                       field.role == Field::Role::option ? field.type.placeholder : "", std::move(help),
                       field.role, field.several, shape});
  }
  return options;
}

std::vector<Option> options_of(const requests::Command& command) {
  return command.make == nullptr ? std::vector<Option>() : options_of(command.make()->fields());
}

Message::Spell spelling_for(const Fields& fields) {
  std::map<std::string_view, const char*> operands;
  for (const Field& field : fields) {
    if (field.role != Field::Role::option) operands[field.name] = field.type.placeholder;
  }
  return [operands](const Term& setting) -> std::string {
    if (setting.field.empty()) return "refait " + setting.request;
    if (!setting.request.empty()) return setting.request + " --" + setting.field;
    if (operands.contains(setting.field)) return operands.at(setting.field);
    return "--" + setting.field +
           (setting.value.empty() || setting.value == "true" ? "" : ' ' + setting.value);
  };
}

std::string names_in(std::string_view group, std::string_view separator) {
  std::string names;
  for (const requests::Command& command : requests::commands()) {
    if (command.group() == group) names.append(names.empty() ? "" : separator).append(command.name());
  }
  return names;
}

}  // namespace refait::cli
