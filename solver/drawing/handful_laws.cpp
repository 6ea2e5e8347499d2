#include "solver/drawing/handful_laws.hpp"

#include <algorithm>
#include <array>

#include "solver/product/by_handfuls/sums.hpp"
#include "state/combinatorics.hpp"

namespace refait::drawing {
namespace {

product::HandfulTables tables_for(const HandfulCounts& handfuls) {
  const std::size_t by_size = handfuls.factors.size();
  const std::size_t halves = by_size + handfuls.largest + 1;
  return {by_size, halves, halves + handfuls.sum.halves.size()};
}

// The cards in all, and then those of each sort.
std::array<std::int64_t, kMaxUrnValue + 1> cards_by_sort(const HandfulCounts& handfuls,
                                                         std::span<const std::int64_t> counts) {
  std::array<std::int64_t, kMaxUrnValue + 1> cards{};
  for (std::size_t card = 0; card < counts.size(); ++card) {
    cards[0] += counts[card];
    cards[handfuls.sorting[card + 1]] += counts[card];
  }
  return cards;
}

// Each card is scaled by min(1, N/s), where N is the largest handful. That keeps C(s, n) between 1 and e^N.
void fill_lane(const HandfulCounts& handfuls, std::span<const std::int64_t> counts,
               const product::HandfulTables& at, double* lane, std::size_t lanes) {
  const auto cards = cards_by_sort(handfuls, counts);
  const auto shoe = static_cast<double>(cards[0]);
  const double scale = shoe > handfuls.largest ? handfuls.largest / shoe : 1;
  for (std::size_t factor = 0; factor < handfuls.factors.size(); ++factor) {
    const auto [sort, copies] = handfuls.factors[factor];
    const auto left = static_cast<double>(std::max<std::int64_t>(cards[sort] - copies + 1, 0));
    lane[factor * lanes] = left * scale / copies;
  }
  double by_size = 1;
  for (int size = 1; size <= handfuls.largest; ++size) {
    by_size = size > shoe ? 0 : by_size * size / ((shoe - size + 1) * scale);
    lane[(at.by_size + size) * lanes] = by_size;
  }
}

}  // namespace

bool orderings_fit(std::int64_t shoe, std::int64_t cards) {
  double orderings = 1;
  constexpr double kWellWithin = 0x1p126;
  for (std::int64_t dealt = 0; dealt < std::min(shoe, cards) && orderings < kWellWithin; ++dealt)
    orderings *= static_cast<double>(shoe - dealt);
  return orderings < kWellWithin;
}

std::vector<mpq_class> law_by_handfuls(const HandfulCounts& handfuls, std::span<const std::int64_t> counts) {
  const auto cards = cards_by_sort(handfuls, counts);
  const product::HandfulTables at = tables_for(handfuls);
  // No sum is above the number of orderings, so it does no harm if a product that is not used wraps round.
  std::vector<__uint128_t> memory(at.sums + handfuls.outcomes);
  for (std::size_t factor = 0; factor < handfuls.factors.size(); ++factor) {
    const auto [sort, copies] = handfuls.factors[factor];
    memory[factor] = std::max<std::int64_t>(cards[sort] - copies + 1, 0);
  }
  __uint128_t orderings = 1;
  for (std::int64_t size = std::min<std::int64_t>(handfuls.largest, cards[0]); size > 0; --size) {
    memory[at.by_size + size] = orderings;
    orderings *= cards[0] - size + 1;
  }
  memory[at.halves] = 1;
  product::add_handfuls(handfuls.sum, handfuls.orders.data(), at, memory.data());
  const mpz_class denominator = as_gmp(static_cast<__int128_t>(orderings));
  std::vector<mpq_class> law;
  law.reserve(handfuls.outcomes);
  for (const __uint128_t ways : std::span(memory).subspan(at.sums))
    law.push_back(ratio(as_gmp(static_cast<__int128_t>(ways)), denominator));
  return law;
}

void laws_by_handfuls(const HandfulCounts& handfuls, const Shoes& shoes, const WriteLaw& write, Work& work) {
  constexpr std::size_t kAtOnce = product::kNumbersWeighedAtOnce;
  const product::HandfulTables at = tables_for(handfuls);
  const std::size_t numbers = at.sums + handfuls.outcomes;
  const product::Kernel& kernel = product::kernel_for((shoes.count + kAtOnce - 1) / kAtOnce,
                                                      static_cast<double>(numbers * kAtOnce), work);
  const std::size_t lanes = kernel.lanes * kAtOnce;
  work.memory.expect(kernel.table_bytes(static_cast<double>(numbers * kAtOnce)));
  const std::size_t limbs = numbers * lanes * sizeof(double) / sizeof(Limb);
  Arena arena(limbs);
  auto* const memory = reinterpret_cast<double*>(arena.take(limbs));
  std::fill_n(memory + at.halves * lanes, lanes, 1);
  std::vector<double> law(handfuls.outcomes);
  for (std::size_t first = 0; first < shoes.count; first += lanes) {
    work.report(static_cast<double>(first) / static_cast<double>(shoes.count));
    for (std::size_t lane = 0; lane < lanes; ++lane)  // spare lanes repeat the last shoe
      fill_lane(handfuls, shoes.at(std::min(first + lane, shoes.count - 1)), at, memory + lane, lanes);
    std::fill_n(memory + at.sums * lanes, law.size() * lanes, 0);
    kernel.weigh_handfuls(handfuls.sum, handfuls.shares.data(), at, memory);
    for (std::size_t lane = 0; lane < std::min(lanes, shoes.count - first); ++lane) {
      for (std::size_t outcome = 0; outcome < law.size(); ++outcome)
        law[outcome] = std::min(memory[(at.sums + outcome) * lanes + lane], 1.0);
      write(first + lane, law);
    }
  }
}

}  // namespace refait::drawing
