// A method for the series: what it is expected to take, and how it reports its progress.
#pragma once

#include <gmpxx.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "solver/support/progress.hpp"
#include "state/urn.hpp"

namespace refait {

// The first coefficients of a power series, the constant first.
using PowerSeries = std::vector<mpz_class>;

// A step is about one machine word read or written.
inline constexpr double kMaxSeriesSteps = 2e11;

// An estimate may stop counting once it is past kMaxSeriesSteps.
struct SeriesCost {
  double steps = 0;
  double bytes = 0;

  void operator+=(const SeriesCost& more) {
    steps += more.steps;
    bytes += more.bytes;
  }
};

// With what GMP and the allocator add.
inline double bytes_of_number(double words) { return 8 * (words + 5); }

// To add the product of two numbers to a third. GMP beats the schoolbook from a few dozen words up.
inline double steps_of_product(double words, double other_words) {
  constexpr double kStepsOfCall = 12;
  constexpr double kSchoolbookWords = 32;
  const auto [fewer, more] = std::minmax(words, other_words);
  return kStepsOfCall + more * std::min(fewer, std::sqrt(fewer * kSchoolbookWords));
}

// Turns the steps done into a share of those expected. `progress` must outlive it.
class StepMeter {
 public:
  StepMeter(const Progress& progress, double expected) : progress_(progress), expected_(expected + 1) {}

  void advance(double steps) {
    constexpr double kStepsBetweenReports = 1e6;
    done_ += steps;
    if (done_ < next_report_ || !progress_) return;
    next_report_ = done_ + kStepsBetweenReports;
    progress_(std::min(done_ / expected_, 1.0));
  }

 private:
  const Progress& progress_;
  double expected_;
  double done_ = 0;
  double next_report_ = 0;
};

// The urn must not be empty, and is taken to be without replacement.
struct SeriesMethod {
  int fewest_rows;
  int most_rows;
  SeriesCost (*cost)(const Urn&, const Targets&, int order);
  std::vector<mpq_class> (*terms)(const Urn&, const Targets&, int order, StepMeter&);

  [[nodiscard]] bool takes(const Targets& targets) const {
    return fewest_rows <= std::ssize(targets) && std::ssize(targets) <= most_rows;
  }
};

// Each is in the source of its name.
extern const SeriesMethod kScaledDeals, kClusterTable, kRowProduct;

}  // namespace refait
