// For each value v, the latest slice of some quotient by f_v. A division needs no more of its past than that,
// so the next slice is written to a spare one, and the old one becomes the spare.
#pragma once

#include <utility>
#include <vector>

#include "solver/polynomial/calculator.hpp"

namespace refait::polynomial {

class Quotients {
 public:
  static int slices_for(std::size_t values) { return static_cast<int>(values) + 1; }

  // The values are in rising order.
  Quotients(Calculator& calculator, const std::vector<int>& values)
      : calculator_(calculator),
        spare_(calculator.one_slice()),
        latest_(values.empty() ? 0 : values.back() + 1) {
    for (const int value : values) latest_[value] = calculator.one_slice();
  }

  Polynomial operator[](int value) const { return latest_[value]; }

  void divide(int slice, int value, Terms dividend, int least_shift = 0) {
    Polynomial& before = latest_[value];
    const Polynomial both =
        slice % 2 == 0 ? Polynomial{spare_.limbs, before.limbs} : Polynomial{before.limbs, spare_.limbs};
    calculator_.divide(slice, both, dividend, value, least_shift);
    std::swap(spare_, before);
  }

 private:
  Calculator& calculator_;
  Polynomial spare_;
  std::vector<Polynomial> latest_;
};

}  // namespace refait::polynomial
