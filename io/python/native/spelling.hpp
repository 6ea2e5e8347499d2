// Python's names for the fields and the requests.
#pragma once

#include <algorithm>
#include <string>

#include "state/message.hpp"

namespace refait::python {

inline std::string identifier(std::string_view name) {
  std::string word(name);
  std::ranges::replace_if(word, [](char letter) { return letter == '-' || letter == ' '; }, '_');
  return word == "from" ? "from_" : word;
}

// In a message: max_memory, force=True, lang="fr" or refait.series.
inline std::string in_keywords(const Term& setting) {
  std::string keyword = identifier(setting.field);
  if (!setting.request.empty())
    return keyword + (keyword.empty() ? "" : " of ") + "refait." + identifier(setting.request);
  if (setting.value.empty()) return keyword;
  if (setting.value == "true") return keyword + "=True";
  const bool is_number = setting.value.find_first_not_of("0123456789") == std::string::npos;
  return keyword + '=' + (is_number ? setting.value : '"' + setting.value + '"');
}

}  // namespace refait::python
