// What the loops of both general methods work with: the arithmetic, the memory, and the factors of the
// weights.
#pragma once

#include "solver/product/paths/prelude.hpp"

namespace refait::product {

template <class Arithmetic>
class Bench {
 public:
  using Number = typename Arithmetic::Number;

  Bench(const Job& job, const Arithmetic& arithmetic) : job(job), arithmetic(arithmetic) {
    job.memory.rewind(0);
    const int points = problem.points() + 2;
    sums = zeros(problem.sums);
    factorials = take(points + 1);
    inverse_factorials = take(points + 1);
    orders_left = take(points + 1);
    if (job.same_primes) return;
    factorials[0] = of(1);
    for (int n = 1; n <= points; ++n) factorials[n] = times(factorials[n - 1], of(n));
    inverse_factorials[points] = arithmetic.reciprocal(factorials[points]);
    for (int n = points; n > 0; --n) inverse_factorials[n - 1] = times(inverse_factorials[n], of(n));
    clear(orders_left, points + 1);
    orders_left[problem.most_cards] = of(1);
    for (int n = problem.most_cards; n > 0; --n)
      orders_left[n - 1] = times(orders_left[n], of(problem.cards - n + 1));
  }

  [[nodiscard]] Number* take(std::size_t numbers) const {
    return reinterpret_cast<Number*>(job.memory.take(numbers * (sizeof(Number) / sizeof(Limb))));
  }
  [[nodiscard]] Number* zeros(std::size_t numbers) const { return clear(take(numbers), numbers); }
  static Number* clear(Number* first, std::size_t numbers) {
    return static_cast<Number*>(std::memset(static_cast<void*>(first), 0, numbers * sizeof(Number)));
  }

  [[nodiscard]] Number of(std::int64_t whole) const { return arithmetic.of(whole); }
  [[gnu::always_inline]] Number reduce(const Number& number) const { return arithmetic.reduce(number); }
  [[gnu::always_inline]] Number times(const Number& one, const Number& other) const {
    return reduce(one * other);
  }

  // 1/n, for n from 1 up.
  [[nodiscard]] Number inverse(int n) const { return times(inverse_factorials[n], factorials[n - 1]); }

  // The orders of a row of so many cards.
  [[nodiscard]] Number orders(const Row& row, int cards) const {
    return cards < row.cards_required ? Number{} : factorials[cards];
  }

  // Σ one[i]·other[i] for i below the length. It is a sum of reduced numbers, too few to matter beside a
  // product.
  [[gnu::always_inline]] Number dot(const Number* one, const Number* other, int length) const {
    constexpr int kRun = kProductsInASum - 1;
    Number sum{};
    for (; length > kRun; length -= kRun) {
      Number run = *one++ * *other;
      REFAIT_UNROLL
      for (int i = 1; i < kRun; ++i) run += *one++ * other[i];
      other += kRun;
      sum += reduce(run);
    }
    for (int i = 0; i < length; ++i) sum += one[i] * other[i];
    return reduce(sum);
  }

  void add_times(Number* to, const Number& factor, const Number* from, int length) const {
    const Arithmetic own = arithmetic;  // copies, which the stores cannot alias
    const Number own_factor = factor;
    for (int i = 0; i < length; ++i) to[i] = own.reduce(to[i] + own_factor * from[i]);
  }

  void reduce_all(Number* numbers, int length) const {
    const Arithmetic own = arithmetic;
    for (int i = 0; i < length; ++i) numbers[i] = own.reduce(numbers[i]);
  }

  // Lets the caller stop a long part.
  void count_steps(std::size_t steps) {
    constexpr std::size_t kStepsBetweenCalls = 1 << 20;
    steps_ += steps;
    if (steps_ < kStepsBetweenCalls) return;
    steps_ = 0;
    job.advance(0);
  }

  const Job& job;
  const Problem& problem = job.problem;
  Arithmetic arithmetic;
  Number* sums;
  Number* factorials;
  Number* inverse_factorials;
  Number* orders_left;  // (s − N)_(K − N), and 0 past K

 private:
  std::size_t steps_ = 0;
};

}  // namespace refait::product
