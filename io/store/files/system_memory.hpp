// The memory that the system lets this process have.
#pragma once

#include <cstdint>

namespace refait {

// `wanted`, or three quarters of what is left under the limits of the process and its container if that is
// less.
std::uint64_t memory_allowed(std::uint64_t wanted);

}  // namespace refait
