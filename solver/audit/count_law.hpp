// The law of the number of refaits in a run of independent coups.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <vector>

#include "solver/options.hpp"
#include "solver/support/real.hpp"

namespace refait {

// The natural logarithms of P(count < m) and P(count ≥ m), since either may be too small for any
// floating-point number. A chance of 0 has −∞.
struct LogSplit {
  Real below;
  Real from;
};

class CountLaw {
 public:
  virtual ~CountLaw() = default;

  // The count lies between these for certain.
  [[nodiscard]] std::int64_t fewest() const { return fewest_; }
  [[nodiscard]] std::int64_t most() const { return most_; }
  [[nodiscard]] const mpq_class& mean() const { return mean_; }
  [[nodiscard]] const Real& variance() const { return variance_; }

  [[nodiscard]] LogSplit split(std::int64_t count) const;

  // P(least ≤ count ≤ most), for least ≤ most.
  [[nodiscard]] Real within(std::int64_t least, std::int64_t most) const;

 protected:
  void add_coups(std::int64_t coups, const mpq_class& chance);

 private:
  // For fewest() < count ≤ most().
  [[nodiscard]] virtual LogSplit split_inside(std::int64_t count) const = 0;

  std::int64_t fewest_ = 0;
  std::int64_t most_ = 0;
  mpq_class mean_;
  Real variance_;
};

// Every coup has the same chance. A tail costs some 10·√(np) steps.
class BinomialLaw : public CountLaw {
 public:
  BinomialLaw(std::int64_t coups, const mpq_class& chance);

 private:
  [[nodiscard]] LogSplit split_inside(std::int64_t count) const override;

  Real chance_;
  Real complement_;
};

// Each coup has its own chance. The law is built coup by coup, as far as a question needs it.
class UnequalChancesLaw : public CountLaw {
 public:
  UnequalChancesLaw(std::vector<mpq_class> chances, Progress progress);

 private:
  [[nodiscard]] LogSplit split_inside(std::int64_t count) const override;
  void build(std::int64_t top) const;

  std::vector<mpq_class> chances_;
  Progress progress_;
  mutable std::vector<Real> cells_;  // P(count = k); the last cell takes in every larger count
};

}  // namespace refait
