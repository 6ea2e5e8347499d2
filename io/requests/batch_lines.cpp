#include "io/requests/batch_lines.hpp"

#include <algorithm>

namespace refait::requests {

Fields line_fields(OddsRequest& odds) {
  Fields fields = join({odds.game.position_fields(), only(odds.own_fields(), "joint lengths engine"),
                        odds.game.rule_fields()});
  std::erase_if(fields, [](const Field& field) { return field.type.shape == FieldType::Shape::hidden; });
  return fields;
}

BatchDefaults::BatchDefaults(OddsRequest asked, Context& context) : odds(std::move(asked)) {
  HouseSettings house = odds.game.house;
  if (odds.game.rules_file) {
    file = blame_field(
        "rules", [&] { return read_rules_file(context.open(std::exchange(odds.game.rules_file, {}))); });
    file->fill_in(house);
    const Fields of_shoe = house.shoe_fields();
    std::ranges::copy_if(file->settings, std::back_inserter(shoe_of_file),
                         [&](const Setting& setting) { return find_field(of_shoe, setting.key) != nullptr; });
  }
  rules = std::make_shared<Rules>(house.rules());
  offer = std::make_shared<Offer>(*rules);
}

BatchLines::BatchLines(const BatchDefaults& defaults, Context& context, bool written)
    : defaults_(defaults), outer_(context), written_(written) {
  manner = context.manner;
}

TextSource BatchLines::open_file(const std::string& path) {
  if (path == "-") throw InputError("a line of a batch cannot read standard input");
  return outer_.open_file(path);
}

BatchLines::Asked BatchLines::read(BatchLine& line, const Warn& warn) {
  warn_ = &warn;
  GameFields& game = odds_.game;
  game = defaults_.odds.game;
  odds_.extras = defaults_.odds.extras;
  odds_.solving.engine = defaults_.odds.solving.engine;
  bool own_packs = false;
  bool own_rules = false;
  for (auto& [key, value, place] : line.fields) {
    const Field* const field = find_field(fields_, key);
    fill(fields_, key, written_ && field != nullptr ? as_written(*field, std::move(value), outer_) : value);
    own_packs = own_packs || key == "packs";
    own_rules = own_rules || find_field(rule_fields_, key) != nullptr;
  }
  if (!own_packs && (game.counts || game.remaining)) game.house.given.erase("packs");
  check_together(fields_);
  Asked asked{{{}, defaults_.offer, odds_.extras, odds_.solving.engine}, defaults_.rules};
  if (own_rules) {
    if (defaults_.file && !game.rules_file) defaults_.file->fill_in(game.house);
    game.read_rules_file(*this);
    asked.rules = std::make_shared<Rules>(game.house.rules());
    asked.position.offer = std::make_shared<Offer>(*asked.rules);
  } else {
    game.house.fill_in(defaults_.shoe_of_file);
  }
  asked.position.position = game.read_position(*this);
  return asked;
}

}  // namespace refait::requests
