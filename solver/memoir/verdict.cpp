#include "solver/memoir/verdict.hpp"

#include "state/combinatorics.hpp"

namespace refait {

std::string_view name(Verdict verdict) {
  constexpr std::array<std::string_view, kVerdicts.size()> kNames{"agrees", "rounding", "slip", "error"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

Verdict judge(const PrintedNumber& printed, const mpq_class& right, const mpq_class& size) {
  const mpq_class miss = abs(printed.value - right);
  const mpq_class unit = printed.places ? ratio(1, power(mpz_class(10), *printed.places)) : 0;
  if (2 * miss <= unit) return Verdict::agrees;
  return miss <= 3 * unit && 100 * miss <= abs(size) ? Verdict::rounding : Verdict::error;
}

}  // namespace refait
