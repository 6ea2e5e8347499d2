#include "state/combinatorics.hpp"

#include <utility>

#include "state/error.hpp"

namespace refait {

mpz_class big(std::int64_t number) {
  if (std::in_range<long>(number)) return static_cast<long>(number);
  return (mpz_class(static_cast<long>(number >> 32)) << 32) + static_cast<unsigned long>(number & 0xFFFFFFFF);
}

mpz_class factorial(std::int64_t n) { return mpz_class::factorial(static_cast<long>(n)); }

mpz_class binomial(std::int64_t n, std::int64_t k) {
  mpz_class ways;
  if (0 <= k && k <= n) mpz_bin_uiui(ways.get_mpz_t(), n, k);
  return ways;
}

mpz_class falling_factorial(std::int64_t n, std::int64_t k) { return binomial(n, k) * factorial(k); }

mpq_class ratio(const mpz_class& numerator, const mpz_class& denominator) {
  mpq_class fraction(numerator, denominator);
  fraction.canonicalize();
  return fraction;
}

mpq_class reduced(const mpq_class& fraction, const std::string& what) {
  if (fraction.get_den() == 0) throw InputError(what + "'s denominator is 0");
  return ratio(fraction.get_num(), fraction.get_den());
}

mpz_class power(const mpz_class& base, std::uint64_t exponent) {
  mpz_class result;
  mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent);
  return result;
}

mpq_class power(const mpq_class& base, std::uint64_t exponent) {
  return {power(base.get_num(), exponent), power(base.get_den(), exponent)};
}

}  // namespace refait
