#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace refait {

// The words for each item, which are never empty, with the separator between them.
template <class Range, class Words = std::identity>
std::string separated(const Range& items, std::string_view separator, const Words& words = {}) {
  std::string list;
  for (const auto& item : items) list.append(list.empty() ? "" : separator).append(std::invoke(words, item));
  return list;
}

}  // namespace refait
