#include "io/commands/rule_options.hpp"

#include "io/commands/common_options.hpp"
#include "io/commands/shoe_options.hpp"
#include "io/commands/solve_options.hpp"
#include "io/notation/rules_file.hpp"

namespace refait::commands {

Options single_rule_options() {
  return {
      {"--premium", "SHARE", "Price of insurance as a share of the stake: 1%, 0.01 or 1/100 (default 1%)"},
      {"--premium-returned", "both|tie|refait|none", "When the player gets the premium back (default both)"},
      {"--any-tie-pays", "N", "Offer a side bet that wins N to 1 on equal totals; none withdraws it"},
      {"--any-tie-from", "N", "The lowest tie on which it wins (default 31); 32 leaves out the refait"},
      {"--named-tie-pays", "N", "Offer ten side bets, each of which wins N to 1 on one tie"},
      {"--prisons", "N|stays",
       "The number of prisons (default 2); under stays, a refait counts there as a tie"},
  };
}

Options rule_options() {
  return join(
      {{{"--rules", "FILE", "The house's rules, in TOML; the options override it", {FileAccess::read}}},
       single_rule_options()});
}

HouseSettings read_settings(const Arguments& arguments, const std::optional<std::string>& file) {
  check_standard_input_is_read_once(arguments);
  return with_rule_options(arguments, read_rules(arguments, file));
}

HouseSettings read_rules(const Arguments& arguments, const std::optional<std::string>& file) {
  return file ? read_rules_file(text_opener(arguments, *file)()) : HouseSettings();
}

std::vector<Setting> rule_settings(const Arguments& arguments) {
  std::vector<Setting> settings;
  for (const Option& option : single_rule_options()) {
    if (const auto value = arguments.text(option.name))
      settings.push_back({std::string(option.name).substr(2), *value, option.name});
  }
  return settings;
}

HouseSettings with_rule_options(const Arguments& arguments, HouseSettings settings) {
  for (const Setting& setting : rule_settings(arguments)) {
    // Not every house in a comparison need have the bet.
    if (setting.key == "any-tie-from" && arguments.has("RULES") && settings.place_of("any-tie-pays").empty())
      continue;
    settings.apply(setting);
  }
  return settings;
}

HouseSettings read_house_settings(const Arguments& arguments) {
  return read_settings(arguments, read_file_name(arguments, "--rules"));
}

House read_house(const Arguments& arguments) { return read_house_settings(arguments).house(); }

}  // namespace refait::commands
