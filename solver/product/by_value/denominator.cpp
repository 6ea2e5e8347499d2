#include "solver/product/by_value/denominator.hpp"

#include <algorithm>
#include <limits>

#include "state/combinatorics.hpp"

namespace refait::by_value {
namespace {

constexpr std::array kFactorialPrimes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31};

int times_dividing(std::uint32_t number, std::uint32_t prime) {
  int times = 0;
  for (; number % prime == 0; number /= prime) ++times;
  return times;
}

// The sizes that a row can have, and how many of its cards have a fixed place in it.
struct RowSizes {
  RowSizes(const Urn& urn, int target, int fixed, int dealt_before) : fixed(target > 0 ? fixed : 0) {
    if (target == 0) return;
    most = most_cards_within(urn, target - 1) + 1 - dealt_before;
    fewest = std::max(fewest_cards_reaching(urn.counts, target) - dealt_before, fixed);
  }

  int fixed;
  int fewest = 0;
  int most = 0;
};

}  // namespace

Denominator::Denominator(const Problem& problem, Deal deal)
    : cards(std::max<std::int64_t>(problem.cards() - cards_before(deal), 0)), shared(1) {
  const Urn urn = problem.urn();
  const int last_card = problem.wanted == Wanted::hit ? 0 : 1;
  // A first card may be in either row, but the rows then have the same sizes.
  const RowSizes first(urn, problem.targets[0], last_card, cards_before(deal));
  const RowSizes second(urn, problem.targets[1], last_card, 0);
  const int rows = problem.one_row() ? 1 : 2;
  most_cards = static_cast<int>(std::min<std::int64_t>(
      most_cards_within(urn, problem.targets[0] + problem.targets[1] - rows) + rows, dealable_cards(urn)));
  most_cards = std::max(most_cards - cards_before(deal), 0);

  for (const int prime : kFactorialPrimes) {
    std::array<int, kMostTarget + 1> in_factorial{};
    for (int n = 1; n <= std::max(first.most, second.most); ++n)
      in_factorial[n] = in_factorial[n - 1] + times_dividing(n, prime);
    int least = std::numeric_limits<int>::max();
    int in_undealt = 0;  // (s − dealt)_(K − dealt)
    for (int dealt = most_cards; dealt >= first.fewest + second.fewest && least > 0; --dealt) {
      for (int n = std::max(first.fewest, dealt - second.most);
           n <= std::min(first.most, dealt - second.fewest); ++n)
        least = std::min(least,
                         in_factorial[n - first.fixed] + in_factorial[dealt - n - second.fixed] + in_undealt);
      in_undealt += times_dividing(card_factor(cards - dealt + 1), prime);
    }
    if (least < std::numeric_limits<int>::max()) shared *= power(mpz_class(prime), least);
  }
  const mpz_class orders = falling_factorial(cards, most_cards);
  shared = gcd(shared, orders);
  value = orders / shared;
}

}  // namespace refait::by_value
