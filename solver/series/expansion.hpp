// Taylor's expansion about the draw with replacement, on which cluster_table and row_product both build.
//
// Let the G_v be independent, with E[exp(a·G_v)] = (1 + ε·a)^(x_v/ε), so that E[G_v^c] is
// x_v·(x_v − ε)···(x_v − (c − 1)ε). The denominators come from one more value, worth nothing, whose count
// is x_0 = −s − (R + 1)ε for R rows. Then
//
//   P(ε) = (s + ε)···(s + R·ε)·Q(ε)        Q(ε) = E[ Π_rows [t^x] 1/(−Σ_v G_v·t^v) ]
//
// Expand a row in δ_v = G_v − x_v (and δ_0 = G_0 + s). A monomial of m cards worth d points has for its
// coefficient the number of their orders, times
//
//   D(m, d) = [t^(x − d)] 1/(s − Σ_v≥1 x_v·t^v)^(m + 1)
//
// The mean of δ_v^c is of order ε^⌈c/2⌉, so ε^j needs 2j cards at most, whatever the targets.
#pragma once

#include "solver/series/effort.hpp"
#include "state/urn.hpp"

namespace refait {

struct Expansion {
  struct Value {
    int points;
    long count;  // for the value worth nothing, −s
  };

  Expansion(const Urn& urn, Targets row_targets, int terms);

  [[nodiscard]] int rows() const { return static_cast<int>(targets.size()); }
  [[nodiscard]] int most_cards() const { return 2 * (order - 1); }
  [[nodiscard]] int most_points(int target, int cards) const {
    return std::min(target, cards * values.back().points);
  }
  // About the size of s^exponent times the orders of so many cards.
  [[nodiscard]] double words(double exponent, int cards) const {
    return 1 + (exponent * std::log2(static_cast<double>(size)) + cards * std::log2(cards + 1.0)) / 64;
  }

  long size;
  Targets targets;  // the lowest first
  int order;
  std::vector<Value> values;  // from 0 up: those that the urn holds and that fit a target
};

// Item [m][d] is s^(x − d + m + 1)·D(m, d), a whole number.
using RowDerivatives = std::vector<std::vector<mpz_class>>;

// For each row.
std::vector<RowDerivatives> row_derivatives(const Expansion& expansion, StepMeter& meter);
SeriesCost row_derivatives_cost(const Expansion& expansion);

// Laplace's terms, from the whole numbers s^(Σx + R + 2j)·[ε^j] Q(ε).
std::vector<mpq_class> terms_of_mean(const Expansion& expansion, PowerSeries mean, StepMeter& meter);

}  // namespace refait
