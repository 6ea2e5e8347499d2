#include "io/python/native/columns.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include "solver/support/real.hpp"

namespace refait::python {
namespace {

constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

double double_of(const Value& leaf) {
  if (leaf.kind() == Value::Kind::quantity) return nearest_double(leaf.quantity());
  const std::string& text = leaf.text();
  if (text == "true" || text == "false") return text == "true" ? 1 : 0;
  double number = kMissing;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

}  // namespace

std::size_t Columns::add(const Value& record, std::size_t row) {
  if (record.kind() == Value::Kind::text) return 0;
  if (record.kind() != Value::Kind::array && record.kind() != Value::Kind::object) {
    const std::size_t before = numbers.size();
    has_numbers = true;
    numbers.resize(row, kMissing);
    numbers.push_back(double_of(record));
    return numbers.size() - before;
  }
  std::size_t added = 0;
  for (std::size_t item = 0; item < record.items().size(); ++item) {
    std::size_t part = item;
    if (record.kind() == Value::Kind::object) {
      part = std::ranges::find(names, record.names()[item]) - names.begin();
      if (part == names.size()) names.push_back(record.names()[item]);
    }
    if (part == parts.size()) parts.emplace_back();
    added += parts[part].add(record.items()[item], row);
  }
  return added;
}

}  // namespace refait::python
