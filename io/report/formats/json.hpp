#pragma once

#include <string>

#include "io/report/formats/style.hpp"
#include "io/report/formats/value.hpp"

namespace refait {

// Indented for reading. It ends with a newline, as does json_line.
std::string json_document(const Value& value, const Style& style);

std::string json_line(const Value& value, const Style& style);

// The decimal that stands for a quantity in JSON and CSV.
std::string data_decimal(const mpq_class& quantity, const Style& style);

}  // namespace refait
