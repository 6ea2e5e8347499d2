#include "io/report/decimal.hpp"

#include <mpfr.h>

#include <algorithm>
#include <cstdlib>

#include "state/combinatorics.hpp"

namespace refait {
namespace {

mpq_class power_of_ten(long exponent) {
  const mpq_class scale = power(mpz_class(10), std::labs(exponent));
  return exponent < 0 ? mpq_class(1 / scale) : scale;
}

// |number|·10^places, to the nearest whole number.
mpz_class rounded_units(const mpq_class& number, long places) {
  const mpz_class scale = power(mpz_class(10), std::labs(places));
  const mpz_class numerator = abs(number.get_num()) * (places < 0 ? mpz_class(1) : scale);
  const mpz_class denominator = number.get_den() * (places < 0 ? scale : mpz_class(1));
  mpz_class units;
  mpz_class rest;
  mpz_tdiv_qr(units.get_mpz_t(), rest.get_mpz_t(), numerator.get_mpz_t(), denominator.get_mpz_t());
  const int side = cmp(2 * rest, denominator);
  if (side > 0 || (side == 0 && mpz_odd_p(units.get_mpz_t()))) ++units;
  return units;
}

// floor(log10 |number|), for a number that is not 0.
long leading_exponent(const mpq_class& number) {
  // Each size may be one too large, so this starts at or above the answer.
  long exponent = static_cast<long>(mpz_sizeinbase(number.get_num_mpz_t(), 10)) -
                  static_cast<long>(mpz_sizeinbase(number.get_den_mpz_t(), 10)) + 1;
  while (abs(number) < power_of_ten(exponent)) --exponent;
  return exponent;
}

bool same_double(const std::string& decimal, const mpq_class& number) {
  MPFR_DECL_INIT(read, 53);
  MPFR_DECL_INIT(nearest, 53);
  mpfr_set_str(read, decimal.c_str(), 10, MPFR_RNDN);
  mpfr_set_q(nearest, number.get_mpq_t(), MPFR_RNDN);
  return mpfr_equal_p(read, nearest) != 0;
}

}  // namespace

std::string fixed_decimal(const mpq_class& number, int places) {
  const mpz_class units = rounded_units(number, places);
  std::string text = units.get_str();
  const auto length = static_cast<std::size_t>(places) + 1;
  if (text.size() < length) text.insert(0, length - text.size(), '0');
  if (places > 0) text.insert(text.size() - places, 1, '.');
  if (number < 0 && units != 0) text.insert(0, 1, '-');
  return text;
}

std::string scientific_decimal(const mpq_class& number, int digits) {
  if (number == 0) return "0";
  long exponent = leading_exponent(number);
  std::string text = rounded_units(number, digits - 1 - exponent).get_str();
  if (text.size() > static_cast<std::size_t>(digits)) {  // 9.99… rounded up to 10.0
    text.pop_back();
    ++exponent;
  }
  if (digits > 1) text.insert(1, 1, '.');
  return (number < 0 ? "-" : "") + text + "e" + std::to_string(exponent);
}

std::string rounded_decimal(const mpq_class& number, int places) {
  if (number != 0 && rounded_units(number, places) == 0)
    return scientific_decimal(number, std::clamp(places, 1, 3));
  return fixed_decimal(number, places);
}

std::string round_trip_decimal(const mpq_class& number) {
  if (number.get_den() == 1) return number.get_str();
  const long exponent = leading_exponent(number);
  const bool fixed = -6 <= exponent && exponent < 15;
  for (int digits = 17;; ++digits) {
    std::string text = fixed ? fixed_decimal(number, static_cast<int>(digits - 1 - exponent))
                             : scientific_decimal(number, digits);
    if (!same_double(text, number)) continue;
    if (fixed) text.erase(std::max(text.find_last_not_of('0'), text.find('.') + 1) + 1);
    return text;
  }
}

}  // namespace refait
