// A number with its noun, for messages and reports.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace refait {

// "1 card", "2 cards". `plural` is for a noun that does not just take an s.
inline std::string counted(std::int64_t number, std::string_view noun, std::string_view plural = {}) {
  std::string words = std::to_string(number) + ' ';
  if (number == 1) return words.append(noun);
  return plural.empty() ? words.append(noun).append("s") : words.append(plural);
}

}  // namespace refait
