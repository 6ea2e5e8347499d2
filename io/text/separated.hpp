// Lists as text, with a mark between their items.
#pragma once

#include <algorithm>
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

// Takes the first item off the list, with the mark after it.
template <class Char>
std::basic_string_view<Char> take_until(std::basic_string_view<Char>& list, Char mark) {
  const std::basic_string_view<Char> item = list.substr(0, list.find(mark));
  list.remove_prefix(std::min(item.size() + 1, list.size()));
  return item;
}

// The list has spaces between its words. One at each end too shows the page's tests that it is no message.
inline bool is_listed(std::string_view list, std::string_view word) {
  while (!list.empty() && !word.empty()) {
    if (take_until(list, ' ') == word) return true;
  }
  return false;
}

}  // namespace refait
