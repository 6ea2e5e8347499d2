#include "io/report/formats/value.hpp"

#include <cmath>

#include "state/format.hpp"

namespace refait {
namespace {

// Room for five outcomes, or twice that for ten values, so that most lists never grow.
constexpr std::size_t kFirstItems = 5;

}  // namespace

Value::Value() = default;
Value::Value(Kind kind, std::string text) : kind_(kind), text_(std::move(text)) {}
Value::Value(bool truth) : Value(Kind::literal, truth ? "true" : "false") {}
Value::Value(double number)
    : Value(std::isfinite(number) ? Value::number(fmt::format("{}", number)) : Value()) {}
Value::Value(const char* text) : Value(Kind::text, text) {}
Value::Value(std::string_view text) : Value(Kind::text, std::string(text)) {}
Value::Value(std::string text) : Value(Kind::text, std::move(text)) {}
Value::Value(const mpq_class& quantity)
    : kind_(Kind::quantity), quantity_(std::make_unique<mpq_class>(quantity)) {}

Value::Value(const Value& other)
    : kind_(other.kind_),
      is_decimal_(other.is_decimal_),
      stands_for_quantity_(other.stands_for_quantity_),
      text_(other.text_),
      quantity_(other.quantity_ ? std::make_unique<mpq_class>(*other.quantity_) : nullptr),
      items_(other.items_),
      names_(other.names_) {}
Value::Value(Value&&) noexcept = default;
Value& Value::operator=(const Value& other) { return *this = Value(other); }
Value& Value::operator=(Value&&) noexcept = default;
Value::~Value() = default;

Value Value::no_quantity() { return std::optional<mpq_class>(); }

Value Value::number(std::string decimal) {
  Value value(Kind::literal, std::move(decimal));
  value.is_decimal_ = true;
  return value;
}

Value Value::array() { return {Kind::array, {}}; }

Value Value::object(std::initializer_list<Field> fields) {
  Value value(Kind::object, {});
  for (const auto& [name, item] : fields) value.set(name, item);
  return value;
}

Value& Value::set(std::string_view name, Value value) {
  if (names_.empty()) {
    names_.reserve(kFirstItems);
    items_.reserve(kFirstItems);
  }
  names_.emplace_back(name);
  items_.push_back(std::move(value));
  return *this;
}

Value& Value::push(Value value) {
  if (items_.empty()) items_.reserve(2 * kFirstItems);
  items_.push_back(std::move(value));
  return *this;
}

std::vector<Value*> Value::leaves() {
  if (kind_ != Kind::array && kind_ != Kind::object) return {this};
  std::vector<Value*> all;
  for (Value& item : items_) {
    for (Value* leaf : item.leaves()) all.push_back(leaf);
  }
  return all;
}

}  // namespace refait
