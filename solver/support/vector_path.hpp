// The vector instructions that the polynomial engine may use. Every path gives the same answers.
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace refait {

enum class VectorPath { portable, neon, avx2, avx512 };  // narrowest first

inline constexpr std::array kVectorPaths{VectorPath::portable, VectorPath::neon, VectorPath::avx2,
                                         VectorPath::avx512};

std::string_view name(VectorPath path);

// Whether this build has the path and this processor can run it.
bool can_run(VectorPath path);

// The path that the environment variable REFAIT_VECTOR names, if it is set. Throws InputError unless it can
// run.
std::optional<VectorPath> forced_path();

// The forced path, or else the widest that can run.
VectorPath widest_path();

}  // namespace refait
