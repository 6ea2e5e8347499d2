// A small common denominator for a problem's chances. Each chance is at most 1, so this bounds the primes.
//
// A chance is a sum of whole multiples of (N − 1)!·(N′ − 1)!/(s)_(N + N′). All of those can be put over
// (s)_K, where K is the most cards that the rows can take, and they then still share a large factor.
#pragma once

#include <gmpxx.h>

#include "solver/product/by_value/problem.hpp"

namespace refait::by_value {

struct Denominator {
  Denominator(const Problem& problem, Deal deal);

  std::int64_t cards;  // s
  int most_cards;      // K
  mpz_class shared;    // which has no prime factor above 31
  mpz_class value;     // (s)_K / shared
};

}  // namespace refait::by_value
