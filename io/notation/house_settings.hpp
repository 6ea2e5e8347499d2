// A house's rules one at a time, as a rules file or a front end's options give them.
#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "state/rules.hpp"

namespace refait {

// The keys that are neither about the shoe nor a table of side bets.
inline constexpr std::array kSingleRules{"premium",      "premium-returned", "any-tie-pays",
                                         "any-tie-from", "named-tie-pays",   "prisons"};

struct Setting {
  std::string key;
  std::string value;
  std::string place;  // in messages: an option, or a file, line and key

  bool operator==(const Setting&) const = default;
};

// Each setting overrides those before it. Every fault is an InputError that starts with its place.
class HouseSettings {
 public:
  void apply(const Setting& setting);
  void add(SideBet bet) { house_.rules.side_bets.push_back(std::move(bet)); }

  // Checks the settings against each other.
  [[nodiscard]] House house() const;
  [[nodiscard]] const House& unchecked() const { return house_; }

  // Of the latest setting of a key; empty if there was none.
  [[nodiscard]] std::string place_of(const std::string& key) const;

 private:
  House house_;
  std::map<std::string, std::string> places_;
};

// The settings that give these rules, apart from defaults and a house's own side bets. They have no place.
std::vector<Setting> settings_of(const Rules& rules);

std::int64_t parse_whole_setting(const Setting& setting, std::int64_t least, std::int64_t most);

// What a stake of 1 gains on a side bet: `8`, `15/2` or `-1`.
mpq_class parse_pays(const Setting& setting, void (*check)(const mpq_class&));

std::string folded_word(const Setting& setting);

bool names_endless_packs(std::string_view word);

std::string_view premium_returned(const Rules& rules);

}  // namespace refait
