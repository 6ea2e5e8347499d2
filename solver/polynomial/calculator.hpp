// Polynomials in u, t (the first row's cards and points) and w, θ (the second's), cut off at the targets.
//
// A polynomial is stored in slices, one for each power n′ of w. A slice has a column for each σ′, or for each
// group of them that shares a vector, and a column has a cell for each (n, σ). No operation looks further
// back than one slice, so a whole formula is worked slice by slice, while its operands are still in cache.
#pragma once

#include <gmpxx.h>

#include <memory>
#include <vector>

#include "solver/polynomial/kernel.hpp"
#include "solver/polynomial/row.hpp"
#include "solver/support/arena.hpp"

namespace refait::polynomial {

// A handle on storage that belongs to the calculator. A default one is 0 and cannot be written to.
struct Polynomial {
  Limb* limbs = nullptr;
  // Null if all the slices are kept. Otherwise only the latest odd slice is, here, and the latest even one
  // in `limbs`, which may be the same place.
  Limb* odd_limbs = nullptr;
};

// A whole number that is not negative, in the kernel's limbs.
struct Factor {
  std::vector<Limb> limbs;  // none for 0
};

// ± factor · t^points · w^second_cards · θ^second_points · polynomial, with at most one card.
struct Term {
  Term(const Polynomial& polynomial) : polynomial(polynomial) {}

  [[nodiscard]] Term shifted(int more_points, int more_second_points) const {
    Term term = *this;
    term.points += more_points;
    term.second_points += more_second_points;
    return term;
  }

  // Times w·θ^v.
  [[nodiscard]] Term with_second_card(int value) const {
    Term term = shifted(0, value);
    term.second_cards = 1;
    return term;
  }

  Polynomial polynomial;
  const Factor* factor = nullptr;  // for 1. With a factor of 0 the polynomial is never read.
  bool negative = false;
  int points = 0;
  int second_points = 0;
  int second_cards = 0;
};

inline Term operator*(const Factor& factor, Term term) {
  term.factor = &factor;
  return term;
}

inline Term operator-(Term term) {
  term.negative = !term.negative;
  return term;
}

using Terms = std::initializer_list<Term>;

// The most that a solve holds at one time.
struct Storage {
  int whole = 0;   // whole polynomials
  int slices = 0;  // single slices
};

// The fastest kernel with at least this many bits.
std::unique_ptr<Kernel> choose_kernel(const RowShape& first, const RowShape& second, int bits,
                                      Arithmetic arithmetic);

// Holds the polynomials of one solve, and adds, shifts and divides them.
class Calculator {
 public:
  Calculator(RowShape first, RowShape second, std::int64_t most_cards, int most_value,
             std::unique_ptr<Kernel> kernel);

  [[nodiscard]] const RowShape& first() const { return first_; }
  [[nodiscard]] const RowShape& second() const { return second_; }
  [[nodiscard]] const Kernel& kernel() const { return *kernel_; }
  [[nodiscard]] int slices() const { return second_.most_cards() + 1; }
  [[nodiscard]] int columns(int slice) const { return first_column_[slice + 1] - first_column_[slice]; }
  [[nodiscard]] int most_first_cards(int slice) const;
  [[nodiscard]] std::int64_t coefficients() const;
  [[nodiscard]] double bytes(const Storage& storage) const;

  void reserve(const Storage& storage, MemoryBudget& memory);

  // Frees, when it ends, the polynomials made while it lived.
  class Scope {
   public:
    explicit Scope(Calculator& calculator) : arena_(calculator.arena_), used_(arena_.used()) {}
    ~Scope() { arena_.rewind(used_); }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

   private:
    Arena& arena_;
    std::size_t used_;
  };

  // Their coefficients are undefined until each slice is written.
  Polynomial whole() { return {take_columns(first_column_.back())}; }
  Polynomial one_slice();
  Polynomial quotient() { return {take_columns(widest_slice_), take_columns(widest_slice_)}; }

  [[nodiscard]] Factor factor(const mpz_class& number) const;
  [[nodiscard]] Limb* column(const Polynomial& polynomial, int slice, int index) const;

  // The coefficient of one of the first row's cells and of (n′, σ′), which must be in the second row's shape.
  template <class Number>
  [[nodiscard]] Number coefficient(const Polynomial& polynomial, int cell, int slice,
                                   int second_points) const {
    const int lanes = kernel_->lanes;
    const int lane = second_points - second_.points(slice).first;
    const Limb* limbs = column(polynomial, slice, lane / lanes) + cell * cell_limbs_ + lane % lanes;
    Number number = 0;
    for (int i = kernel_->limbs - 1; i >= 0; --i) {
      number <<= kernel_->limb_bits;
      number += limbs[i * lanes];
    }
    return number;
  }

  void clear(int slice, const Polynomial& out) const;
  void set(const Polynomial& out, int cell, const LimbView& number) const;  // at n′ = σ′ = 0

  // out = Σ terms, which may be shifts of `out` itself.
  void sum(int slice, const Polynomial& out, std::span<const Term> terms) { run(slice, out, terms, 0, 0); }
  void sum(int slice, const Polynomial& out, Terms terms) { run(slice, out, terms, 0, 0); }

  // out = Σ terms / f_v, where f_v = 1 + u·t^v + w·θ^v. The slices before must have been divided. If `out`
  // will only be read times θ^least_shift or more, what that would push past the target is left undefined.
  void divide(int slice, const Polynomial& out, Terms terms, int value, int least_shift = 0) {
    run(slice, out, terms, value, least_shift);
  }

  // out /= 2^bits
  void halve(int slice, const Polynomial& out, int bits) const;

 private:
  Limb* take_columns(int columns);
  void run(int slice, const Polynomial& out, std::span<const Term> terms, int divisor_value, int least_shift);

  [[nodiscard]] int cells(int slice) const { return first_.cells_up_to(most_first_cards(slice)); }
  [[nodiscard]] Lanes lanes(const Term& term, int slice, int index) const;
  const std::size_t* cells_shifted(int cards, int points);

  RowShape first_;
  RowShape second_;
  std::int64_t most_cards_;
  int most_value_;
  std::unique_ptr<Kernel> kernel_;
  std::size_t cell_limbs_;
  std::size_t column_limbs_;
  std::vector<int> first_column_;  // of each slice, and then the end
  int widest_slice_ = 0;
  std::vector<std::vector<std::size_t>> shifts_;
  std::vector<Operand> added_;
  std::vector<Operand> subtracted_;
  Arena arena_;
  Limb* zeros_ = nullptr;
};

// Limb `index` of a number that is not negative, in limbs of so many bits.
Limb limb_of(mpz_srcptr number, int index, int limb_bits);

}  // namespace refait::polynomial
