#include "io/text/given.hpp"

#include <array>
#include <memory>
#include <utility>

#include "state/combinatorics.hpp"

namespace refait {

TextOrFile TextOrFile::typed(std::string text) {
  return {.open = [kept = std::make_shared<const std::string>(std::move(text))](const Encoding&) {
    return TextSource::of_typed(*kept);
  }};
}

TextOrFile TextOrFile::in_memory(std::string name, std::string bytes, bool decoded) {
  return {.open = [name = std::move(name), kept = std::make_shared<const std::string>(std::move(bytes)),
                   decoded](const Encoding& encoding) {
    return TextSource::of_bytes(name, *kept, decoded ? Encoding() : encoding);
  }};
}

std::optional<mpq_class> Given::number() const {
  if (const auto* whole = as<std::int64_t>()) return mpq_class(big(*whole));
  if (const auto* fraction = as<mpq_class>()) return reduced(*fraction, "the fraction");
  return std::nullopt;
}

std::string Given::text(const char* wanted) const {
  if (const auto* words = as<std::string>()) return *words;
  if (const auto digits = number()) return digits->get_str();
  refuse_type(wanted);
}

std::string Given::word() const {
  if (as<std::string>() == nullptr) refuse_type("a word");
  return *as<std::string>();
}

Given::List Given::items(const char* wanted) const {
  if (const auto* list = as<List>()) return *list;
  if (!is_list()) refuse_type(wanted);
  List list;
  for (const std::int64_t whole : std::get<Wholes>(value)) list.emplace_back().value = whole;
  return list;
}

void Given::refuse_type(const char* wanted) const {
  static constexpr std::array kNouns{"nothing", "true or false", "a number", "a number",
                                     "text",    "a list",        "a list",   "a file"};
  throw InputError(say("this must be {}, not {}", Message(wanted), Message(kNouns.at(value.index()))),
                   Error::Kind::wrong_type);
}

void Given::push(Given item) {
  auto* const wholes = std::get_if<Wholes>(&value);
  if (wholes != nullptr && item.as<std::int64_t>() != nullptr)
    return wholes->push_back(*item.as<std::int64_t>());
  if (wholes != nullptr) value = items("a list");
  std::get<List>(value).push_back(std::move(item));
}

void for_each_item(const Given::List& items, const std::function<void(const Given&)>& use) {
  for (const Given& item : items) {
    try {
      use(item);
    } catch (Error& error) {
      error.restate(at({.item = &item - items.data() + 1}, error.message()));
      throw;
    }
  }
}

}  // namespace refait
