#include "io/report/formats/csv.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

#include "io/report/formats/decimal.hpp"
#include "io/report/formats/json.hpp"

namespace refait {
namespace {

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

bool is_leaf(const Value& value) {
  return value.kind() != Value::Kind::array && value.kind() != Value::Kind::object;
}

void collect_headings(const Value& value, const std::string& path, const Style& style,
                      std::vector<std::string>& headings) {
  if (is_split(value, style)) {
    for (const char* part : {".numerator", ".denominator"}) headings.push_back(csv_text(path + part));
  } else if (is_leaf(value)) {
    headings.push_back(csv_text(path));
  }
  for (std::size_t i = 0; i < value.items().size(); ++i) {
    std::string longer = path.empty() ? path : path + '.';
    longer += value.kind() == Value::Kind::object ? value.names()[i] : std::to_string(i);
    collect_headings(value.items()[i], longer, style, headings);
  }
}

// A cell for each heading. The paths are left out, since they would cost more than the cells.
template <class Use>
void for_each_cell(const Value& value, const Style& style, const Use& use) {
  if (is_split(value, style)) {
    const bool null = value.kind() == Value::Kind::null;
    use(null ? "" : value.quantity().get_num().get_str());
    use(null ? "" : value.quantity().get_den().get_str());
  } else if (is_leaf(value)) {
    use(csv_cell(value, style));
  }
  for (const Value& item : value.items()) for_each_cell(item, style, use);
}

}  // namespace

std::string csv_header(const Value& record, const Style& style) {
  std::vector<std::string> headings;
  collect_headings(record, "", style, headings);
  std::string line;
  for (const std::string& heading : headings) line.append(heading) += csv_separator(style);
  if (!line.empty()) line.back() = '\n';
  return line;
}

std::string csv_row(const Value& record, const Style& style) {
  std::string line;
  for_each_cell(record, style, [&](const std::string& cell) { line.append(cell) += csv_separator(style); });
  if (!line.empty()) line.back() = '\n';
  return line;
}

std::string csv_fields(const Value& data, const Style& style) {
  std::vector<std::string> headings{"field"};
  collect_headings(data, "", style, headings);
  std::string out;
  auto heading = headings.begin();
  const auto add = [&](const std::string& cell) {
    out.append(*heading++).append(1, csv_separator(style)).append(cell) += '\n';
  };
  add("value");
  for_each_cell(data, style, add);
  return out;
}

}  // namespace refait
