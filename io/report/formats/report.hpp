// What a command hands over to be shown as text, JSON or CSV.
#pragma once

#include <functional>
#include <string>

#include "io/report/formats/style.hpp"
#include "io/report/formats/text.hpp"
#include "io/report/formats/value.hpp"

namespace refait {

struct Report {
  Value data = Value::object();
  Text text{};
  // The field of `data` that lists records, each of which is a row of the CSV. Without one, the CSV
  // has a row for every field.
  std::string csv_records{};
  // Any record with the same fields, to give the CSV its header if the list can be empty.
  Value csv_blank{};
  // Instead of `text`, where making it would be a good part of the cost of an answer that may not show it.
  std::function<Text()> make_text{};
};

std::string render(const Report& report, const Style& style);

}  // namespace refait
