// An expected time, in words.
#pragma once

#include <string>

namespace refait {

// "40 seconds", "3.5 hours", "2.0 years"
std::string duration_words(double seconds);

}  // namespace refait
