#include "io/report/formats/report.hpp"

#include <algorithm>

#include "io/report/formats/csv.hpp"
#include "io/report/formats/json.hpp"

namespace refait {

std::string render(const Report& report, const Style& style) {
  if (style.format == Format::text)
    return report.make_text ? report.make_text().render(style) : report.text.render(style);
  if (style.format == Format::json) return json_document(report.data, style);
  if (report.csv_records.empty()) return csv_fields(report.data, style);
  const auto& names = report.data.names();
  const Value& records = report.data.items().at(std::ranges::find(names, report.csv_records) - names.begin());
  std::string out = csv_header(records.items().empty() ? report.csv_blank : records.items().front(), style);
  for (const Value& record : records.items()) out += csv_row(record, style);
  return out;
}

}  // namespace refait
