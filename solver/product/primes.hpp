// The primes that the product is taken modulo, and the way back from residues to whole numbers.
#pragma once

#include <gmpxx.h>

#include <array>
#include <cfenv>
#include <cstdint>
#include <span>
#include <vector>

namespace refait::product {

// A reduced residue is within p/2 + 2 of 0. Below the limit, a double then holds any sum of so many products
// of two of them, and the multiple of p that reduces it.
constexpr bool sums_are_exact(std::int64_t prime_limit, std::int64_t products) {
  return products * (prime_limit / 2 + 2) * (prime_limit / 2 + 2) + prime_limit < std::int64_t{1} << 53;
}

// That bound assumes this mode, and a program that calls the library may have chosen another.
class RoundingToNearest {
 public:
  RoundingToNearest() { std::fesetround(FE_TONEAREST); }
  ~RoundingToNearest() { std::fesetround(before_); }
  RoundingToNearest(const RoundingToNearest&) = delete;
  RoundingToNearest& operator=(const RoundingToNearest&) = delete;

 private:
  int before_ = std::fegetround();
};

// The largest primes below a limit of a million or more, falling.
using PrimeRun = std::array<std::uint32_t, 90>;
constexpr PrimeRun primes_below(std::uint32_t limit) {
  constexpr std::uint32_t kSpan = 2400;
  PrimeRun primes{};
  for (std::size_t found = 0; found < primes.size(); limit -= kSpan) {
    const std::uint32_t lowest = limit - kSpan;
    std::array<bool, kSpan> composite{};
    for (std::uint32_t divisor = 2; divisor * divisor < limit; divisor = (divisor + 1) | 1) {
      for (std::uint32_t at = (divisor - lowest % divisor) % divisor; at < kSpan; at += divisor)
        composite[at] = true;
    }
    for (std::uint32_t at = kSpan; at-- > 0 && found < primes.size();) {
      if (!composite[at]) primes[found++] = lowest + at;
    }
  }
  return primes;
}

// Residues from 0 to p − 1.
class Modulo {
 public:
  explicit Modulo(std::uint32_t prime) : prime_(prime) {}

  [[nodiscard]] std::int64_t of(const mpz_class& number) const {
    return static_cast<std::int64_t>(mpz_fdiv_ui(number.get_mpz_t(), prime_));
  }
  [[nodiscard]] std::int64_t of(double centred) const {
    return static_cast<std::int64_t>(centred < 0 ? centred + prime_ : centred);
  }
  [[nodiscard]] double centred(std::int64_t residue) const {
    return static_cast<double>(residue > prime_ / 2 ? residue - prime_ : residue);
  }

  [[nodiscard]] std::int64_t plus(std::int64_t a, std::int64_t b) const {
    return a + b < prime_ ? a + b : a + b - prime_;
  }
  [[nodiscard]] std::int64_t times(std::int64_t a, std::int64_t b) const { return a * b % prime_; }
  [[nodiscard]] std::int64_t inverse(std::int64_t number) const;

 private:
  std::uint32_t prime_;
};

// The fewest primes whose product is above a bound, from the first run down. By the Chinese remainder theorem
// a number up to the bound is Σ_p (its residue / others)·others, modulo that product, where `others` is the
// product without p.
class Moduli {
 public:
  Moduli(const PrimeRun& first, const mpz_class& bound);

  [[nodiscard]] std::span<const std::uint32_t> primes() const { return primes_; }
  [[nodiscard]] mpz_class others(std::uint32_t prime) const;

  // From that sum to the ways of a chance out of `total`.
  void reduce(mpz_class& ways, const mpz_class& total) const;

 private:
  std::vector<std::uint32_t> primes_;
  mpz_class product_ = 1;
};

}  // namespace refait::product
