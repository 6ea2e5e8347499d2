#include "io/web/bridge/request.hpp"

#include <nlohmann/json.hpp>

#include "io/notation/numbers.hpp"
#include "io/notation/rules_file.hpp"
#include "io/notation/unicode.hpp"
#include "state/format.hpp"

namespace refait::web {
namespace {

void check_size(const char* name, std::size_t bytes, std::size_t most) {
  if (bytes > most) throw LimitError(fmt::format("{}: past the page's limit of {} bytes", name, most));
}

// A box that was left empty gives nothing.
std::optional<std::string> filled(const Fields& fields, const char* name) {
  auto text = fields.text(name);
  return text && !trim_blanks(decode_bytes(*text)).empty() ? text : std::nullopt;
}

TextInput input(const Fields& fields, const char* name) {
  auto text = filled(fields, name);
  if (!text) return {};
  return {name, [name, typed = std::move(*text)] { return TextSource::of_typed(name, typed); }};
}

PositionText packs_and_language(const Fields& fields) {
  HouseSettings settings;
  for (const char* key : {"packs", "burn"}) {
    if (const auto value = filled(fields, key)) settings.apply({key, *value, key});
  }
  const House house = settings.house();
  const auto language = parse_choice("lang", filled(fields, "lang").value_or("en"), "en|fr|it");
  return {.packs = house.packs, .burn = house.burn, .language = static_cast<Language>(language)};
}

PositionText position_text(const Fields& fields, const Warn& warn) {
  for (const char* whole : {"counts", "remaining"}) {
    for (const std::string_view other : {"remaining", "packs", "seen", "start"}) {
      if (other != whole && filled(fields, whole) && filled(fields, std::string(other).c_str()))
        throw InputError(fmt::format("{}: this gives the whole shoe, so leave out {}", whole, other));
    }
  }
  if (filled(fields, "start") && filled(fields, "packs"))
    throw InputError("start: this gives the starting shoe, so leave out packs");
  PositionText text = packs_and_language(fields);
  text.counts = input(fields, "counts");
  text.remaining = input(fields, "remaining");
  text.seen = input(fields, "seen");
  text.noir = input(fields, "noir");
  text.rouge = input(fields, "rouge");
  text.warn = warn;
  if (const auto start = filled(fields, "start")) {
    TextSource line = TextSource::of_typed("start", *start);
    const LogHeading heading = LogHeading::of(line);
    if (!heading.exists()) throw InputError("start: this is not the first line of a log");
    text.before_seen = heading.start({}, {.burn = true}).fresh;
  }
  return text;
}

}  // namespace

Fields Fields::parse(const std::string& json) {
  auto object = std::make_shared<const nlohmann::json>(nlohmann::json::parse(json, nullptr, false));
  if (!object->is_object()) throw InputError("the request is not a JSON object of well-formed text");
  return Fields(std::move(object));
}

Fields Fields::object(const char* name) const {
  const auto found = object_->find(name);
  if (found == object_->end()) return parse("{}");
  if (!found->is_object()) throw InputError(fmt::format("{}: this is not an object", name));
  return Fields({object_, &*found});
}

std::optional<std::string> Fields::text(const char* name, std::size_t most_bytes) const {
  const auto found = object_->find(name);
  if (found == object_->end()) return std::nullopt;
  if (!found->is_string()) throw InputError(fmt::format("{}: this is not text", name));
  auto text = found->get<std::string>();
  check_size(name, text.size(), most_bytes);
  return text;
}

std::string Fields::required(const char* name, std::size_t most_bytes) const {
  auto found = text(name, most_bytes);
  if (!found) throw InputError(fmt::format("{}: this is missing", name));
  return std::move(*found);
}

std::string Fields::bytes(const char* name, std::size_t most_bytes) const {
  const auto found = object_->find(name);
  if (found == object_->end() || !found->is_array() ||
      !std::all_of(found->begin(), found->end(),
                   [](const nlohmann::json& byte) { return byte.is_number_unsigned(); }))
    throw InputError(fmt::format("{}: this is not a list of bytes", name));
  check_size("the file", found->size(), most_bytes);
  const auto list = found->get<std::vector<unsigned char>>();
  return {list.begin(), list.end()};
}

bool Fields::is_true(const char* name) const {
  const auto found = object_->find(name);
  return found != object_->end() && *found == true;
}

Rules read_rules(const Fields& rules) {
  const auto file = filled(rules, "file");
  HouseSettings settings = file ? read_rules_file(TextSource::of_bytes("file", *file)) : HouseSettings();
  for (const char* key : kSingleRules) {
    if (const auto value = filled(rules, key)) settings.apply({key, *value, key});
  }
  return settings.house().rules;
}

std::string whole_text(TextSource source) {
  std::string text;
  while (const auto line = source.next_line()) text += to_utf8(*line) + '\n';
  return text;
}

std::string read_file(const Fields& request, std::size_t most_bytes) {
  const std::string bytes = request.bytes("bytes", 2 * most_bytes + 2);  // it may be UTF-16, with its mark
  return whole_text(TextSource::of_bytes(request.required("name"), bytes));
}

LogStart read_setup(const Fields& setup) {
  const PositionText text = packs_and_language(setup);
  return {read_fresh_shoe(text), text.language};
}

Situation read_position(const Fields& position, const Warn& warn) {
  return refait::read_position(position_text(position, warn));
}

Urn read_urn(const Fields& position, const Warn& warn) {
  return refait::read_urn(position_text(position, warn));
}

}  // namespace refait::web
