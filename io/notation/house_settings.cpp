#include "io/notation/house_settings.hpp"

#include <algorithm>
#include <array>

#include "io/notation/numbers.hpp"
#include "io/notation/place.hpp"
#include "io/notation/unicode.hpp"
#include "state/offer.hpp"
#include "state/prisons.hpp"
#include "state/shoe.hpp"

namespace refait {
namespace {

// Indexed by 2·(it is returned on a tie) + (it is on a refait).
constexpr std::array<std::string_view, 4> kPremiumReturned{"none", "refait", "tie", "both"};

void blame_setting(const Setting& setting, const std::function<void()>& check) {
  blame_token({setting.place}, decode_bytes(setting.value), check);
}

void set_premium_returned(Rules& rules, const Setting& setting) {
  const auto* const word = std::ranges::find(kPremiumReturned, folded_word(setting));
  if (word == kPremiumReturned.end())
    refuse_at({setting.place},
              quote_token(decode_bytes(setting.value)) + " is not one of both, tie, refait, none");
  rules.premium_returned_on_tie = (word - kPremiumReturned.begin()) / 2 == 1;
  rules.premium_returned_on_refait = (word - kPremiumReturned.begin()) % 2 == 1;
}

std::optional<mpq_class> parse_tie_pays(const Setting& setting) {
  if (folded_word(setting) == "none") return std::nullopt;
  return parse_pays(setting, check_tie_pays);
}

std::optional<int> parse_prisons(const Setting& setting) {
  const std::u32string word = fold_token(decode_bytes(setting.value));
  if (word == U"stays") return std::nullopt;
  if (!looks_like_count(word))
    refuse_at({setting.place}, quote_token(word) + " is neither a number of prisons nor 'stays'");
  return static_cast<int>(parse_whole_setting(setting, 1, kMaxPrisons));
}

}  // namespace

void HouseSettings::apply(const Setting& setting) {
  const auto& [key, value, place] = setting;
  Rules& rules = house_.rules;
  places_[key] = place;
  if (key == "packs") {
    house_.packs =
        names_endless_packs(value) ? std::nullopt : std::optional(parse_whole_setting(setting, 1, kMaxPacks));
  } else if (key == "burn") {
    house_.burn = parse_whole_setting(setting, 0, kMaxCards);
  } else if (key == "premium") {
    rules.premium = parse_amount(place, value);
    blame_setting(setting, [&] { insurance_payout(rules); });
  } else if (key == "premium-returned") {
    set_premium_returned(rules, setting);
  } else if (key == "any-tie-pays") {
    rules.any_tie_pays = parse_tie_pays(setting);
  } else if (key == "any-tie-from") {
    rules.any_tie_from = static_cast<int>(parse_whole_setting(setting, kRowTarget, kRowTarget + kValues - 1));
  } else if (key == "named-tie-pays") {
    rules.named_tie_pays = parse_tie_pays(setting);
  } else if (key == "prisons") {
    rules.prisons = parse_prisons(setting);
  } else {
    refuse_at({place},
              "there is no such key; the keys are packs, burn, premium, premium-returned, any-tie-pays, "
              "any-tie-from, named-tie-pays, prisons and side-bets");
  }
}

House HouseSettings::house() const {
  if (places_.contains("any-tie-from") && !places_.contains("any-tie-pays"))
    refuse_at({place_of("any-tie-from")}, "no bet on any tie is offered; give any-tie-pays too");
  return house_;
}

std::vector<Setting> settings_of(const Rules& rules) {
  const Rules usual;
  std::vector<Setting> settings;
  const auto add = [&](const char* key, std::string_view value) {
    settings.push_back({key, std::string(value), {}});
  };
  if (rules.premium != usual.premium) add("premium", rules.premium.get_str());
  if (premium_returned(rules) != premium_returned(usual)) add("premium-returned", premium_returned(rules));
  if (rules.any_tie_pays) add("any-tie-pays", rules.any_tie_pays->get_str());
  if (rules.any_tie_pays && rules.any_tie_from != usual.any_tie_from)
    add("any-tie-from", std::to_string(rules.any_tie_from));
  if (rules.named_tie_pays) add("named-tie-pays", rules.named_tie_pays->get_str());
  if (rules.prisons != usual.prisons)
    add("prisons", rules.prisons ? std::to_string(*rules.prisons) : "stays");
  return settings;
}

// A rule past a limit is a bad rule like any other.
std::int64_t parse_whole_setting(const Setting& setting, std::int64_t least, std::int64_t most) {
  try {
    return parse_integer(setting.place, setting.value, least, most);
  } catch (const LimitError& error) {
    throw InputError(error.what());
  }
}

mpq_class parse_pays(const Setting& setting, void (*check)(const mpq_class&)) {
  if (setting.value.find_first_of("%:") != std::string::npos ||
      folded_word(setting).find("to") != std::string::npos) {
    refuse_at({setting.place}, quote_token(decode_bytes(setting.value)) +
                                   " is not a number; for 8 to 1 write 8, and for 15 to 2 write 15/2");
  }
  mpq_class pays = parse_signed_amount(setting.place, setting.value);
  blame_setting(setting, [&] { check(pays); });
  return pays;
}

std::string HouseSettings::place_of(const std::string& key) const {
  return places_.contains(key) ? places_.at(key) : "";
}

std::string folded_word(const Setting& setting) { return to_utf8(fold_token(decode_bytes(setting.value))); }

bool names_endless_packs(std::string_view word) {
  const std::u32string folded = fold_token(decode_bytes(word));
  return folded == U"inf" || folded == U"infinite" || folded == U"∞";
}

std::string_view premium_returned(const Rules& rules) {
  return kPremiumReturned.at((rules.premium_returned_on_tie ? 2 : 0) +
                             (rules.premium_returned_on_refait ? 1 : 0));
}

}  // namespace refait
