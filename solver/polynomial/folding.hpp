// From coefficients to chances. The aces were left out of the product and come back here: a row that is
// a points short takes a aces, so that it has N = n + a = x − k cards, where k = σ − n.
//
//   S[N, N′] = Σ F[n, σ; n′, σ′] · C(x_1, a) · C(x_1 − a, a′)
//   P = Σ S[N, N′] · N!·N′! / (s)_(N + N′ + marks),   over N + N′ + marks ≤ s − burn
//
// The weight in the second line is what Poisson's integrals of nos. 2 and 5 amount to. Marked cards, whose
// place in their row is fixed, count in `marks` alone.
#pragma once

#include <gmpxx.h>

#include <vector>

#include "solver/polynomial/calculator.hpp"

namespace refait::polynomial {

// S, by k, limb and k′.
using Sums = std::vector<Limb>;

class Folding {
 public:
  Folding(const Calculator& calculator, const Urn& urn, const Work& work);

  // The limbs of the largest weight, and the memory for the weights and the sums.
  static int weight_limbs(const Calculator& calculator, const Urn& urn);
  static double bytes(const Calculator& calculator, int weight_limbs);

  [[nodiscard]] Sums empty_sums() const { return Sums((first_target_ + 1) * k_stride_); }

  void add(Sums& sums, int slice, const Polynomial& polynomial) const;

  // P, leaving the sums empty.
  [[nodiscard]] mpq_class chance(Sums& sums, int marks) const;

  // P for one whole polynomial.
  [[nodiscard]] mpq_class chance_of(const Polynomial& polynomial, int marks) const;

 private:
  void weigh_aces(std::int64_t aces);
  [[nodiscard]] const Limb* sum_for(const Sums& sums, int cards, int second_cards) const;
  void read_both(const Limb* sum, const Limb* other, std::vector<Limb>& limbs) const;

  const Calculator& calculator_;
  const Work& work_;
  std::int64_t cards_;
  std::int64_t dealable_;
  int first_target_;
  int second_target_;
  std::size_t line_;  // a line has an entry for each σ′ or k′, and room for the last vector
  int weight_limbs_;
  int sum_limbs_;
  std::size_t k_stride_;
  std::vector<Limb> weights_;           // by limb, σ and σ′
  std::vector<Range> weighted_points_;  // by limb and σ′: the σ whose weight has that limb
  std::vector<Range> cards_by_k_;
  int most_first_cards_;
  int most_second_cards_;
  std::vector<mpz_class> factorials_;
};

}  // namespace refait::polynomial
