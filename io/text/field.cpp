#include "io/text/field.hpp"

#include <algorithm>

#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"

namespace refait {
namespace {

[[noreturn]] void refuse_field(const Field& field, const Message& cause) {
  throw InputError(about(field.name, cause));
}

}  // namespace

void Field::set(const Given& given, const Place& place) const {
  blame_field(name, [&] { read_(member_, given, type); });
  if (places != nullptr) (*places)[name] = place;
}

void Field::check() const {
  if (type.shape >= FieldType::Shape::cards) return;
  blame_field(name, [this] {
    if (const Given now = value(); !now.empty()) read_(nullptr, now, type);
  });
}

std::vector<std::string> Field::paths() const {
  std::vector<std::string> all;
  if (!type.access || !is_set()) return all;
  const Given shown = value();
  for (const Given& file : several ? shown.items("a list") : Given::List{shown}) {
    if (const auto* path = file.as<std::string>(); path != nullptr && !path->empty()) all.push_back(*path);
  }
  return all;
}

std::string Field::help_text(const Message::Spell& spell, std::string_view own_value) const {
  std::string text = help;
  for (std::size_t open = 0; (open = text.find('<', open)) != std::string::npos; ++open) {
    const std::string other = text.substr(open + 1, text.find('>', open) - open - 1);
    text.replace(open, other.size() + 2, other.empty() ? std::string(own_value) : spell({.field = other}));
  }
  const Given usual = type.shape >= FieldType::Shape::cards ? Given() : value();
  const Given::List items =
      usual.is_list() ? usual.items("a list") : Given::List(usual.empty() ? 0 : 1, usual);
  const std::string words = separated(items, ",", [](const Given& item) { return item.text("a number"); });
  return words.empty() ? text : fmt::format("{} (default {})", text, words);
}

Fields join(std::initializer_list<Fields> tables) {
  Fields fields;
  for (const Fields& table : tables) fields.insert(fields.end(), table.begin(), table.end());
  return fields;
}

Fields noted_in(GivenPlaces& given, Fields fields) {
  for (Field& field : fields) field.places = &given;
  return fields;
}

Fields only(Fields fields, std::string_view names) {
  std::erase_if(fields, [names](const Field& field) { return !is_listed(names, field.name); });
  return fields;
}

const Field* find_field(const Fields& fields, std::string_view name) {
  const auto field = std::ranges::find(fields, name, &Field::name);
  return field == fields.end() ? nullptr : &*field;
}

Field& row_of(Fields& fields, std::string_view name) {
  return fields.at(std::ranges::find(fields, name, &Field::name) - fields.begin());
}

void fill(const Fields& fields, std::string_view name, const Given& given) {
  if (const Field* field = find_field(fields, name)) return field->set(given);
  throw InputError(say("this request has no field {}", quote_token(decode_bytes(name))),
                   Error::Kind::wrong_type);
}

void check_together(const Fields& fields) {
  for (const Field& field : fields) {
    const Mention own = mention(field.name);
    if (field.role == Field::Role::operand && !field.is_set()) refuse_field(field, say("give {}", own));
    if ((field.excludes.empty() && field.needs.empty()) || !field.is_set()) continue;
    for (const Field& other : fields) {
      if (is_listed(field.excludes, other.name) && other.is_set())
        refuse_field(field, say("{} cannot be used with {}; give one of them", own, mention(other.name)));
      if (other.name == field.needs && !other.is_set())
        refuse_field(field, say("{} needs {} too", own, mention(other.name)));
    }
  }
}

}  // namespace refait
