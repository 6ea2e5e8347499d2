#include "solver/series/expansion.hpp"

#include <utility>

#include "state/combinatorics.hpp"

namespace refait {
namespace {

// For one item of one power, in row_derivatives.
double steps_of_reach(const Expansion& expansion, int points) {
  return 2 * static_cast<double>(expansion.values.size()) * steps_of_product(expansion.words(points, 0), 1);
}

}  // namespace

Expansion::Expansion(const Urn& urn, Targets row_targets, int terms)
    : size(card_factor(urn.size())), targets(std::move(row_targets)), order(terms), values{{0, -size}} {
  std::ranges::sort(targets);
  for (int value = 1; value <= std::min(urn.values(), targets.back()); ++value) {
    if (urn.count(value) > 0) values.push_back({value, card_factor(urn.count(value))});
  }
}

// With reach_m(y) = s^(y + m + 1)·[t^y] 1/(s − Σ x_v·t^v)^(m + 1),
//
//   reach_m(y) = reach_m−1(y) + Σ_v x_v·s^(v − 1)·reach_m(y − v)
//
// One pass up to the highest target serves every row, and keeps only the last few y.
std::vector<RowDerivatives> row_derivatives(const Expansion& expansion, StepMeter& meter) {
  const std::vector<Expansion::Value>& values = expansion.values;
  const int kept = values.back().points + 1;
  std::vector<mpz_class> gaps;  // the powers of s from each value to the next, for Horner's rule
  for (std::size_t i = 1; i < values.size(); ++i)
    gaps.push_back(power(mpz_class(expansion.size), values[i].points - std::max(values[i - 1].points, 1)));

  RowDerivatives reach(expansion.most_cards() + 1, std::vector<mpz_class>(kept));
  std::vector<RowDerivatives> rows(expansion.rows(), RowDerivatives(reach.size()));
  for (int y = 0; y <= expansion.targets.back(); ++y) {
    for (int m = 0; m <= expansion.most_cards(); ++m) {
      mpz_class& sum = reach[m][y % kept] = y == 0 && m == 0 ? 1 : 0;
      for (std::size_t i = values.size() - 1; i > 0; --i) {
        if (values[i].points <= y)
          mpz_addmul_ui(sum.get_mpz_t(), reach[m][(y - values[i].points) % kept].get_mpz_t(),
                        values[i].count);
        if (y > 0) sum *= gaps[i - 1];
      }
      if (m > 0) sum += reach[m - 1][y % kept];
      for (int row = 0; row < expansion.rows(); ++row) {
        const int points = expansion.targets[row] - y;
        if (points < 0 || points > expansion.most_points(expansion.targets[row], m)) continue;
        if (rows[row][m].empty()) rows[row][m].resize(points + 1);
        rows[row][m][points] = sum;
      }
      meter.advance(steps_of_reach(expansion, y));
    }
  }
  return rows;
}

SeriesCost row_derivatives_cost(const Expansion& expansion) {
  const int highest = expansion.targets.back();
  SeriesCost cost;
  for (int m = 0; m <= expansion.most_cards(); ++m) {
    cost.steps += (highest + 1) * steps_of_reach(expansion, highest / 2);
    cost.bytes += (expansion.values.back().points + 1) * bytes_of_number(expansion.words(highest, m));
    for (const int target : expansion.targets)
      cost.bytes += (expansion.most_points(target, m) + 1) * bytes_of_number(expansion.words(target, m));
  }
  return cost;
}

// Term j is (s + 1)·[ε^j] P(ε)/(s + ε), which is (s + 1)·[ε^j] (s + 2ε)···(s + R·ε)·Q(ε).
std::vector<mpq_class> terms_of_mean(const Expansion& expansion, PowerSeries mean, StepMeter& meter) {
  const mpz_class cards = expansion.size;
  for (int row = 2; row <= expansion.rows(); ++row) {
    for (int j = expansion.order - 1; j > 0; --j) mean[j] += row * cards * mean[j - 1];
  }
  const int points = sum_of(expansion.targets);
  std::vector<mpq_class> terms;
  for (int j = 0; j < expansion.order; ++j) {
    terms.push_back(ratio((cards + 1) * mean[j], power(cards, points + 2 * j + 1)));
    meter.advance(steps_of_product(expansion.words(points, 0), expansion.words(points, 0)));
  }
  return terms;
}

}  // namespace refait
