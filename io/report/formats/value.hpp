// A result as data: what JSON shows, with fractions kept exact until they are rendered.
#pragma once

#include <gmpxx.h>

#include <concepts>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace refait {

class Value {
 public:
  enum class Kind { null, literal, text, quantity, array, object };
  using Field = std::pair<std::string, Value>;

  // The constructors are implicit so that a report reads like the JSON it becomes.
  Value();
  Value(bool truth);
  Value(double number);  // null unless finite
  template <std::integral Integer>
  Value(Integer number) : Value(Kind::literal, std::to_string(number)) {}
  Value(const char* text);
  Value(std::string_view text);
  Value(std::string text);
  Value(const mpq_class& quantity);  // {"exact": "14/45", "value": 0.3111…}
  template <class T>
  Value(const std::optional<T>& maybe) : Value(maybe ? Value(*maybe) : Value()) {
    stands_for_quantity_ = std::same_as<T, mpq_class>;
  }

  // Out of line: inlined, they would be most of the time that a command takes to compile.
  Value(const Value&);
  Value(Value&&) noexcept;
  Value& operator=(const Value&);
  Value& operator=(Value&&) noexcept;
  ~Value();

  static Value no_quantity();                // a null that takes as many columns of CSV as a quantity
  static Value number(std::string decimal);  // already written as a JSON number
  static Value object(std::initializer_list<Field> fields = {});
  static Value array();
  template <class Range, class Data = std::identity>
  static Value array_of(const Range& range, Data&& data = {}) {
    Value list = array();
    for (const auto& item : range) list.push(std::invoke(data, item));
    return list;
  }
  // A field for each bet, outcome or row, under its name.
  template <class Keys, class Data>
  static Value object_of(const Keys& keys, const Data& data) {
    Value fields = object();
    for (const auto key : keys) fields.set(name(key), data(key));
    return fields;
  }

  Value& set(std::string_view name, Value value);  // adds a field to an object
  Value& push(Value value);                        // adds an item to an array

  // For filling one record again and again, which is far faster than making each anew.
  std::vector<Value*> leaves();  // in order; they last until an item is added
  void set_quantity(const mpq_class& quantity) { *quantity_ = quantity; }  // of a quantity

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] bool is_decimal() const { return is_decimal_; }  // a literal that need not be whole
  [[nodiscard]] bool stands_for_quantity() const { return stands_for_quantity_; }
  [[nodiscard]] const std::string& text() const { return text_; }  // of a literal or a text
  [[nodiscard]] const mpq_class& quantity() const { return *quantity_; }
  [[nodiscard]] const std::vector<Value>& items() const { return items_; }        // of an array or an object
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }  // of an object

 private:
  Value(Kind kind, std::string text);

  Kind kind_ = Kind::null;
  bool is_decimal_ = false;
  bool stands_for_quantity_ = false;
  std::string text_;
  std::unique_ptr<mpq_class> quantity_;  // an mpq_class allocates even to be moved
  std::vector<Value> items_;
  std::vector<std::string> names_;
};

}  // namespace refait
