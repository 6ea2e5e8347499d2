// Judges a printed number against the number that it should be.
#pragma once

#include <gmpxx.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace refait {

enum class Verdict { agrees, rounding, slip, error };

inline constexpr std::array kVerdicts{Verdict::agrees, Verdict::rounding, Verdict::slip, Verdict::error};

std::string_view name(Verdict verdict);

struct PrintedNumber {
  std::string text;
  mpq_class value;
  std::optional<int> places;  // absent for a fraction, which claims to be exact
};

// `agrees` within half a unit of the last place printed. `rounding` within three units, which is what a
// sum of rounded numbers may lose, and also within 1% of `size`. Otherwise `error`: telling a slip from
// an error takes a second figure.
Verdict judge(const PrintedNumber& printed, const mpq_class& right, const mpq_class& size);

}  // namespace refait
