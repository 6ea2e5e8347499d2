// Where a token stands in what the user wrote, and errors that say so.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "state/warning.hpp"

namespace refait {

struct Place {
  std::string source{};     // a file or an option
  std::int64_t line = 0;    // from 1; 0 in an option of one line
  std::int64_t column = 0;  // in characters, from 1; 0 for a whole line

  // "shoe.csv, line 3, column 7"
  [[nodiscard]] std::string name() const;
};

// Throws InputError.
[[noreturn]] void refuse_at(const Place& place, std::string_view cause);

// Runs the action, and turns any error of input or of a limit into an InputError at the place.
void blame_place(const Place& place, const std::function<void()>& action);

// The cause, with the place and the token in front.
std::string blaming(const Place& place, std::u32string_view token, std::string_view cause);

// Runs the action, and puts those in front of its InputError or LimitError.
void blame_token(const Place& place, std::u32string_view token, const std::function<void()>& action);

}  // namespace refait
