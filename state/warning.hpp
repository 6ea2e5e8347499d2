#pragma once

#include <functional>
#include <string_view>

namespace refait {

// Told of something that did not stop the work but deserves a word.
using Warn = std::function<void(std::string_view)>;

}  // namespace refait
