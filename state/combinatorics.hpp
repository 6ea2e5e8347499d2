// Exact counting.
#pragma once

#include <gmpxx.h>

#include <cstdint>

namespace refait {

// gmpxx takes and gives nothing wider than a long, which has 32 bits on some systems.
mpz_class big(std::int64_t number);
std::int64_t to_int64(const mpz_class& number);  // it must fit
mpz_class as_gmp(__int128_t wide);
void assign_wide(mpz_class& number, __int128_t wide);  // the same, in memory that is used again

mpz_class factorial(std::int64_t n);

// C(n, k), which is 0 unless 0 ≤ k ≤ n.
mpz_class binomial(std::int64_t n, std::int64_t k);

// (n)_k = n·(n − 1)···(n − k + 1)
mpz_class falling_factorial(std::int64_t n, std::int64_t k);

// In lowest terms, which mpq_class's own constructor does not ensure. The denominator must not be 0.
mpq_class ratio(const mpz_class& numerator, const mpz_class& denominator);

// The same for a caller's fraction. A denominator of 0 is an InputError that names it as `what`.
mpq_class reduced(const mpq_class& fraction, const std::string& what);

mpz_class power(const mpz_class& base, unsigned long exponent);
mpq_class power(const mpq_class& base, unsigned long exponent);

}  // namespace refait
