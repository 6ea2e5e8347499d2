#include "io/report/formats/csv.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "io/report/formats/decimal.hpp"
#include "io/report/formats/json.hpp"

namespace refait {
namespace {

using Leaves = std::vector<std::pair<std::string, const Value*>>;

void collect_leaves(const Value& value, const std::string& path, Leaves& leaves) {
  if (value.kind() != Value::Kind::array && value.kind() != Value::Kind::object) {
    leaves.emplace_back(path, &value);
    return;
  }
  for (std::size_t i = 0; i < value.items().size(); ++i) {
    std::string longer = path.empty() ? path : path + '.';
    longer += value.kind() == Value::Kind::object ? value.names()[i] : std::to_string(i);
    collect_leaves(value.items()[i], longer, leaves);
  }
}

Leaves leaves_of(const Value& value) {
  Leaves leaves;
  collect_leaves(value, "", leaves);
  return leaves;
}

// A spreadsheet runs a cell that starts like a formula, quoted or not; an apostrophe keeps it text. Text that
// seems to have one already gets another, so that a reader can always take one off.
std::string csv_text(std::string text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n'");
  if (first != std::string::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos) {
    text.insert(0, 1, '\'');
  }
  if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
  std::string cell = "\"";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

bool is_split(const Value& leaf, const Style& style) {
  return style.split_fractions && (leaf.kind() == Value::Kind::quantity || leaf.stands_for_quantity());
}

std::string csv_cell(const Value& value, const Style& style) {
  if (value.kind() == Value::Kind::text) return csv_text(value.text());
  const bool quantity = value.kind() == Value::Kind::quantity;
  if (quantity && style.exact) return fraction_digits(value.quantity());
  std::string number = quantity ? data_decimal(value.quantity(), style) : value.text();
  if (style.decimal_comma) std::ranges::replace(number, '.', ',');
  return number;
}

constexpr std::array<const char*, 2> kFractionParts{".numerator", ".denominator"};

std::array<std::string, 2> fraction_cells(const Value& leaf) {
  if (leaf.kind() == Value::Kind::null) return {};
  return {leaf.quantity().get_num().get_str(), leaf.quantity().get_den().get_str()};
}

// Without the paths, which would cost more than the cells.
void append_cells(std::string& line, const Value& value, const Style& style) {
  if (is_split(value, style)) {
    for (const std::string& cell : fraction_cells(value)) line.append(cell) += csv_separator(style);
  } else if (value.kind() != Value::Kind::array && value.kind() != Value::Kind::object) {
    line.append(csv_cell(value, style)) += csv_separator(style);
  }
  for (const Value& item : value.items()) append_cells(line, item, style);
}

}  // namespace

std::string csv_header(const Value& record, const Style& style) {
  std::string line;
  for (const auto& [path, leaf] : leaves_of(record)) {
    if (is_split(*leaf, style)) {
      for (const char* part : kFractionParts) line.append(csv_text(path + part)) += csv_separator(style);
    } else {
      line.append(csv_text(path)) += csv_separator(style);
    }
  }
  if (!line.empty()) line.back() = '\n';
  return line;
}

std::string csv_row(const Value& record, const Style& style) {
  std::string line;
  append_cells(line, record, style);
  if (!line.empty()) line.back() = '\n';
  return line;
}

std::string csv_fields(const Value& data, const Style& style) {
  std::string out;
  const auto add = [&](const std::string& path, const std::string& cell) {
    out.append(csv_text(path)).append(1, csv_separator(style)).append(cell) += '\n';
  };
  add("field", "value");
  for (const auto& [path, leaf] : leaves_of(data)) {
    if (is_split(*leaf, style)) {
      const auto cells = fraction_cells(*leaf);
      for (std::size_t part = 0; part < cells.size(); ++part)
        add(path + kFractionParts.at(part), cells.at(part));
    } else {
      add(path, csv_cell(*leaf, style));
    }
  }
  return out;
}

}  // namespace refait
