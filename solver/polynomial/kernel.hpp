// The polynomial engine's inner loops, on one column of coefficients at a time.
//
// A column is a list of cells, numbered from 1; cell 0 is always zero and stands for whatever lies outside.
// A cell holds `lanes` neighbouring coefficients: first every lane's lowest limb, then every lane's next.
// Arithmetic wraps at limbs·limb_bits bits, which is harmless as long as whatever is folded or halved fits.
#pragma once

#include <algorithm>
#include <limits>
#include <memory>
#include <span>

#include "solver/support/limbs.hpp"
#include "solver/work.hpp"

namespace refait::polynomial {

// A column seen `offset` lanes further on, which takes its last lanes from the next column.
struct Lanes {
  const Limb* column;
  const Limb* next;
  int offset;
};

// Cell i of an operand is the cell that starts at limb cells[i] of its lanes, times the factor. That is
// never a later cell than the i-th.
struct Operand {
  Lanes lanes;
  const std::size_t* cells;
  std::span<const Limb> factor;  // no limbs for 1
};

// out[i] = Σ added[i] − Σ subtracted[i] − out[up[i]]
//
// With `up` this is a division, worked from the first cell, and `out` may be an operand only if unshifted.
// Without, it is worked from the last cell, so that `out` may be any operand.
struct Sum {
  Limb* out;
  int cells;  // a multiple of kCellsAtOnce
  std::span<const Operand> added;
  std::span<const Operand> subtracted;
  const std::size_t* up;  // like Operand::cells
};

// A kernel may keep this many cells in registers while it goes through the operands.
inline constexpr int kCellsAtOnce = 4;

struct Range {
  int first;
  int last;
};

inline constexpr Range kEmptyRange{std::numeric_limits<int>::max() / 2, -1};

inline void widen(Range& range, const Range& more) {
  range = {std::min(range.first, more.first), std::max(range.last, more.last)};
}

// sums[k] += Σ_n column[n, σ] · weights[σ], where σ = n + k. See folding.hpp.
struct Fold {
  const Limb* column;
  const int* cell_at;  // (n, σ) is cell cell_at[n] + σ
  std::span<const Range> cards_by_k;
  int most_cards;
  Range weighted_points;  // other σ have no weight
  const Limb* weights;    // one limb of each
  std::size_t weights_stride;
  Limb* sums;
  std::size_t limb_stride;
  std::size_t k_stride;

  [[nodiscard]] Range cards(int k) const {
    return {std::max(cards_by_k[k].first, weighted_points.first - k),
            std::min({cards_by_k[k].last, weighted_points.last - k, most_cards})};
  }
};

class Kernel {
 public:
  Kernel(int lanes, int limb_bits, int limbs) : lanes(lanes), limb_bits(limb_bits), limbs(limbs) {}
  virtual ~Kernel() = default;

  virtual void sum(const Sum& sum) const = 0;

  // column /= 2^bits, for 0 < bits < limb_bits.
  virtual void halve(Limb* column, int cells, int bits) const = 0;

  // It touches limbs + 2 limbs of each sum, and carries into any above them.
  virtual void fold(const Fold& fold) const = 0;

  const int lanes;
  const int limb_bits;
  const int limbs;
};

// Tests ask for each. A kernel that cannot serve gives way to the next.
enum class Arithmetic { vector, portable, gmp };

inline Arithmetic best_arithmetic() {
  return widest_path() == VectorPath::avx512 ? Arithmetic::vector : Arithmetic::portable;
}

// Each has at least this many bits. The first two are null where they cannot serve.
std::unique_ptr<Kernel> vector_kernel(int bits);
std::unique_ptr<Kernel> portable_kernel(int bits);
std::unique_ptr<Kernel> gmp_kernel(int bits);

// Makes Sized<n> for the run-time n, if n ≤ Most.
template <template <int> class Sized, int Most>
std::unique_ptr<Kernel> kernel_with_limbs(int limbs) {
  if constexpr (Most == 0) {
    return nullptr;
  } else {
    return limbs == Most ? std::make_unique<Sized<Most>>() : kernel_with_limbs<Sized, Most - 1>(limbs);
  }
}

}  // namespace refait::polynomial
