#include "state/combinatorics.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "state/say.hpp"

namespace refait {

mpz_class big(std::int64_t number) {
  if (std::in_range<long>(number)) return static_cast<long>(number);
  return (mpz_class(static_cast<long>(number >> 32)) << 32) + static_cast<unsigned long>(number & 0xFFFFFFFF);
}

std::int64_t to_int64(const mpz_class& number) {
  const mpz_class high = number >> 32;  // rounds down, so the rest is not negative
  return std::int64_t{high.get_si()} << 32 |
         static_cast<std::int64_t>(mpz_class(number - (high << 32)).get_ui());
}

mpz_class as_gmp(__int128_t wide) {
  mpz_class whole;
  assign_wide(whole, wide);
  return whole;
}

void assign_wide(mpz_class& number, __int128_t wide) {
  const auto size = wide < 0 ? -static_cast<__uint128_t>(wide) : static_cast<__uint128_t>(wide);
  const std::array words{static_cast<std::uint64_t>(size), static_cast<std::uint64_t>(size >> 64)};
  mpz_import(number.get_mpz_t(), words.size(), -1, sizeof(std::uint64_t), 0, 0, words.data());
  if (wide < 0) number = -number;
}

mpz_class factorial(std::int64_t n) { return mpz_class::factorial(static_cast<long>(n)); }

mpz_class binomial(std::int64_t n, std::int64_t k) {
  mpz_class ways;
  if (k < 0 || k > n) return ways;
  const auto fewer = static_cast<unsigned long>(std::min(k, n - k));
  if (std::in_range<unsigned long>(n)) {
    mpz_bin_uiui(ways.get_mpz_t(), static_cast<unsigned long>(n), fewer);
  } else {
    mpz_bin_ui(ways.get_mpz_t(), big(n).get_mpz_t(), fewer);
  }
  return ways;
}

mpz_class falling_factorial(std::int64_t n, std::int64_t k) { return binomial(n, k) * factorial(k); }

mpq_class ratio(const mpz_class& numerator, const mpz_class& denominator) {
  mpq_class fraction(numerator, denominator);
  fraction.canonicalize();
  return fraction;
}

mpq_class reduced(const mpq_class& fraction, const std::string& what) {
  if (fraction.get_den() == 0) throw InputError(say("{}'s denominator is 0", what));
  return ratio(fraction.get_num(), fraction.get_den());
}

mpz_class power(const mpz_class& base, unsigned long exponent) {
  mpz_class result;
  mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent);
  return result;
}

mpq_class power(const mpq_class& base, unsigned long exponent) {
  return {power(base.get_num(), exponent), power(base.get_den(), exponent)};
}

}  // namespace refait
