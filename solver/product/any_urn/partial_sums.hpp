// A problem's sums over the parts done so far, modulo each prime. They can be saved, and taken up again on
// any vector path and any number of threads.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "solver/product/any_urn/plan.hpp"
#include "solver/product/primes.hpp"

namespace refait::product {

class PartialSums {
 public:
  // It starts from what the store holds, if there is one.
  PartialSums(const Plan& plan, std::int64_t parts, StateStore* store);

  [[nodiscard]] std::span<const std::uint32_t> primes() const { return moduli_.primes(); }
  [[nodiscard]] std::int64_t parts_done(std::size_t prime) const { return by_prime_[prime].parts_done; }

  // The sums of the next so many parts for the prime at this index, as a Job gives them.
  void add(std::size_t prime, std::int64_t parts, const double* sums);

  // Writes what has changed to the store.
  void save();

  // Once every part is done: the answer, in the order in which it was asked for. The store is rid of the
  // parts.
  [[nodiscard]] std::vector<mpq_class> finish(const Work& work);

 private:
  struct OfPrime {
    std::vector<std::uint32_t> sums;  // by class
    std::int64_t parts_done = 0;
    std::int64_t parts_saved = 0;
  };

  void sort_into_classes();
  void load(std::size_t prime);
  [[nodiscard]] std::string key(std::size_t prime) const;

  const Plan& plan_;
  std::int64_t parts_;
  StateStore* store_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  mpz_class shared_;
  mpz_class denominator_;
  Moduli moduli_;
  // Chances that differ only by a change of places among the rows are equal, and form a class. A point or a
  // line stands for its own changes of places, so its sums are right only in the mean over a class.
  std::vector<std::uint32_t> class_of_;  // by sum
  std::vector<std::uint32_t> place_of_;  // by sum: in the answer
  std::vector<std::uint32_t> class_sizes_;
  std::vector<OfPrime> by_prime_;
};

}  // namespace refait::product
