#include "io/web/bridge/request.hpp"

#include <algorithm>

#include "io/report/formats/message_data.hpp"
#include "io/text/json_fields.hpp"
#include "io/text/unicode.hpp"

namespace refait::web {
namespace {

void check_size(std::string_view key, std::size_t bytes, std::size_t most) {
  if (bytes > most)
    throw LimitError(about(key.substr(key.find('.') + 1), say("past the page's limit of {} bytes", most)));
}

}  // namespace

Ask::Ask(const std::string& json) : fields_(read_json_fields(json, true)) {
  for (const auto& [key, value, place] : fields_) {
    if (const auto* text = value.as<std::string>())
      check_size(key, text->size(), key == "log" ? kMaxLogBytes : kMaxFieldBytes);
  }
}

const Given* Ask::find(std::string_view name) const {
  const auto found = std::ranges::find(fields_, name, &Setting::key);
  return found == fields_.end() ? nullptr : &found->value;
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
      refait::fill(fields, "rules", {TextOrFile::in_memory("file", *text, true)});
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

LogStart Ask::setup() {
  requests::PositionRequest request;
  fill(request.game.shoe_fields(), "setup");
  const requests::PositionInHouse start = answer(request, *this);
  return {start.position.shoe, start.language};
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
  Value list = Value::array();
  for (const Message& warning : warnings_) list.push(warning_data(warning));
  return list;
}

}  // namespace refait::web
