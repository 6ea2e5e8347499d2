#include "solver/product/primes.hpp"

#include <stdexcept>

namespace refait::product {

// By Fermat's little theorem.
std::int64_t Modulo::inverse(std::int64_t number) const {
  std::int64_t result = 1;
  for (std::uint32_t exponent = prime_ - 2; exponent > 0; exponent /= 2, number = times(number, number)) {
    if (exponent % 2 == 1) result = times(result, number);
  }
  return result;
}

Moduli::Moduli(const PrimeRun& first, const mpz_class& bound) {
  for (PrimeRun run = first;; run = primes_below(run.back())) {
    for (const std::uint32_t prime : run) {
      if (product_ > bound) return;
      primes_.push_back(prime);
      product_ *= prime;
    }
  }
}

mpz_class Moduli::others(std::uint32_t prime) const {
  mpz_class others;
  mpz_divexact_ui(others.get_mpz_t(), product_.get_mpz_t(), prime);
  return others;
}

void Moduli::reduce(mpz_class& ways, const mpz_class& total) const {
  if (ways != 0) ways %= product_;
  if (ways > total) throw std::logic_error("a chance came out above 1");
}

}  // namespace refait::product
