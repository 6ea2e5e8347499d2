#include "io/requests/context.hpp"

#include <algorithm>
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

// By lines and columns, since the readers look far ahead of what has been answered.
std::function<void(const Place&)> Context::progress_through(const std::vector<TextOrFile>& texts) {
  struct Stretch {
    std::string name;
    double start;
    TextLength length;
  };
  std::vector<Stretch> files;
  double bytes = 0;
  for (const TextOrFile& text : texts) {
    const std::optional<TextLength> length = text.open ? std::nullopt : length_of(text.path);
    if (!length) return {};
    files.push_back({text.path, std::exchange(bytes, bytes + length->bytes), *length});
  }
  return [files, bytes, report = progress("solving"), at = std::ptrdiff_t{0},
          last = Place()](const Place& place) mutable {
    // A file may be given twice.
    const bool again = place.source == last.source &&
                       std::pair(place.line, place.column) < std::pair(last.line, last.column);
    const auto named =
        std::ranges::find(files.begin() + at + (again ? 1 : 0), files.end(), place.source, &Stretch::name);
    if (named != files.end()) at = named - files.begin();
    last = place;
    const auto& [name, start, length] = files[at];
    const double within =
        static_cast<double>(place.line - 1) * length.bytes_in_a_line + static_cast<double>(place.column);
    if (report) report((start + std::clamp(within, 0.0, length.bytes)) / (bytes + 1));
  };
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
