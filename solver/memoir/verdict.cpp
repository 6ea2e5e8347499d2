#include "solver/memoir/verdict.hpp"

#include "state/combinatorics.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait {

std::string_view name(Verdict verdict) {
  constexpr std::array<std::string_view, kVerdicts.size()> kNames{"agrees", "rounding", "slip", "error"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

PrintedNumber PrintedNumber::read(std::string_view text) {
  std::string digits(text);
  int places = 0;
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    places = static_cast<int>(digits.size() - point);
  }
  const bool fraction = digits.find('/') != std::string::npos;
  mpq_class value;
  if (value.set_str(digits, 10) != 0 || value.get_den() == 0 || (fraction && places > 0)) {
    throw InputError(fmt::format("'{}' is neither a decimal nor a fraction", text));
  }
  return {std::string(text), ratio(value.get_num(), value.get_den() * power(mpz_class(10), places)),
          fraction ? std::nullopt : std::optional(places)};
}

Verdict judge(const PrintedNumber& printed, const mpq_class& right, const mpq_class& size) {
  const mpq_class miss = abs(printed.value - right);
  const mpq_class unit = printed.places ? ratio(1, power(mpz_class(10), *printed.places)) : 0;
  if (2 * miss <= unit) return Verdict::agrees;
  return miss <= 3 * unit && 100 * miss <= abs(size) ? Verdict::rounding : Verdict::error;
}

}  // namespace refait
