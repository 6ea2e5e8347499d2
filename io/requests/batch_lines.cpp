#include "io/requests/batch_lines.hpp"

#include <algorithm>

#include "io/text/unicode.hpp"

namespace refait::requests {
namespace {

// A shoe that was to be given, and is not, must not become the fresh one.
void check_shoe_is_given(std::vector<Setting>& settings) {
  const Setting* missing = nullptr;
  bool given = false;
  for (Setting& setting : settings) {
    auto& [key, value, place] = setting;
    const bool is_whole_shoe = key == "counts" || key == "remaining" || key == "log";
    if (!is_whole_shoe && key != "seen" && key != "packs") continue;
    const auto* const text = value.as<std::string>();
    const auto* const list = value.as<Given::Wholes>();
    if (is_whole_shoe && text != nullptr && trim_blanks(decode_bytes(*text)).empty()) value = {};
    if (key == "remaining" && list != nullptr && list->empty()) value = {};
    if (is_whole_shoe && value.empty()) missing = &setting;
    given = given || !value.empty();
  }
  if (missing == nullptr || given) return;
  throw InputError(
      about(missing->key,
            say("this is empty, so the position has no shoe; fill it in, or give {}", mention("packs"))));
}

}  // namespace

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

BatchLines::BatchLines(const BatchDefaults& defaults, Context& context, bool allow_files)
    : defaults_(defaults), outer_(context), allow_files_(allow_files) {
  manner = context.manner;
}

bool BatchLines::may_open(const std::string& path) const {
  return allow_files_ || std::ranges::count(callers_files_, path) > 0;
}

TextSource BatchLines::open_file(const std::string& path) {
  if (path == "-") throw InputError("a line of a batch cannot read standard input");
  if (may_open(path)) return outer_.open_late(path);
  throw InputError(say("a position may name a file only with {}; give that if you trust the positions",
                       mention("allow-files", "true")));
}

BatchLines::Asked BatchLines::read(BatchLine& line, const Warn& warn) {
  warn_ = &warn;
  callers_files_.clear();
  check_shoe_is_given(line.fields);
  GameFields& game = odds_.game;
  game = defaults_.odds.game;
  odds_.extras = defaults_.odds.extras;
  odds_.solving.engine = defaults_.odds.solving.engine;
  bool own_packs = false;
  bool own_rules = false;
  for (auto& [key, value, place] : line.fields) {
    if (value.empty()) continue;
    if (const auto* file = value.as<TextOrFile>()) callers_files_.push_back(file->path);
    const Field* const field = find_field(fields_, key);
    fill(fields_, key, field != nullptr ? as_written(*field, std::move(value), *this) : value);
    own_packs = own_packs || key == "packs";
    own_rules = own_rules || find_field(rule_fields_, key) != nullptr;
  }
  if (!own_packs && (game.counts || game.remaining)) game.house.given.erase("packs");
  check_together(fields_);
  if (own_rules) {
    if (defaults_.file && !game.rules_file) defaults_.file->fill_in(game.house);
    game.read_rules_file(*this);
  } else {
    game.house.fill_in(defaults_.shoe_of_file);
  }
  Asked asked{{{}, defaults_.offer, odds_.extras, odds_.solving.engine}, defaults_.rules};
  game.read_first_line(*this);
  if (own_rules || (game.first_line && game.first_line->exists())) {
    if (!own_rules && defaults_.file) defaults_.file->fill_in(game.house);
    asked.rules = std::make_shared<Rules>(game.read_rules(*this));
    asked.position.offer = std::make_shared<Offer>(*asked.rules);
  }
  asked.position.position = game.read_position(*this, asked.rules.get());
  return asked;
}

}  // namespace refait::requests
