#include "io/web/bridge/request.hpp"

#include <algorithm>

#include "io/report/formats/message_data.hpp"
#include "io/text/json_fields.hpp"
#include "io/text/unicode.hpp"

namespace refait::web {

void check_bytes(std::string_view text, std::size_t most) {
  if (text.size() > most) throw LimitError(say("past the page's limit of {} bytes", most));
}

Ask::Ask(const std::string& json, Progress progress)
    : fields_(read_json_fields(json, true)), progress_(std::move(progress)) {
  for (const auto& [key, value, place] : fields_) {
    const std::size_t most = key == "log" ? kMaxLogBytes : kMaxFieldBytes;
    if (const auto* text = value.as<std::string>())
      blame_field(key.substr(key.find('.') + 1), [&] { check_bytes(*text, most); });
  }
}

const Given* Ask::find(std::string_view name) const {
  const auto found = std::ranges::find(fields_, name, &Setting::key);
  return found == fields_.end() ? nullptr : &found->value;
}

bool Ask::has(const std::string& name) const {
  return std::ranges::any_of(
      fields_, [&](const Setting& field) { return field.key == name || field.key.starts_with(name + '.'); });
}

std::optional<std::string> Ask::text(const char* name) const {
  if (find(name) == nullptr) return std::nullopt;
  return blame_field(name, [&] { return find(name)->text("text"); });
}

std::string Ask::required(const char* name) const {
  if (auto found = text(name)) return std::move(*found);
  throw InputError(about(name, say("{} is required", mention(name))));
}

void Ask::fill(const Fields& fields, const std::string& object) const {
  for (const auto& [key, value, place] : fields_) {
    if (key == object) blame_field(key, [&given = value] { given.refuse_type("an object"); });
    const bool within = object.empty() ? find_field(fields, key) != nullptr : key.starts_with(object + '.');
    const auto* const text = value.as<std::string>();
    if (!within || (text != nullptr && trim_blanks(decode_bytes(*text)).empty())) continue;
    if (key == "rules.file" && text != nullptr) {
      refait::fill(fields, "rules", {TextOrFile::in_memory(this->text("name").value_or(""), *text, true)});
    } else {
      refait::fill(fields, key.substr(key.find('.') + 1), value);
    }
  }
}

Rules Ask::rules() {
  requests::PositionRequest request;
  fill(request.game.rule_fields(), "rules");
  Context silent;  // a rules file's own shoe is not used
  return answer(request, silent).rules;
}

Language Ask::language(const char* name) const {
  Language language = Language::english;
  fill({{name, language, types::Choice(kLanguageCodes), ""}});
  return language;
}

Value Ask::report_of(requests::Request& request) {
  answer_in_report(request, *this);
  return std::move(report_);
}

void Ask::tell(requests::Level level, const Message& message) {
  const auto same = [text = message.text()](const Message& other) { return other.text() == text; };
  if (level == requests::Level::warning && std::ranges::none_of(warnings_, same))
    warnings_.push_back(message);
}

Value Ask::warnings_data() const {
  return Value::array_of(warnings_, [](const Message& warning) { return warning_data(warning); });
}

Value refusal_data(const Error& error) {
  const auto* const many = dynamic_cast<const TooManyAfter*>(&error);
  const Value others = many != nullptr ? Value::array_of(many->others(), &Address::name) : Value::array();
  return error_data(error).set("others", others);
}

}  // namespace refait::web
