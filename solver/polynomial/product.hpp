// Poisson's generating product, nos. 2 and 5, less its aces, expanded whole for urns unlike the game's:
//
//   F = Π_(v > 1) f_v^(x_v),   f_v = 1 + u·t^v + w·θ^v
//
// F[n, σ; n′, σ′] counts the ways to choose n cards worth σ for one row and n′ worth σ′ for the other.
// Taking a card v out of the urn divides F by f_v.
#pragma once

#include <gmpxx.h>

#include <optional>

#include "solver/polynomial/calculator.hpp"
#include "solver/polynomial/folding.hpp"

namespace refait::polynomial {

// How large a product a question needs, and how much work it will do on it.
struct Needs {
  int first_target = 0;
  int second_target = 0;  // 0 for a single row
  int slack = 0;          // the most points that marked cards add to one row
  // No folded coefficient is more than this many times the ways to choose the two rows' unmarked cards.
  mpz_class mark_ways = 1;
  Storage storage{};  // besides F
  double passes = 0;  // over a whole polynomial; only for the estimate
  int chances = 1;    // in the answer; only for the estimate
};

class Product {
 public:
  Product(const Urn& urn, const Needs& needs, Work& work, Arithmetic arithmetic = best_arithmetic());
  Product(const Product&) = delete;
  Product& operator=(const Product&) = delete;

  [[nodiscard]] const Urn& urn() const { return urn_; }
  [[nodiscard]] const Polynomial& f() const { return f_; }
  [[nodiscard]] Calculator& calculator() { return calculator_; }
  [[nodiscard]] const Folding& folding() const { return *folding_; }
  [[nodiscard]] Work& work() { return work_; }

  // The proven width of a coefficient. Throws LimitError if even finding it would take too much memory.
  static int bits_needed(const Urn& urn, const Needs& needs, const Work& work);
  static Cost estimate(const Urn& urn, const Needs& needs);

 private:
  void expand();

  Urn urn_;
  Work& work_;
  Calculator calculator_;
  Polynomial f_;
  std::optional<Folding> folding_;
};

}  // namespace refait::polynomial
