// CSV from data. A nested field is named by its path, as in `bets.noir.ev` or `joint.0.3`.
#pragma once

#include <string>

#include "io/report/formats/style.hpp"
#include "io/report/formats/value.hpp"

namespace refait {

inline char csv_separator(const Style& style) { return style.decimal_comma ? ';' : ','; }

// One line each, for a table with a row for every record. All records must have the same fields.
std::string csv_header(const Value& record, const Style& style);
std::string csv_row(const Value& record, const Style& style);

// The two columns `field,value`, for a result that is not a list.
std::string csv_fields(const Value& data, const Style& style);

}  // namespace refait
