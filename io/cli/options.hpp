// A request's fields as the options and operands of a command line.
#pragma once

#include <string>
#include <vector>

#include "io/requests/stored/catalogue.hpp"

namespace refait::cli {

struct Option {
  std::string_view field;
  std::string name;    // "--packs", or "FILE" for an operand
  std::string letter;  // "-v", or empty
  std::string value;   // "N" or "text|json|csv"; empty for a flag or an operand
  std::string help;
  Field::Role role;
  bool several;
  FieldType::Shape shape;

  [[nodiscard]] bool is_operand() const { return role != Field::Role::option; }
  [[nodiscard]] std::string names() const;  // "-v,--verbose", or "[FILE...]"
};

std::vector<Option> options_of(const Fields& fields);
std::vector<Option> options_of(const requests::Command& command);  // none for a group

// How the program names a setting in a message: "--lang fr", "refait series".
Message::Spell spelling_for(const Fields& fields);

// Of the commands in a group, or of those in none.
std::string names_in(std::string_view group, std::string_view separator);

}  // namespace refait::cli
