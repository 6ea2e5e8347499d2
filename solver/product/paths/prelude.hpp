// All that the kernel's templates include from elsewhere. A vector path includes this before it switches on
// its instructions, so that no function which it shares with the rest of the program is compiled with them.
// For the same reason, the headers that include this one define only templates on the kind of number.
#pragma once

#include <algorithm>
#include <array>
#include <cfloat>
#include <cstddef>
#include <cstring>
#include <new>
#include <optional>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "solver/product/kernel.hpp"
#include "solver/product/primes.hpp"

#define REFAIT_PRAGMA(words) _Pragma(#words)
#ifdef REFAIT_SANITIZED  // Unrolled loops with a sanitizer's checks take minutes to compile.
#define REFAIT_UNROLL
#else
#define REFAIT_UNROLL REFAIT_PRAGMA(GCC unroll 17)
#endif
#ifdef __clang__
#define REFAIT_BEGIN_TARGET(features) \
  REFAIT_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define REFAIT_END_TARGET REFAIT_PRAGMA(clang attribute pop)
#else
#define REFAIT_BEGIN_TARGET(features) REFAIT_PRAGMA(GCC push_options) REFAIT_PRAGMA(GCC target(features))
#define REFAIT_END_TARGET REFAIT_PRAGMA(GCC pop_options)
#endif

// A path's numbers must be laid out while its instructions are on. Otherwise g++ takes them for plain
// structs, and a function that returns one in a register clears its upper lanes on the way out.
#define REFAIT_LAY_OUT(Vector) static_assert(sizeof(refait::product::Lanes<Vector, 1>) == sizeof(Vector))
