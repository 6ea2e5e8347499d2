// What a front end was given for a field of a request, before the field has read it.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "io/text/text_source.hpp"

namespace refait {

// A file that is both read and written is one use, a written one.
enum class FileAccess { read, written, database_read, database_written };

// A stored file, or text that the front end has in hand.
struct TextOrFile {
  std::string path{};  // "-" is standard input
  std::function<TextSource(const Encoding&)> open{};
  std::vector<std::int64_t>
      item_ends{};  // if the text is a list in one line, the column at which each item ends

  static TextOrFile typed(std::string text);
  // The bytes of a file. If they are `decoded`, they are UTF-8 whatever encoding is asked for.
  static TextOrFile in_memory(std::string name, std::string bytes, bool decoded);

  explicit operator bool() const { return open || !path.empty(); }
};

struct Given {  // NOLINT(bugprone-exception-escape): moving a fraction may allocate
  using Wholes = std::vector<std::int64_t>;  // most lists are this, which takes far less room
  using List = std::vector<Given>;

  std::variant<std::monostate, bool, std::int64_t, mpq_class, std::string, Wholes, List, TextOrFile> value{};

  template <class T>
  [[nodiscard]] const T* as() const {
    return std::get_if<T>(&value);
  }
  [[nodiscard]] bool empty() const { return value.index() == 0; }
  [[nodiscard]] bool is_list() const { return as<Wholes>() != nullptr || as<List>() != nullptr; }
  [[nodiscard]] std::optional<mpq_class> number() const;  // nothing for text, even of digits

  // Each throws InputError if the value is of another type. `wanted` is such as "a whole number".
  [[nodiscard]] std::string text(const char* wanted) const;  // a number gives its digits
  [[nodiscard]] std::string word() const;                    // text alone
  [[nodiscard]] List items(const char* wanted) const;
  [[noreturn]] void refuse_type(const char* wanted) const;

  void push(Given item);  // onto a list
};

// Gives an error the number of its item.
void for_each_item(const Given::List& items, const std::function<void(const Given&)>& use);

// A value under the name of its field, from a line of a batch, a rules file or a log's first line.
struct Setting {  // NOLINT(bugprone-exception-escape): as for Given
  std::string key;
  Given value;
  Place place{};
};

}  // namespace refait
