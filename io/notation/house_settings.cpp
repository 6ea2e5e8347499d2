#include "io/notation/house_settings.hpp"

#include <algorithm>
#include <array>

#include "io/notation/side_bets_word.hpp"
#include "io/text/field_types.hpp"
#include "io/text/numbers.hpp"
#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"
#include "state/offer.hpp"
#include "state/prisons.hpp"
#include "state/shoe.hpp"

namespace refait {
namespace {

void blame_value(const Given& given, const std::function<void()>& check) {
  blame_token({}, decode_bytes(given.text("a number")), check);
}

struct PacksType : FieldType {
  PacksType() : FieldType{Shape::packs, "N|inf", 1, kMaxPacks} {}
  static std::optional<std::int64_t> read(const Given& given, const FieldType& type) {
    const std::string word = folded_word(given);
    if (word == "inf" || word == "infinite" || word == "∞") return std::nullopt;
    return types::Whole::read(given, type);
  }
  static Given show(std::optional<std::int64_t> packs, const FieldType& /*type*/) {
    return packs ? Given{*packs} : Given{"inf"};
  }
};

// A rule past its range is a bad rule like any other, and no limit of ours.
struct RuleNumber : types::Whole {
  using Whole::Whole;
  static int read(const Given& given, const FieldType& type) {
    try {
      return static_cast<int>(Whole::read(given, type));
    } catch (const LimitError& error) {
      throw InputError(error.message());
    }
  }
};

std::string figure_in_advice(const mpq_class& number) { return fmt::format("{:.12g}", number.get_d()); }

// Unless a % or a / shows which is meant.
void check_share_is_marked(const mpq_class& share, std::string_view written) {
  if (written.find_first_of("%/") != std::string::npos) return;
  throw InputError(say("{} may mean {}% or {}%; write one of those", figure_in_advice(share),
                       figure_in_advice(share), figure_in_advice(100 * share)));
}

struct PremiumType : types::Amount {
  PremiumType() : Amount("SHARE") {}
  static mpq_class read(const Given& given, const FieldType& type) {
    mpq_class premium = Amount::read(given, type);
    if (premium == 1 && given.as<mpq_class>() == nullptr)
      check_share_is_marked(premium, given.text("a number"));
    if (premium > 1) blame_value(given, [&] { insurance_payout({premium}); });
    return premium;
  }
};

struct ReturnedType : types::Choice {
  ReturnedType() : Choice("both|tie|refait|none") {}
  static std::size_t read(const Given& given, const FieldType& type) {
    return Choice::read(given.as<std::string>() != nullptr ? Given{folded_word(given)} : given, type);
  }
  static void store(Rules& rules, std::size_t choice) {
    rules.premium_returned_on_tie = choice / 2 == 0;
    rules.premium_returned_on_refait = choice % 2 == 0;
  }
  static Given show(const Rules& rules, const FieldType& /*type*/) {
    return {std::string(premium_returned(rules))};
  }
};

struct TiePaysType : types::Amount {
  TiePaysType() : Amount("N") {}
  static std::optional<mpq_class> read(const Given& given, const FieldType& /*type*/) {
    if (folded_word(given) == "none") return std::nullopt;
    return read_pays(given, check_tie_pays);
  }
};

struct MainBetType : types::Amount {
  MainBetType() : Amount("SHARE") {}
  static mpq_class read(const Given& given, const FieldType& type) {
    mpq_class share = Amount::read(given, type);
    blame_value(given, [&] { check_main_bet(share); });
    return share;
  }
};

struct PrisonsType : RuleNumber {
  PrisonsType() : RuleNumber("N|stays", 0, kMaxPrisons) {}
  static std::optional<int> read(const Given& given, const FieldType& type) {
    const std::u32string word = decode_bytes(folded_word(given));
    if (word == U"stays") return std::nullopt;
    if (given.as<std::string>() != nullptr && !looks_like_count(word))
      throw InputError(say("{} is neither a number of prisons nor 'stays'", quote_token(word)));
    return RuleNumber::read(given, type);
  }
  static Given show(std::optional<int> prisons, const FieldType& /*type*/) {
    return prisons ? Given{std::int64_t{*prisons}} : Given{"stays"};
  }
};

struct SideBetsType : FieldType {
  SideBetsType() : FieldType{Shape::hidden} {}
  static std::vector<SideBet> read(const Given& given, const FieldType& /*type*/) {
    return read_side_bets_word(given.word());
  }
};

}  // namespace

Fields HouseSettings::shoe_fields() {
  return noted_in(
      given,
      {
          {"packs", house.packs, PacksType(), "Full packs in the shoe; inf draws with replacement"},
          {"burn", house.burn, types::Whole("N", 0, kMaxCards), "Unseen cards that will never be dealt"},
      });
}

Fields HouseSettings::rule_fields() {
  Rules& rules = house.rules;
  return noted_in(
      given, {
                 {"premium", rules.premium, PremiumType(),
                  "Price of insurance as a share of the stake: 1%, 0.01 or 1/100"},
                 {"premium-returned", rules, ReturnedType(), "When the player gets the premium back"},
                 {"any-tie-pays", rules.any_tie_pays, TiePaysType(),
                  "Offer a side bet that wins <> to 1 on equal totals; none withdraws it"},
                 {"any-tie-from", rules.any_tie_from, RuleNumber("N", kRowTarget, kRowTarget + kValues - 1),
                  "The lowest tie on which it wins; 32 leaves out the refait"},
                 {"named-tie-pays", rules.named_tie_pays, TiePaysType(),
                  "Offer ten side bets, each of which wins <> to 1 on one tie"},
                 {"main-bet", rules.main_bet, MainBetType(),
                  "How much a stake of 1 on a side bet needs on one of the four bets"},
                 {"prisons", rules.prisons, PrisonsType(),
                  "The number of prisons, or 0 for none; under stays, a refait counts there as a tie"},
                 {"side-bets", rules.side_bets, SideBetsType(), ""},
             });
}

void HouseSettings::fill_in(const std::vector<Setting>& settings) {
  if (settings.empty()) return;
  const Fields fields = join({shoe_fields(), rule_fields()});
  for (const Setting& setting : settings) {
    const Field* const field = find_field(fields, setting.key);
    if (field == nullptr) {
      const std::string keys = separated(fields, ", ", &Field::name);
      refuse_at(setting.place, say("there is no such key; the keys are {}", keys));
    }
    if (!field->is_set()) blame_place(setting.place, [&] { field->set(setting.value, setting.place); });
  }
}

const Rules& HouseSettings::rules() const {
  if (given.contains("any-tie-from") && !given.contains("any-tie-pays")) {
    const Place& place = given.at("any-tie-from");
    const Message pays =
        place.source.empty() ? say("{}", mention("any-tie-pays")) : say("{}", "any-tie-pays");
    refuse_at(place, about("any-tie-from", say("no bet on any tie is offered; give {} too", pays)));
  }
  return house.rules;
}

std::vector<Setting> settings_of(const Rules& rules) {
  HouseSettings usual;
  HouseSettings these{{.rules = rules}};
  if (!rules.any_tie_pays) these.house.rules.any_tie_from = usual.house.rules.any_tie_from;
  const auto text_of = [](const Field& field) {
    return field.value().empty() ? "" : field.value().text("a rule");
  };
  const Fields defaults = usual.rule_fields();
  std::vector<Setting> settings;
  for (const Field& field : these.rule_fields()) {
    if (text_of(field) != text_of(*find_field(defaults, field.name)))
      settings.push_back({std::string(field.name),
                          {field.name == "premium" && rules.premium == 1 ? "100%" : text_of(field)}});
  }
  if (!rules.side_bets.empty()) settings.push_back({"side-bets", {side_bets_word(rules.side_bets)}});
  return settings;
}

void check_typed_in_form(const Field& rule, std::string_view text) {
  const auto amount = rule.type.shape == FieldType::Shape::amount ? rule.value().number() : std::nullopt;
  if (!amount) return;
  blame_field(rule.name, [&] {
    // Below a tenth, the share is nearer than the percentage to the usual premium of 1%.
    if (rule.name == "premium" && *amount * 10 >= 1) check_share_is_marked(*amount, text);
    // Italian parts its thousands with a point, and few would write decimals as 1.000 or 1.500.
    const std::size_t point = text.find('.');
    const std::u32string decimals = decode_bytes(text.substr(point + 1));
    if (point == std::string::npos || *amount < 1 || *amount >= 1000) return;
    if (const auto three = trim_blanks(decimals); three.size() == 3 && three.back() == U'0') {
      throw InputError(say("the point may mark decimals or thousands; write {} or {}",
                           figure_in_advice(*amount), figure_in_advice(1000 * *amount)));
    }
  });
}

mpq_class read_pays(const Given& given, void (*check)(const mpq_class&)) {
  const std::string word = folded_word(given);
  if (word.find_first_of("%:") != std::string::npos || word.find("to") != std::string::npos) {
    throw InputError(say("{} is not a number; for 8 to 1 write 8, and for 15 to 2 write 15/2",
                         quote_token(decode_bytes(given.text("a number")))));
  }
  mpq_class pays = types::signed_amount(given);
  blame_value(given, [&] { check(pays); });
  return pays;
}

std::string folded_word(const Given& given) {
  const auto* const text = given.as<std::string>();
  return text == nullptr ? "" : to_utf8(fold_token(decode_bytes(*text)));
}

std::string_view premium_returned(const Rules& rules) {
  constexpr std::array kWords{"none", "refait", "tie", "both"};
  return kWords.at((rules.premium_returned_on_tie ? 2 : 0) + (rules.premium_returned_on_refait ? 1 : 0));
}

}  // namespace refait
