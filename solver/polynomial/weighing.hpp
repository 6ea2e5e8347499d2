// From the coefficients G of the whole product, aces included, to the chance of every pair of targets:
//
//   P(x, x′) = Σ G[N, x; N′, x′] · W[N, N′] / D,   W[N, N′] = D · N!·N′! / (s)_(N + N′)
//
// D is the least number that makes every W whole, so that only the last step has a fraction to reduce.
#pragma once

#include <gmpxx.h>

#include <algorithm>
#include <span>
#include <vector>

#include "solver/question.hpp"
#include "solver/support/limbs.hpp"
#include "solver/work.hpp"

namespace refait::polynomial {

class Weighing {
 public:
  Weighing(const Urn& urn, const GridShape& shape, Work& work);

  // It takes no more than this, which the caller claims before any long work.
  static double bytes(const Urn& urn, const GridShape& shape);

  // The most cards that the first row can have beside so many in the second; negative if it cannot be dealt.
  [[nodiscard]] int most_cards(int second_cards) const {
    return second_cards > most_second_cards_ ? -1 : std::min(most_first_cards_, most_in_both_ - second_cards);
  }

  // Adds G[cards, points; second_cards, second_points] = `ways`. A sum ends at 2·D at most, so the limbs
  // that a product would have above the sum's are zeros.
  void add(int cards, int points, int second_cards, int second_points, std::span<const Limb> ways) {
    Limb* const sum = &sums_[shape_.cell(points, second_points) * size_];
    const Limb* const weight = &weights_[weight_at(cards, second_cards)];
    for (std::size_t i = 0; i < std::min(ways.size(), size_); ++i) {
      if (ways[i] != 0) mpn_addmul_1(sum + i, weight, static_cast<mp_size_t>(size_ - i), ways[i]);
    }
  }

  [[nodiscard]] GridCells chances() const;

  // For a square grid: the mean of each cell and its mirror image.
  [[nodiscard]] GridCells mirrored_chances() const;

 private:
  template <class Use>
  void for_each_weight(std::int64_t urn_cards, const Use& use);

  [[nodiscard]] std::size_t weight_at(int cards, int second_cards) const {
    return (static_cast<std::size_t>(second_cards) * (most_first_cards_ + 1) + cards) * size_;
  }
  [[nodiscard]] mpz_class sum(std::size_t cell) const { return LimbView(&sums_[cell * size_], size_).copy(); }

  GridShape shape_;
  Work& work_;
  int most_first_cards_;
  int most_second_cards_;
  int most_in_both_;
  mpz_class denominator_ = 1;
  std::size_t size_ = 0;  // of a weight and of a sum, in limbs
  std::vector<Limb> weights_;
  std::vector<Limb> sums_;
};

}  // namespace refait::polynomial
