#include "io/report/formats/stream.hpp"

#include <utility>

#include "io/report/formats/csv.hpp"
#include "io/report/formats/json.hpp"
#include "state/format.hpp"

namespace refait {

ReportStream::ReportStream(std::string list, const Style& style, Output output)
    : list_(std::move(list)), style_(style), output_(std::move(output)) {}

void ReportStream::add_record(Value record) {
  if (output_.keeper != nullptr) return output_.keeper->keep_record(std::move(record), std::nullopt);
  const bool first = !std::exchange(begun_, true);
  if (style_.format == Format::csv)
    output_.write((first ? csv_header(record, style_) : "") + csv_row(record, style_));
  if (style_.format != Format::json) return;
  std::string line = json_line(record, style_);
  line.pop_back();
  output_.write(first ? fmt::format("{{\n  \"{}\": [\n    {}", list_, line) : ",\n    " + line);
}

void ReportStream::add_text(const Text& text) {
  if (style_.format == Format::text) output_.write(text.render(style_));
}

void ReportStream::finish(Report rest) {
  if (output_.keeper != nullptr) return output_.keeper->keep(list_, std::move(rest));
  add_text(rest.text);
  if (style_.format == Format::csv && !begun_) output_.write(csv_header(rest.csv_blank, style_));
  if (style_.format != Format::json) return;
  const std::string list_end = begun_ ? "\n  ]," : fmt::format("{{\n  \"{}\": [],", list_);
  output_.write(list_end + json_document(rest.data, style_).substr(1));
}

}  // namespace refait
