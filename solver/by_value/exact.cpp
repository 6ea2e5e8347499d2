#include "solver/by_value/exact.hpp"

#include <stdexcept>
#include <vector>

#include "solver/by_value/bounds.hpp"
#include "solver/by_value/denominator.hpp"
#include "solver/by_value/method.hpp"
#include "solver/by_value/passes.hpp"
#include "state/combinatorics.hpp"

namespace refait::by_value {
namespace {

// The largest primes below the limit. These are enough for 62 cards out of kMaxCards.
constexpr auto kPrimes = [] {
  constexpr int kSpan = 2000;
  constexpr auto kLowest = static_cast<int>(kPrimeLimit) - kSpan;
  std::array<bool, kSpan> composite{};
  for (int divisor = 2; divisor * divisor < kPrimeLimit; ++divisor) {
    for (int at = (divisor - kLowest % divisor) % divisor; at < kSpan; at += divisor) composite.at(at) = true;
  }
  std::array<std::uint32_t, 90> primes{};
  int at = kSpan;
  for (std::uint32_t& prime : primes) {
    while (composite.at(--at)) continue;
    prime = kLowest + at;
  }
  return primes;
}();

// The denominators, and the fewest primes whose product is above them.
struct Moduli {
  explicit Moduli(const Problem& problem) {
    denominators.emplace_back(problem, Deal::whole);
    if (problem.leads) denominators.emplace_back(problem, Deal::after_first_card);
    for (const Denominator& denominator : denominators) {
      while (product <= denominator.value) product *= kPrimes.at(count++);
    }
  }

  std::vector<Denominator> denominators;  // by deal
  int count = 0;
  mpz_class product = 1;
};

class Modulo {
 public:
  explicit Modulo(std::uint32_t prime) : prime_(prime) {}

  [[nodiscard]] std::int64_t of(const mpz_class& number) const {
    return static_cast<std::int64_t>(mpz_fdiv_ui(number.get_mpz_t(), prime_));
  }
  [[nodiscard]] std::int64_t times(std::int64_t a, std::int64_t b) const { return a * b % prime_; }

  // By Fermat's little theorem.
  [[nodiscard]] std::int64_t inverse(std::int64_t number) const {
    std::int64_t result = 1;
    for (std::uint32_t exponent = prime_ - 2; exponent > 0; exponent /= 2, number = times(number, number)) {
      if (exponent % 2 == 1) result = times(result, number);
    }
    return result;
  }

  [[nodiscard]] double centred(std::int64_t residue) const {
    return static_cast<double>(residue > prime_ / 2 ? residue - prime_ : residue);
  }

 private:
  std::uint32_t prime_;
};

// The sums come out times the denominator and over `others`, the product of the other primes, which is the
// form in which the Chinese remainder theorem adds them up.
void fill_lane(Lane& lane, std::uint32_t prime, const Problem& problem, const Moduli& moduli,
               const mpz_class& others) {
  using In = Inputs<double>;
  const Modulo modulo(prime);
  auto& inputs = lane.inputs.all;
  lane.prime = prime;
  for (const Stock stock : kStocks) {
    for (int value = 1; value <= kValues; ++value)
      inputs[In::count(stock, value)] = modulo.centred(cards_in(stock, problem.counts[value - 1]) % prime);
  }
  std::int64_t factorial = 1;
  for (int n = 0; n < In::kFactorials; factorial = modulo.times(factorial, ++n))
    inputs[In::factorial(n)] = modulo.centred(factorial);
  std::int64_t inverse = modulo.inverse(factorial);
  for (int n = In::kFactorials; n > 0; --n)
    inputs[In::inverse_factorial(n - 1)] = modulo.centred(inverse = modulo.times(inverse, n));

  for (std::size_t deal = 0; deal < moduli.denominators.size(); ++deal) {
    const Denominator& denominator = moduli.denominators[deal];
    std::int64_t chance = modulo.inverse(modulo.times(modulo.of(denominator.shared), modulo.of(others)));
    for (int dealt = denominator.most_cards; dealt >= 0;
         chance = modulo.times(chance, denominator.cards - --dealt))
      inputs[In::order_chance(kDeals.at(deal), dealt)] = modulo.centred(chance);
  }
}

}  // namespace

mpq_class Chances::chance(int sum) const { return ratio(ways[sum], total(deal_of(sum))); }

int primes_needed(const Problem& problem) { return Moduli(problem).count; }

Chances solve(const Problem& problem, Work& work) {
  const Moduli moduli(problem);
  std::vector<Lane> lanes(moduli.count);
  std::vector<mpz_class> others(moduli.count);
  for (int i = 0; i < moduli.count; ++i) {
    others[i] = moduli.product / kPrimes[i];
    fill_lane(lanes[i], kPrimes[i], problem, moduli, others[i]);
  }
  const Shortcuts shortcuts(problem);
  run_passes(problem, shortcuts, lanes, work);

  Chances chances{.ways = {},
                  .totals = {moduli.denominators.front().value, moduli.denominators.back().value}};
  for (int sum = 0; sum < kSums; ++sum) {
    mpz_class& ways = chances.ways[sum];
    for (int i = 0; i < moduli.count; ++i) {
      const double residue = lanes[i].sums[sum];
      if (residue == 0) continue;
      mpz_addmul_ui(ways.get_mpz_t(), others[i].get_mpz_t(),
                    static_cast<std::uint32_t>(residue < 0 ? residue + kPrimes[i] : residue));
    }
    if (ways != 0) ways %= moduli.product;
    if (ways > chances.total(deal_of(sum))) throw std::logic_error("a chance came out above 1");
  }
  shortcuts.fill_in(chances.ways, chances.total(Deal::whole));
  return chances;
}

}  // namespace refait::by_value
