#include "io/notation/place.hpp"

#include "io/notation/unicode.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait {

std::string Place::name() const {
  std::string words = source;
  if (line > 0) words += fmt::format("{}line {}", words.empty() ? "" : ", ", line);
  if (column > 0) words += fmt::format("{}column {}", words.empty() ? "" : ", ", column);
  return words;
}

void refuse_at(const Place& place, std::string_view cause) {
  throw InputError(fmt::format("{}: {}", place.name(), cause));
}

void blame_place(const Place& place, const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    refuse_at(place, error.what());
  } catch (const LimitError& error) {
    refuse_at(place, error.what());
  }
}

std::string blaming(const Place& place, std::u32string_view token, std::string_view cause) {
  return fmt::format("{}: {}: {}", place.name(), quote_token(token), cause);
}

void blame_token(const Place& place, std::u32string_view token, const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    throw InputError(blaming(place, token, error.what()));
  } catch (const LimitError& error) {
    throw LimitError(blaming(place, token, error.what()));
  }
}

}  // namespace refait
