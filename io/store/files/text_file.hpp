// Text from files and from standard input. Opening it or reading it may throw FileError.
#pragma once

#include <string>

#include "io/text/text_source.hpp"

namespace refait {

// "-" is standard input.
TextSource open_text(const std::string& path, const Encoding& encoding = {});

}  // namespace refait
