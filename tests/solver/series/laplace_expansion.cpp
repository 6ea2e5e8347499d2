#include "tests/solver/series/laplace_expansion.hpp"

#include <array>
#include <map>

#include "state/combinatorics.hpp"

namespace refait::testing {
namespace {

// A polynomial in u, t, w and θ, by their powers.
using CardPolynomial = std::map<std::array<int, 4>, mpq_class>;

// A power series in y.
using SeriesInY = std::vector<CardPolynomial>;

// Arithmetic that drops what is past t^x or θ^x′.
struct TruncatedRing {
  int first_target;
  int second_target;

  void add_product(CardPolynomial& sum, const CardPolynomial& left, const CardPolynomial& right,
                   const mpq_class& factor) const {
    for (const auto& [a, p] : left) {
      for (const auto& [b, q] : right) {
        if (a[1] + b[1] > first_target || a[3] + b[3] > second_target) continue;
        sum[{a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]}] += p * q * factor;
      }
    }
  }

  [[nodiscard]] CardPolynomial product(const CardPolynomial& left, const CardPolynomial& right,
                                       const mpq_class& factor = 1) const {
    CardPolynomial result;
    add_product(result, left, right, factor);
    return result;
  }

  // 1/Z = (1/s)·Σ (1 − Z/s)^n, where s is the constant term.
  [[nodiscard]] CardPolynomial inverse(CardPolynomial polynomial) const {
    const mpq_class constant = polynomial.extract({0, 0, 0, 0}).mapped();
    CardPolynomial result;
    for (int n = 0; n <= first_target + second_target; ++n) {
      result = product(result, polynomial, -1 / constant);
      result[{0, 0, 0, 0}] += 1 / constant;
    }
    return result;
  }
};

// Z_1 + Z_2·y + Z_3·y² + …, with Z_m = Σ x_v·z_v^m and z_v = 1 − u·t^v − w·θ^v.
SeriesInY power_sums(const Urn& urn, const TruncatedRing& ring, int order) {
  SeriesInY sums(order);
  for (int value = 1; value <= urn.values(); ++value) {
    const CardPolynomial z{{{0, 0, 0, 0}, 1}, {{1, value, 0, 0}, -1}, {{0, 0, 1, value}, -1}};
    CardPolynomial raised{{{0, 0, 0, 0}, 1}};
    for (CardPolynomial& sum : sums) {
      ring.add_product(sum, raised, z, big(urn.count(value)));
      raised = ring.product(raised, z);
    }
  }
  return sums;
}

}  // namespace

// With V = 1/(Z_1 + Z_2·y + …), the terms are V, V·V′, V·(V·V′)′, … at y = 0, and each is worth
// (s + 1)·Σ [u^n t^x w^n′ θ^x′]·n!·n′!/(n + n′)!.
std::vector<mpq_class> laplace_terms(const Urn& urn, int first_target, int second_target, int order) {
  const TruncatedRing ring{first_target, second_target};
  const SeriesInY sums = power_sums(urn, ring, order);
  SeriesInY v{ring.inverse(sums.front())};
  for (int k = 1; k < order; ++k) {
    CardPolynomial known;
    for (int j = 1; j <= k; ++j) ring.add_product(known, sums[j], v[k - j], -1);
    v.push_back(ring.product(known, v.front()));
  }

  std::vector<mpq_class> terms;
  for (SeriesInY term = v; !term.empty();) {
    mpq_class worth;
    for (const auto& [powers, coefficient] : term.front()) {
      if (powers[1] != first_target || powers[3] != second_target) continue;
      worth += coefficient / binomial(powers[0] + powers[2], powers[0]);
    }
    terms.emplace_back(worth * big(urn.size() + 1));
    SeriesInY next(term.size() - 1);
    for (std::size_t k = 0; k < next.size(); ++k) {
      for (std::size_t j = 0; j <= k; ++j) ring.add_product(next[k], term[j + 1], v[k - j], j + 1);
    }
    term = next;
  }
  return terms;
}

}  // namespace refait::testing
