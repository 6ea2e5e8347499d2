// One line of JSON Lines, as named pieces of text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace refait {

struct NamedText {
  std::string name;
  std::string text;
};

// The fields of a flat object, in order. A number keeps the digits that were written, a list's items are
// joined by commas, and a null field is left out. Throws InputError, with the cause alone.
std::vector<NamedText> read_json_fields(std::string_view line);

}  // namespace refait
