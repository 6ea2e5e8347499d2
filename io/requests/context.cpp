#include "io/requests/context.hpp"

#include <utility>

#include "io/text/unicode.hpp"

namespace refait::requests {
namespace {

[[noreturn]] void refuse_file(const std::string& path) {
  throw FileError(say("cannot use {}, since there are no files here", path));
}

}  // namespace

void Context::print(Report report) {
  const Output to = output();
  to.keeper != nullptr ? to.keeper->keep("", std::move(report)) : to.write(render(report, manner.style));
}

Warn Context::warnings(std::string_view field) {
  return [this, field](const Message& message) { warn(about(field, message)); };
}

TextSource Context::open(const TextOrFile& text) {
  return text.open ? text.open(manner.encoding) : open_file(text.path);
}

TextSource Context::open_file(const std::string& path) { refuse_file(path); }
std::unique_ptr<LogKeeper> Context::keep_log(const std::string& path) { refuse_file(path); }
DraftOutput Context::open_records(const std::string& path) { refuse_file(path); }
Draw Context::open_plot(const std::string& path, const std::optional<ImageSize>& /*size*/) {
  refuse_file(path);
}

Given as_written(const Field& field, Given given, Context& context) {
  const std::string* const text = given.as<std::string>();
  const bool typed =
      field.type.shape == FieldType::Shape::cards || field.type.shape == FieldType::Shape::counts;
  if (text == nullptr || !(typed || field.name == "log" || field.name == "from")) return given;
  const auto refuse = [&field](const Message& cause) { throw InputError(about(field.name, cause)); };
  if (*text == "@") refuse("'@' needs a file's name after it, or - for standard input");
  if (text->starts_with('@')) return {TextOrFile{text->substr(1)}};
  if (typed && (*text == "-" || (text->find_first_of("./") != std::string::npos && context.exists(*text))))
    refuse(say("to read from {}, put @ in front of it", quote_token(decode_bytes(*text))));
  return given;
}

}  // namespace refait::requests
