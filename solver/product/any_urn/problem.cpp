#include "solver/product/any_urn/problem.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>
#include <span>

namespace refait::product {
namespace {

// Rows can change places, and what they leave of the urn is one more row, which cannot miss its total. So the
// longest of them all may be the one that is left out. Says whether that is another than before.
bool leave_out_longest(std::vector<Row>& rows, const Urn& urn, int points) {
  const std::int64_t left = most_points(urn.counts, 0) - points;
  const auto longest = std::ranges::max_element(rows, {}, &Row::target);
  if (longest == rows.end() || left >= longest->target) return false;
  longest->target = static_cast<int>(left);
  longest->cards_required = static_cast<int>(urn.burn);
  return true;
}

// Calls use(q, e) for primes q, so that Π q^e is the shared factor. A power Q of q divides the n_r! once for
// each whole Q in n_r, and (s)_N once for each multiple of Q among its factors. What is left of those are the
// multiples among the first R = marks + Σ (n_r mod Q) factors, so the multiples among the rest of (s)_K are
// never needed.
template <class Use>
void for_each_shared_power(const Problem& problem, const Use& use) {
  int longest = 0;
  for (const Row& row : problem.rows) longest = std::max(longest, row.most_cards);
  std::vector<bool> composite(longest + 1);
  for (int prime = 2; prime <= longest; ++prime) {
    if (composite[prime]) continue;
    for (int multiple = prime * prime; multiple <= longest; multiple += prime) composite[multiple] = true;
    std::int64_t exponent = 0;
    for (int power = prime; power <= longest; power *= prime) {
      int needed = problem.marks();
      for (const Row& row : problem.rows) needed += std::min(power - 1, row.most_cards);
      if (needed < problem.most_cards)
        exponent += (problem.cards - needed) / power - (problem.cards - problem.most_cards) / power;
    }
    use(prime, static_cast<int>(exponent));
  }
}

}  // namespace

Problem::Problem(const Urn& urn, const Targets& targets, Asked asked) : asked(asked), cards(urn.size()) {
  for (const int target : std::views::reverse(targets)) {
    const int answers = asked == Asked::hit ? 1 : asked == Asked::totals ? urn.values() : target + 1;
    rows.push_back({target, answers, sums});
    sums *= answers;
  }
  const bool burn_is_in_a_row = asked == Asked::hit && leave_out_longest(rows, urn, points());
  std::erase_if(rows, [](const Row& row) { return row.target == 0; });
  std::ranges::sort(rows, {}, &Row::target);
  if (!rows.empty()) std::rotate(rows.begin(), rows.end() - 1, rows.end());

  const int marked = asked == Asked::totals ? 1 : 0;
  for (int value = 1; value <= urn.values() && !rows.empty(); ++value) {
    if (urn.count(value) > 0 && (marked || value <= rows.front().target))
      piles.push_back({value, urn.count(value)});
  }
  const Urn unburnt{urn.counts};
  const int highest = piles.empty() ? 0 : piles.back().value;
  const auto in_piles = std::span(urn.counts).first(highest);
  for (int r = 0; r < row_count(); ++r) {
    Row& row = rows[r];
    row.most_cards = most_cards_within(unburnt, row.target - marked);
    if (asked != Asked::grid)
      row.fewest_cards =
          std::min(fewest_cards_reaching(in_piles, row.target - marked * highest), row.most_cards);
    if (row.cards_required <= row.fewest_cards) row.cards_required = 0;
    for (int earlier = 0; earlier < r; ++earlier) {
      if (rows[earlier].target == row.target && rows[earlier].cards_required == row.cards_required)
        row.alike_before = earlier;
    }
  }
  most_unmarked = most_cards_within(unburnt, points() - marks());
  most_cards = static_cast<int>(
      std::min<std::int64_t>(most_unmarked + marks(), burn_is_in_a_row ? cards : dealable_cards(urn)));
}

int Problem::points() const {
  return std::accumulate(rows.begin(), rows.end(), 0,
                         [](int sum, const Row& row) { return sum + row.target; });
}

mpz_class shared_factor(const Problem& problem) {
  mpz_class shared = 1;
  for_each_shared_power(problem, [&](int prime, int exponent) {
    for (; exponent > 0; --exponent) shared *= prime;
  });
  return shared;
}

double denominator_bits(const Problem& problem) {
  double bits = 0;
  for (int dealt = 0; dealt < problem.most_cards; ++dealt)
    bits += std::log2(static_cast<double>(problem.cards - dealt));
  for_each_shared_power(problem, [&](int prime, int exponent) { bits -= exponent * std::log2(prime); });
  return bits;
}

}  // namespace refait::product
