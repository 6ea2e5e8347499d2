// The options that give a house's rules.
#pragma once

#include "io/commands/command.hpp"
#include "io/notation/house_settings.hpp"

namespace refait::commands {

Options rule_options();         // with --rules
Options single_rule_options();  // without it

// Those of single_rule_options() that were given.
std::vector<Setting> rule_settings(const Arguments& arguments);

// The file, if there is one, and then the options, which override it.
HouseSettings read_settings(const Arguments& arguments, const std::optional<std::string>& file);

// The two halves of that.
HouseSettings read_rules(const Arguments& arguments, const std::optional<std::string>& file);
HouseSettings with_rule_options(const Arguments& arguments, HouseSettings settings);

// Of --rules. Its packs and burn are only defaults for the shoe's own options.
House read_house(const Arguments& arguments);
HouseSettings read_house_settings(const Arguments& arguments);

}  // namespace refait::commands
