// The one table of a house's rules. It serves requests, rules files and a log's first line alike.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/text/field.hpp"
#include "state/rules.hpp"

namespace refait {

// A house as far as it is known. Each source supplies only what no earlier one gave.
struct HouseSettings {
  House house{};
  GivenPlaces given{};
  bool rules_are_whole = false;  // so that a log's first line adds none

  Fields shoe_fields();  // the packs and the burn
  Fields rule_fields();

  // Every fault is an InputError at the setting's place.
  void fill_in(const std::vector<Setting>& settings);

  // Checks the rules against each other.
  [[nodiscard]] const Rules& rules() const;
};

// The settings that give these rules, apart from defaults. Each value is one word.
std::vector<Setting> settings_of(const Rules& rules);

// Refuses the text that the rule was read from, if it may have been meant otherwise by someone who saw only a
// box's label: `0,5` as 0.5%, or `1.000` as a thousand. In options and files, both are documented decimals.
void check_typed_in_form(const Field& rule, std::string_view text);

// What a stake of 1 gains on a side bet: `8`, `15/2` or `-1`.
mpq_class read_pays(const Given& given, void (*check)(const mpq_class&));

// In lower case; empty unless it is text.
std::string folded_word(const Given& given);

std::string_view premium_returned(const Rules& rules);

}  // namespace refait
