#include "io/web/bridge/house.hpp"

#include <set>

#include "io/web/bridge/asks.hpp"

namespace refait::web {
namespace {

// A taille is followed for an hour, so what the program only warns of is not let stand.
class BurnRefuser final : public requests::Context {
  void tell(requests::Level level, const Message& message) override {
    if (level == requests::Level::warning) throw InputError(about("burn", message));
  }
};

Value own_bet_data(const SideBet& bet) {
  std::set<mpq_class, std::greater<>> pays;
  for (const auto& gains : bet.gains) pays.insert(gains.begin(), gains.end());
  std::erase_if(pays, [](const mpq_class& gain) { return gain <= 0; });
  return Value::object({{"name", bet.name}, {"pays", Value::array_of(pays, [](const mpq_class& gain) {
                                               return gain.get_str();
                                             })}});
}

}  // namespace

AskedHouse read_house(Ask& ask) {
  requests::PositionRequest request;
  ask.fill(only(request.game.shoe_fields(), "packs start burn"), "shoe");
  ask.fill(request.game.rule_fields(), "rules");
  BurnRefuser context;
  requests::PositionInHouse read = answer(request, context);
  AskedHouse house{read.position.shoe, std::move(read.rules)};
  for (const auto& [name, place] : request.game.house.given) house.given.emplace_back(name);
  return house;
}

Value shoe_data_of(const Shoe& fresh) {
  if (fresh.is_infinite()) return Value::object({{"packs", "inf"}});
  const std::optional<std::int64_t> packs = fresh.packs();
  if (packs && fresh.counts() == counts_of_packs(*packs))
    return Value::object({{"packs", std::to_string(*packs)}});
  return Value::object({{"start", first_line_of_log(fresh, Language::english)}});
}

Value rules_data(const Rules& rules) {
  Value named = Value::object();
  for (const Setting& setting : settings_of(rules)) named.set(setting.key, setting.value.word());
  return Value::object({{"rules", named}, {"own_bets", Value::array_of(rules.side_bets, own_bet_data)}});
}

Value house_data(const Shoe& fresh, const Rules& rules) {
  Value shoe = shoe_data_of(fresh);
  if (fresh.burn() > 0) shoe.set("burn", std::to_string(fresh.burn()));
  return rules_data(rules).set("shoe", shoe);
}

Value answer_house(Ask& ask) {
  const AskedHouse house = read_house(ask);
  HouseSettings read{{.rules = house.rules}};
  for (const Field& rule : read.rule_fields()) {
    const std::string box = "rules." + std::string(rule.name);
    if (const auto text = ask.text(box.c_str())) check_typed_in_form(rule, *text);
  }
  return house_data(house.fresh, house.rules).set("given", Value::array_of(house.given));
}

}  // namespace refait::web
