#include "io/text/place.hpp"

#include "io/text/unicode.hpp"

namespace refait {

void refuse_at(const Place& place, const Message& cause) { throw InputError(at(place, cause)); }

void blame_place(const Place& place, const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    refuse_at(place, error.message());
  } catch (const LimitError& error) {
    refuse_at(place, error.message());
  }
}

Message blaming(const Place& place, std::u32string_view token, const Message& cause) {
  return at(place, say("{}: {}", quote_token(token), cause));
}

void rethrow_blaming(const Place& place, std::u32string_view token) {
  try {
    throw;
  } catch (const InputError& error) {
    throw InputError(blaming(place, token, error.message()));
  } catch (const LimitError& error) {
    throw LimitError(blaming(place, token, error.message()));
  }
}

}  // namespace refait
