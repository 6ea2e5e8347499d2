#include "solver/replacement.hpp"

#include <algorithm>
#include <cmath>

#include "state/combinatorics.hpp"

namespace refait::replacement {
namespace {

// Both engines give Z(0) … Z(target), each as its numerator over s^target.
using HitWays = std::vector<mpz_class>;

// Equation (1) with counts that never change:   Z(x) = Σ_v (x_v / s) · Z(x − v)
HitWays ways_by_equation(const Urn& urn, int target, Work& work) {
  HitWays ways(target + 1);
  ways[0] = power(big(urn.size()), target);
  for (int x = 1; x <= target; ++x) {
    for (int value = 1; value <= std::min(x, urn.values()); ++value)
      ways[x] += ways[x - value] * card_factor(urn.count(value));
    ways[x] /= card_factor(urn.size());
    work.report(static_cast<double>(x) / target);
  }
  return ways;
}

// The generating function:   Σ_x Z(x)·t^x = Σ_n (Σ_v x_v·t^v / s)^n
HitWays ways_by_powers(const Urn& urn, int target, Work& work) {
  HitWays ways(target + 1);
  HitWays deals(target + 1);  // of n cards, by their points
  ways[0] = deals[0] = 1;
  for (int n = 1; n <= target; ++n) {
    for (int x = target; x >= 0; --x) {
      deals[x] = 0;
      for (int value = 1; value <= std::min(x, urn.values()); ++value)
        deals[x] += deals[x - value] * card_factor(urn.count(value));
      ways[x] = ways[x] * card_factor(urn.size()) + deals[x];
    }
    work.report(static_cast<double>(n) / target);
  }
  return ways;
}

HitWays hit_ways(const Urn& urn, int target, Engine engine, Work& work) {
  work.memory.expect(2.0 * target * target * std::log2(static_cast<double>(urn.size())) / 8);
  work.states_solved += target;
  return (engine == Engine::polynomial ? ways_by_powers : ways_by_equation)(urn, target, work);
}

// A row passes x by o when it hits some y < x and then draws x + o − y.
Law row_law(const Urn& urn, int target, Engine engine, Work& work) {
  const HitWays ways = hit_ways(urn, target, engine, work);
  Law law(urn.values());
  for (int over = 0; over < urn.values(); ++over) {
    mpz_class sum;
    for (int last = over + 1; last <= std::min(urn.values(), target + over); ++last) {
      sum += ways[target + over - last] * card_factor(urn.count(last));
    }
    law[over] = ratio(sum, ways[0] * card_factor(urn.size()));
  }
  return law;
}

}  // namespace

mpq_class hit(const Urn& urn, const Targets& targets, Engine engine, Work& work) {
  mpq_class chance = 1;
  for (const int target : targets) chance *= row_law(urn, target, engine, work).front();
  return chance;
}

Law totals(const Urn& urn, const Targets& targets, Engine engine, Work& work) {
  Law law{1};
  for (const int target : targets) {
    const Law row = row_law(urn, target, engine, work);
    Law longer;
    for (const mpq_class& before : law) {
      for (const mpq_class& chance : row) longer.emplace_back(before * chance);
    }
    law = std::move(longer);
  }
  return law;
}

GridCells grid(const Urn& urn, const GridShape& shape, Engine engine, Work& work) {
  const HitWays ways = hit_ways(urn, std::max(shape.first, shape.second), engine, work);
  std::vector<mpq_class> row;
  row.reserve(ways.size());
  for (const mpz_class& hits : ways) {
    row.push_back(ratio(hits, ways.front()));
    work.allow_cancel();
  }
  GridCells chances(shape.cells());
  for (int target = 0; target <= shape.first; ++target) {
    for (int second = 0; second <= shape.second; ++second) {
      chances[shape.cell(target, second)] = row[target] * row[second];
      work.allow_cancel();
    }
  }
  return chances;
}

std::vector<Law> totals_by_first_card(const Urn& urn, const Targets& targets, Engine engine, Work& work) {
  std::vector<Law> laws;
  Targets rest = targets;
  for (int value = 1; value <= urn.values(); ++value) {
    --rest.front();
    for (mpq_class& cell : laws.emplace_back(totals(urn, rest, engine, work)))
      cell *= ratio(big(urn.count(value)), big(urn.size()));
  }
  return laws;
}

}  // namespace refait::replacement
