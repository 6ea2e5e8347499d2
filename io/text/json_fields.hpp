// A JSON object as the fields of a request.
#pragma once

#include <string_view>
#include <vector>

#include "io/text/given.hpp"

namespace refait {

// In order. A decimal is text, with the digits that were written, and a null is empty. With `nested` a null
// is left out, and a field may be an object, whose own are named "outer.inner". Throws InputError, with the
// cause alone.
std::vector<Setting> read_json_fields(std::string_view json, bool nested = false);

}  // namespace refait
