// The options that give a house's rules.
#pragma once

#include "io/commands/command.hpp"
#include "io/notation/log_heading.hpp"

namespace refait::commands {

Options rule_options();         // with --rules
Options single_rule_options();  // without it

// The file, if there is one, and then the options, which override it.
HouseSettings read_settings(const Arguments& arguments, const std::optional<std::string>& file);

// The two halves of that.
HouseSettings read_rules(const Arguments& arguments, const std::optional<std::string>& file);
HouseSettings with_rule_options(const Arguments& arguments, HouseSettings settings);

// Of --rules. Its packs and burn are only defaults for the shoe's own options.
House read_house(const Arguments& arguments);
HouseSettings read_house_settings(const Arguments& arguments);

// A log's heading supplies the rules that no option gives, unless a rules file was asked for.
Rules rules_under_heading(const Arguments& arguments, const Rules& asked, const LogHeading& heading);

// What the options and the rules file say of how a log starts.
GivenStart given_start(const Arguments& arguments, const HouseSettings& settings);

}  // namespace refait::commands
