// The kernel for any processor: one coefficient at a time, in a number of limbs fixed at compile time.
#include <array>
#include <functional>

#include "solver/polynomial/kernel.hpp"

namespace refait::polynomial {
namespace {

constexpr int kMostPortableLimbs = limbs_for(384);

// A number of more than two limbs: the lowest two, and the rest.
template <int Limbs>
struct Wide;

template <int Limbs>
using Unsigned =
    std::conditional_t<Limbs == 1, Limb, std::conditional_t<Limbs == 2, DoubleLimb, Wide<Limbs>>>;

template <int Limbs>
struct Wide {
  Wide() = default;
  Wide(Limb number) : low(number), high(0) {}
  Wide(DoubleLimb low, Unsigned<Limbs - 2> high) : low(low), high(high) {}

  Wide operator+(const Wide& other) const {
    const DoubleLimb sum = low + other.low;
    return {sum, high + other.high + Limb{sum < low}};
  }
  Wide operator-(const Wide& other) const {
    return {low - other.low, high - other.high - Limb{low < other.low}};
  }
  Wide operator*(Limb factor) const {
    const DoubleLimb first = DoubleLimb{static_cast<Limb>(low)} * factor;
    const DoubleLimb second =
        DoubleLimb{static_cast<Limb>(low >> kLimbBits)} * factor + static_cast<Limb>(first >> kLimbBits);
    return {second << kLimbBits | static_cast<Limb>(first),
            high * factor + static_cast<Limb>(second >> kLimbBits)};
  }

  DoubleLimb low;
  Unsigned<Limbs - 2> high;
};

template <int Limbs>
Unsigned<Limbs> read_limbs(const Limb* limbs) {
  if constexpr (Limbs == 1) return limbs[0];
  if constexpr (Limbs == 2) return DoubleLimb{limbs[1]} << kLimbBits | limbs[0];
  if constexpr (Limbs > 2) return {read_limbs<2>(limbs), read_limbs<Limbs - 2>(limbs + 2)};
}

template <int Limbs>
void write_limbs(Limb* limbs, const Unsigned<Limbs>& number) {
  if constexpr (Limbs > 2) {
    write_limbs<2>(limbs, number.low);
    write_limbs<Limbs - 2>(limbs + 2, number.high);
  } else {
    limbs[0] = static_cast<Limb>(number);
    if constexpr (Limbs == 2) limbs[1] = static_cast<Limb>(number >> kLimbBits);
  }
}

template <int Limbs>
class PortableKernel final : public Kernel {
 public:
  PortableKernel() : Kernel(1, kLimbBits, Limbs) {}

  void sum(const Sum& sum) const override {
    Limb* const out = sum.out;
    const std::size_t* const up = sum.up;
    std::array<Number, kBlock> block;
    for (int done = 0; done < sum.cells; done += kBlock) {
      const int size = std::min(kBlock, sum.cells - done);
      const int first = up != nullptr ? done + 1 : sum.cells - done - size + 1;
      std::fill_n(block.begin(), size, 0);
      for (const Operand& operand : sum.added) accumulate(block.data(), size, operand, first, std::plus());
      for (const Operand& operand : sum.subtracted)
        accumulate(block.data(), size, operand, first, std::minus());
      for (int i = 0; i < size; ++i) {
        write_limbs<Limbs>(out + (first + i) * Limbs,
                           up != nullptr ? block[i] - cell(out, up[first + i]) : block[i]);
      }
    }
  }

  void halve(Limb* column, int cells, int bits) const override {
    for (Limb* limb = column + Limbs; limb <= column + cells * Limbs; limb += Limbs) {
      for (int j = 0; j < Limbs; ++j)
        limb[j] = limb[j] >> bits | (j + 1 < Limbs ? limb[j + 1] << (kLimbBits - bits) : 0);
    }
  }

  void fold(const Fold& shared) const override {
    const Fold fold = shared;  // a copy, which the stores below cannot alias
    for (int k = 0; k < static_cast<int>(fold.cards_by_k.size()); ++k) {
      const Range cards = fold.cards(k);
      if (cards.first > cards.last) continue;
      // Each limb's products are summed apart, with the carries counted, so that no chain runs through them.
      std::array<DoubleLimb, Limbs> products{};
      std::array<Limb, Limbs + 2> carries{};
      for (int n = cards.first; n <= cards.last; ++n) {
        const Limb* term = fold.column + (fold.cell_at[n] + n + k) * Limbs;
        const Limb weight = fold.weights[(n + k) * fold.weights_stride];
        for (int j = 0; j < Limbs; ++j) {
          const DoubleLimb product = DoubleLimb{term[j]} * weight;
          carries[j + 2] += __builtin_add_overflow(products[j], product, &products[j]);
        }
      }
      Limb* total = fold.sums + k * fold.k_stride;
      DoubleLimb carried = 0;
      for (int j = 0; j < Limbs + 2; ++j, total += fold.limb_stride, carried >>= kLimbBits) {
        carried += DoubleLimb{*total} + carries[j];
        if (j < Limbs) carried += static_cast<Limb>(products[j]);
        if (j > 0 && j <= Limbs) carried += static_cast<Limb>(products[j - 1] >> kLimbBits);
        *total = static_cast<Limb>(carried);
      }
      for (; carried != 0; total += fold.limb_stride, carried >>= kLimbBits)
        *total = static_cast<Limb>(carried += *total);
    }
  }

 private:
  using Number = Unsigned<Limbs>;
  static constexpr int kBlock = 256;

  static Number cell(const Limb* column, std::size_t start) { return read_limbs<Limbs>(column + start); }

  template <class Join>
  static void accumulate(Number* block, int size, const Operand& operand, int first, Join join) {
    const Limb* const column = operand.lanes.column;
    const std::size_t* const cells = operand.cells + first;
    if (operand.factor.size() > 1) {
      for (int i = 0; i < size; ++i) {
        std::array<Limb, Limbs> product{};
        for (int j = 0; j < static_cast<int>(operand.factor.size()); ++j) {
          mpn_addmul_1(&product[j], column + cells[i], Limbs - j, operand.factor[j]);
        }
        block[i] = join(block[i], cell(product.data(), 0));
      }
    } else if (operand.factor.size() == 1) {
      const Limb factor = operand.factor[0];
      for (int i = 0; i < size; ++i) block[i] = join(block[i], cell(column, cells[i]) * factor);
    } else {
      for (int i = 0; i < size; ++i) block[i] = join(block[i], cell(column, cells[i]));
    }
  }
};

}  // namespace

std::unique_ptr<Kernel> portable_kernel(int bits) {
  return kernel_with_limbs<PortableKernel, kMostPortableLimbs>(limbs_for(bits));
}

}  // namespace refait::polynomial
