// What the user typed for one command, read as the types that commands need. A value that does not
// read is an InputError that names the option; one above its maximum is a LimitError.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/notation/numbers.hpp"

namespace refait::commands {

class Arguments {
 public:
  // `name` is as in Option::name, but only the long form, and operands without brackets or dots.
  void add(std::string name, std::string value);

  // Text that is already in memory, to be read wherever a file of this name would be.
  void attach(std::string file, std::string bytes);
  [[nodiscard]] std::shared_ptr<const std::string> attached(const std::string& file) const;  // null if none

  [[nodiscard]] bool has(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;

  // Each is empty if the option is absent.
  [[nodiscard]] std::optional<std::int64_t> integer(std::string_view name, std::int64_t least,
                                                    std::int64_t most) const {
    return has(name) ? std::optional(parse_integer(name, *text(name), least, most)) : std::nullopt;
  }
  [[nodiscard]] std::vector<std::int64_t> integers(std::string_view name, std::int64_t least,
                                                   std::int64_t most) const {
    return has(name) ? parse_integers(name, *text(name), least, most) : std::vector<std::int64_t>();
  }
  [[nodiscard]] std::optional<mpq_class> fraction(std::string_view name) const {
    return has(name) ? std::optional(parse_amount(name, *text(name))) : std::nullopt;
  }
  [[nodiscard]] std::optional<std::uint64_t> bytes(std::string_view name) const {
    return has(name) ? std::optional(parse_size(name, *text(name))) : std::nullopt;
  }

  // The index of the word chosen among "text|json|csv"; 0 if the option is absent.
  [[nodiscard]] std::size_t choice(std::string_view name, std::string_view words) const;

  void require(std::string_view name) const;
  void allow_only_one_of(std::initializer_list<std::string_view> names) const;
  void allow_only_with(std::string_view needed, std::initializer_list<std::string_view> names) const;

 private:
  std::vector<std::pair<std::string, std::string>> given_;
  std::map<std::string, std::shared_ptr<const std::string>> attached_;
};

}  // namespace refait::commands
