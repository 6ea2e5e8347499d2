#include "solver/polynomial/folding.hpp"

#include <algorithm>

#include "state/combinatorics.hpp"

namespace refait::polynomial {
namespace {

constexpr int kMostSumsAtOnce = 2;
constexpr int kLimbsWorthACancelCheck = 16;

// The multinomial C(x_1; a, a′) is largest when its three parts are as even as the targets allow.
mpz_class largest_ace_weight(std::int64_t aces, int first_target, int second_target) {
  const std::int64_t fewer = std::min<std::int64_t>({first_target, second_target, aces / 3});
  const std::int64_t more = std::min<std::int64_t>(std::max(first_target, second_target), (aces - fewer) / 2);
  return binomial(aces, fewer) * binomial(aces - fewer, more);
}

}  // namespace

int Folding::weight_limbs(const Calculator& calculator, const Urn& urn) {
  const mpz_class largest =
      largest_ace_weight(urn.count(1), calculator.first().target(), calculator.second().target());
  return limbs_for(bit_size(largest), calculator.kernel().limb_bits);
}

double Folding::bytes(const Calculator& calculator, int weight_limbs) {
  const double entries =
      (calculator.first().target() + 1.0) * (calculator.second().target() + calculator.kernel().lanes);
  return entries * sizeof(Limb) *
         (weight_limbs + kMostSumsAtOnce * (calculator.kernel().limbs + weight_limbs + 1));
}

Folding::Folding(const Calculator& calculator, const Urn& urn, const Work& work)
    : calculator_(calculator),
      work_(work),
      cards_(urn.size()),
      dealable_(dealable_cards(urn)),
      first_target_(calculator.first().target()),
      second_target_(calculator.second().target()),
      line_(second_target_ + calculator.kernel().lanes),
      cards_by_k_(calculator.first().cards_by_k()),
      most_first_cards_(most_cards_within(urn, first_target_)),
      most_second_cards_(most_cards_within(urn, second_target_)) {
  weight_limbs_ = weight_limbs(calculator, urn);
  // One more limb holds the sum of the products, of which there are fewer than 2^26.
  sum_limbs_ = calculator.kernel().limbs + weight_limbs_ + 1;
  k_stride_ = sum_limbs_ * line_;
  work.memory.expect(bytes(calculator, weight_limbs_));
  weigh_aces(urn.count(1));

  factorials_.emplace_back(1);
  for (int n = 1; n <= std::max(most_first_cards_, most_second_cards_); ++n)
    factorials_.emplace_back(factorials_.back() * n);
}

void Folding::weigh_aces(std::int64_t aces) {
  weights_.resize(weight_limbs_ * (first_target_ + 1) * line_);
  weighted_points_.resize(weight_limbs_ * line_, kEmptyRange);
  const int limb_bits = calculator_.kernel().limb_bits;
  mpz_class first_ways = 1;
  mpz_class ways;
  for (int a = 0; a <= std::min<std::int64_t>(first_target_, aces); ++a) {
    if (weight_limbs_ >= kLimbsWorthACancelCheck) work_.allow_cancel();
    const int points = first_target_ - a;
    ways = first_ways;
    for (int second_a = 0; second_a <= std::min<std::int64_t>(second_target_, aces - a); ++second_a) {
      const int second_points = second_target_ - second_a;
      const int bits = bit_size(ways);
      for (int limb = 0; limb * limb_bits < bits; ++limb) {
        weights_.at((limb * (first_target_ + 1) + points) * line_ + second_points) =
            limb_of(ways.get_mpz_t(), limb, limb_bits);
        widen(weighted_points_[limb * line_ + second_points], {points, points});
      }
      ways *= card_factor(aces - a - second_a);
      mpz_divexact_ui(ways.get_mpz_t(), ways.get_mpz_t(), second_a + 1);
    }
    first_ways = first_ways * card_factor(aces - a) / (a + 1);
  }
}

void Folding::add(Sums& sums, int slice, const Polynomial& polynomial) const {
  const int lanes = calculator_.kernel().lanes;
  for (int index = 0; index < calculator_.columns(slice); ++index) {
    const int second_points = calculator_.second().points(slice).first + index * lanes;
    for (int limb = 0; limb < weight_limbs_; ++limb) {
      Range weighted = kEmptyRange;
      for (int lane = 0; lane < lanes; ++lane)
        widen(weighted, weighted_points_[limb * line_ + second_points + lane]);
      if (weighted.first > weighted.last) break;
      if (sum_limbs_ >= kLimbsWorthACancelCheck) work_.allow_cancel();
      calculator_.kernel().fold({.column = calculator_.column(polynomial, slice, index),
                                 .cell_at = calculator_.first().cell_at(),
                                 .cards_by_k = cards_by_k_,
                                 .most_cards = calculator_.most_first_cards(slice),
                                 .weighted_points = weighted,
                                 .weights = &weights_[limb * (first_target_ + 1) * line_ + second_points],
                                 .weights_stride = line_,
                                 .sums = &sums[limb * line_ + second_points - slice],
                                 .limb_stride = line_,
                                 .k_stride = k_stride_});
    }
  }
}

// S[N, N′], or null where no rows have so many cards.
const Limb* Folding::sum_for(const Sums& sums, int cards, int second_cards) const {
  if (cards > most_first_cards_ || second_cards > most_second_cards_) return nullptr;
  return &sums[(first_target_ - cards) * k_stride_ + second_target_ - second_cards];
}

// Adds two sums into GMP's limbs, passing on any carries that the kernel left.
void Folding::read_both(const Limb* sum, const Limb* other, std::vector<Limb>& limbs) const {
  const int limb_bits = calculator_.kernel().limb_bits;
  std::size_t size = 0;
  DoubleLimb pending = 0;
  int shift = 0;
  for (std::size_t at = 0; at < k_stride_; at += line_) {
    pending += (DoubleLimb{sum != nullptr ? sum[at] : 0} + (other != nullptr ? other[at] : 0)) << shift;
    shift += limb_bits;
    if (shift < kLimbBits) continue;
    limbs[size++] = static_cast<Limb>(pending);
    pending >>= kLimbBits;
    shift -= kLimbBits;
  }
  for (; size < limbs.size(); pending >>= kLimbBits) limbs[size++] = static_cast<Limb>(pending);
}

mpq_class Folding::chance(Sums& sums, int marks) const {
  const auto most =
      static_cast<int>(std::min<std::int64_t>(most_first_cards_ + most_second_cards_, dealable_ - marks));
  std::vector<Limb> limbs(sum_limbs_);
  mpz_class ways;
  mpz_class diagonal;
  int longest = -1;  // the most cards met so far; the ways are out of (s)_(longest + marks)
  for (int cards = 0; cards <= most; ++cards) {
    if (sum_limbs_ >= kLimbsWorthACancelCheck) work_.allow_cancel();
    // Σ_N S[N, m − N]·N!·(m − N)!, a cell with its mirror image, by Horner's rule in the larger factorial
    diagonal = 0;
    const int last = std::min({cards / 2, most_first_cards_, most_second_cards_});
    for (int n = std::max(cards - std::max(most_first_cards_, most_second_cards_), 0); n <= last; ++n) {
      diagonal *= cards - n + 1;
      read_both(sum_for(sums, n, cards - n), 2 * n < cards ? sum_for(sums, cards - n, n) : nullptr, limbs);
      mpz_addmul(diagonal.get_mpz_t(), LimbView(limbs.data(), limbs.size()).get(),
                 factorials_[n].get_mpz_t());
    }
    if (diagonal == 0) continue;
    diagonal *= factorials_[cards - last];
    for (; longest < cards; ++longest) ways *= card_factor(cards_ - marks - longest);
    ways += diagonal;
  }
  std::fill(sums.begin(), sums.end(), 0);
  return longest < 0 ? mpq_class(0) : ratio(ways, falling_factorial(cards_, longest + marks));
}

mpq_class Folding::chance_of(const Polynomial& polynomial, int marks) const {
  Sums sums = empty_sums();
  for (int slice = 0; slice < calculator_.slices(); ++slice) add(sums, slice, polynomial);
  return chance(sums, marks);
}

}  // namespace refait::polynomial
