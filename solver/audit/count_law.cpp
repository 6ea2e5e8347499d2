#include "solver/audit/count_law.hpp"

#include <algorithm>
#include <utility>

#include "state/combinatorics.hpp"

namespace refait {
namespace {

// log P(count ≥ m) for m above the mean, where the terms C(n, k)·p^k·q^(n − k) only fall. The first
// comes from log Γ, and each of the others is the last times (n − k)/(k + 1)·p/q.
Real log_upper_tail(std::int64_t coups, std::int64_t count, const Real& chance, const Real& complement) {
  const Real log_first = log_gamma(Real(coups + 1)) - log_gamma(Real(count + 1)) -
                         log_gamma(Real(coups - count + 1)) + log(chance) * count +
                         log(complement) * (coups - count);
  const Real odds = chance / complement;
  const Real negligible = exp(Real(-60));
  const Real one = 1;
  Real coups_left = coups - count;
  Real next_count = count + 1;
  Real sum;
  for (Real term = 1; term > negligible; coups_left -= one, next_count += one) {
    sum += term;
    ((term *= odds) *= coups_left) /= next_count;
  }
  return log_first + log(sum);
}

Real log_of_complement(const Real& log_chance) { return log1p(-exp(log_chance)); }

}  // namespace

void CountLaw::add_coups(std::int64_t coups, const mpq_class& chance) {
  if (chance == 1) fewest_ += coups;
  if (chance > 0) most_ += coups;
  mean_ += chance * big(coups);
  variance_ += Real(mpq_class(chance * (1 - chance))) * coups;
}

LogSplit CountLaw::split(std::int64_t count) const {
  if (count <= fewest_) return {.below = log(Real(0)), .from = 0};
  if (count > most_) return {.below = 0, .from = log(Real(0))};
  return split_inside(count);
}

// The difference of the smaller pair of tails, so that a range far from the mean keeps its digits.
Real CountLaw::within(std::int64_t least, std::int64_t most) const {
  const LogSplit start = split(least);
  const LogSplit end = split(most + 1);
  return start.from < end.below ? exp(start.from) - exp(end.from) : exp(end.below) - exp(start.below);
}

BinomialLaw::BinomialLaw(std::int64_t coups, const mpq_class& chance)
    : chance_(chance), complement_(mpq_class(1 - chance)) {
  add_coups(coups, chance);
}

// The tail away from the mean is summed, so that a tiny one is never a difference of large numbers.
LogSplit BinomialLaw::split_inside(std::int64_t count) const {
  if (big(2 * count - 1) > 2 * mean()) {
    const Real from = log_upper_tail(most(), count, chance_, complement_);
    return {.below = log_of_complement(from), .from = from};
  }
  const Real below = log_upper_tail(most(), most() - count + 1, complement_, chance_);
  return {.below = below, .from = log_of_complement(below)};
}

UnequalChancesLaw::UnequalChancesLaw(std::vector<mpq_class> chances, Progress progress)
    : chances_(std::move(chances)), progress_(std::move(progress)) {
  for (const mpq_class& chance : chances_) add_coups(1, chance);
}

// The coefficients of Π (q_i + p_i·z). Only sums of positive numbers occur.
void UnequalChancesLaw::build(std::int64_t top) const {
  std::vector<Real> cells(top + 1);
  cells.front() = 1;
  std::int64_t coups = 0;
  for (const mpq_class& exact_chance : chances_) {
    const Real chance(exact_chance);
    const Real complement(mpq_class(1 - exact_chance));
    cells[top] += cells[top - 1] * chance;
    for (std::int64_t k = std::min(++coups, top - 1); k > 0; --k)
      cells[k].mix(complement, cells[k - 1], chance);
    cells.front() *= complement;
    if (progress_) progress_(static_cast<double>(coups) / static_cast<double>(chances_.size()));
  }
  cells_ = std::move(cells);
}

LogSplit UnequalChancesLaw::split_inside(std::int64_t count) const {
  if (count >= std::ssize(cells_)) {
    // Room for the questions that usually follow: ten standard deviations above the mean.
    const Real usual_top = Real(mean()) + sqrt(variance()) * 10 + 10;
    build(std::min(std::max<std::int64_t>(count + count / 8 + 1, usual_top.nearest()), most()));
  }
  Real below;
  Real from;
  for (std::int64_t k = 0; k < std::ssize(cells_); ++k) (k < count ? below : from) += cells_[k];
  if (below < from) return {.below = log(below), .from = log1p(-below)};
  return {.below = log1p(-from), .from = log(from)};
}

}  // namespace refait
