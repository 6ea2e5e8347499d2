#include "io/commands/arguments.hpp"

#include <algorithm>

#include "state/error.hpp"
#include "state/format.hpp"

namespace refait::commands {

void Arguments::add(std::string name, std::string value) {
  given_.emplace_back(std::move(name), std::move(value));
}

void Arguments::attach(std::string file, std::string bytes) {
  attached_[std::move(file)] = std::make_shared<const std::string>(std::move(bytes));
}

std::shared_ptr<const std::string> Arguments::attached(const std::string& file) const {
  const auto found = attached_.find(file);
  return found == attached_.end() ? nullptr : found->second;
}

bool Arguments::has(std::string_view name) const {
  return std::ranges::any_of(given_, [name](const auto& given) { return given.first == name; });
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  const std::vector<std::string> values = texts(name);
  return values.empty() ? std::nullopt : std::optional(values.front());
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
  std::vector<std::string> values;
  for (const auto& [option, value] : given_) {
    if (option == name) values.push_back(value);
  }
  return values;
}

std::size_t Arguments::choice(std::string_view name, std::string_view words) const {
  return has(name) ? parse_choice(name, *text(name), words) : 0;
}

void Arguments::require(std::string_view name) const {
  if (!has(name)) throw InputError(fmt::format("{} is required; --help has an example", name));
}

void Arguments::allow_only_with(std::string_view needed,
                                std::initializer_list<std::string_view> names) const {
  for (const std::string_view name : names) {
    if (has(name) && !has(needed)) throw InputError(fmt::format("{} needs {} too", name, needed));
  }
}

void Arguments::allow_only_one_of(std::initializer_list<std::string_view> names) const {
  std::string_view first;
  for (const std::string_view name : names) {
    if (!has(name)) continue;
    if (!first.empty())
      throw InputError(fmt::format("{} cannot be used with {}; give one of them", first, name));
    first = name;
  }
}

}  // namespace refait::commands
