// Works out again the figures of Poisson's memoir, by his methods and exactly.
#pragma once

#include <gmpxx.h>

#include <optional>
#include <string>
#include <vector>

#include "solver/memoir/verdict.hpp"
#include "solver/support/real.hpp"

namespace refait {

struct PrintedFigure {
  std::string id;  // says what to compute
  std::string section;
  std::string name;
  PrintedNumber number;
};

struct ComputedNumber {
  // Implicit, so that a figure is written as its formula.
  ComputedNumber(mpq_class fraction) : value(std::move(fraction)), rational(true) {}
  ComputedNumber(const Real& number) : value(number.to_fraction()), rational(false) {}

  mpq_class value;
  bool rational;  // if not, `value` is good to some 25 digits
};

struct Figure {
  PrintedFigure printed;
  ComputedNumber recomputed;            // by the source's own method, with nothing rounded
  std::optional<ComputedNumber> exact;  // for six packs dealt without replacement
  Verdict verdict;
};

// In the order given. No. 12 starts from the printed chance of a refait, so that figure must be among
// them. Throws InputError for an id that is unknown, or needed and missing.
std::vector<Figure> review_memoir(const std::vector<PrintedFigure>& printed);

// k_n, the chance of hitting 30 + n with replacement, by the closed formula of nos. 9 and 11; 1 ≤ n ≤ 10.
mpq_class closed_formula_k(int n);

}  // namespace refait
