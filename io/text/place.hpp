// Errors that say where they stand in what the user wrote.
#pragma once

#include <functional>
#include <string_view>

#include "state/say.hpp"

namespace refait {

// Throws InputError.
[[noreturn]] void refuse_at(const Place& place, const Message& cause);

// Runs the action, and turns any error of input or of a limit into an InputError at the place.
void blame_place(const Place& place, const std::function<void()>& action);

// The cause, with the place and the token in front.
Message blaming(const Place& place, std::u32string_view token, const Message& cause);

// Throws the error being handled again, with those in front if it is an InputError or a LimitError.
[[noreturn]] void rethrow_blaming(const Place& place, std::u32string_view token);

template <class Action>
auto blame_token(const Place& place, std::u32string_view token, const Action& action) {
  try {
    return action();
  } catch (const Error&) {
    rethrow_blaming(place, token);
  }
}

}  // namespace refait
