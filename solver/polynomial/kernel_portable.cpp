// The kernel for any 64-bit processor: one coefficient at a time, in a number of limbs fixed at compile time.
#include <array>
#include <functional>

#include "solver/polynomial/kernel.hpp"

namespace refait::polynomial {
namespace {

constexpr int kMostPortableLimbs = 6;

using DoubleWord = __uint128_t;

// A number of more limbs than the compiler has a type for: two of them, and the rest.
template <int Limbs>
struct Wide;

template <int Limbs>
using Unsigned =
    std::conditional_t<Limbs == 1, Word, std::conditional_t<Limbs == 2, DoubleWord, Wide<Limbs>>>;

template <int Limbs>
struct Wide {
  Wide() = default;
  Wide(Word number) : low(number), high(0) {}
  Wide(DoubleWord low, Unsigned<Limbs - 2> high) : low(low), high(high) {}

  Wide operator+(const Wide& other) const {
    const DoubleWord sum = low + other.low;
    return {sum, high + other.high + Word{sum < low}};
  }
  Wide operator-(const Wide& other) const {
    return {low - other.low, high - other.high - Word{low < other.low}};
  }
  Wide operator*(Word factor) const {
    const DoubleWord first = DoubleWord{static_cast<Word>(low)} * factor;
    const DoubleWord second =
        DoubleWord{static_cast<Word>(low >> 64)} * factor + static_cast<Word>(first >> 64);
    return {second << 64 | static_cast<Word>(first), high * factor + static_cast<Word>(second >> 64)};
  }

  DoubleWord low;
  Unsigned<Limbs - 2> high;
};

template <int Limbs>
Unsigned<Limbs> read_limbs(const Word* limbs) {
  if constexpr (Limbs == 1) return limbs[0];
  if constexpr (Limbs == 2) return DoubleWord{limbs[1]} << 64 | limbs[0];
  if constexpr (Limbs > 2) return {read_limbs<2>(limbs), read_limbs<Limbs - 2>(limbs + 2)};
}

template <int Limbs>
void write_limbs(Word* limbs, const Unsigned<Limbs>& number) {
  if constexpr (Limbs > 2) {
    write_limbs<2>(limbs, number.low);
    write_limbs<Limbs - 2>(limbs + 2, number.high);
  } else {
    limbs[0] = static_cast<Word>(number);
    if constexpr (Limbs == 2) limbs[1] = static_cast<Word>(number >> 64);
  }
}

template <int Limbs>
class PortableKernel final : public Kernel {
 public:
  PortableKernel() : Kernel(1, 64, Limbs) {}

  void sum(const Sum& sum) const override {
    Word* const out = sum.out;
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

  void halve(Word* column, int cells, int bits) const override {
    for (Word* limb = column + Limbs; limb <= column + cells * Limbs; limb += Limbs) {
      for (int j = 0; j < Limbs; ++j)
        limb[j] = limb[j] >> bits | (j + 1 < Limbs ? limb[j + 1] << (64 - bits) : 0);
    }
  }

  void fold(const Fold& shared) const override {
    const Fold fold = shared;  // a copy, which the stores below cannot alias
    for (int k = 0; k < static_cast<int>(fold.cards_by_k.size()); ++k) {
      const Range cards = fold.cards(k);
      if (cards.first > cards.last) continue;
      // Each limb's products are summed apart, with the carries counted, so that no chain runs through them.
      std::array<DoubleWord, Limbs> products{};
      std::array<Word, Limbs + 2> carries{};
      for (int n = cards.first; n <= cards.last; ++n) {
        const Word* term = fold.column + (fold.cell_at[n] + n + k) * Limbs;
        const Word weight = fold.weights[(n + k) * fold.weights_stride];
        for (int j = 0; j < Limbs; ++j) {
          const DoubleWord product = DoubleWord{term[j]} * weight;
          carries[j + 2] += __builtin_add_overflow(products[j], product, &products[j]);
        }
      }
      Word* total = fold.sums + k * fold.k_stride;
      DoubleWord carried = 0;
      for (int j = 0; j < Limbs + 2; ++j, total += fold.limb_stride, carried >>= 64) {
        carried += DoubleWord{*total} + carries[j];
        if (j < Limbs) carried += static_cast<Word>(products[j]);
        if (j > 0 && j <= Limbs) carried += static_cast<Word>(products[j - 1] >> 64);
        *total = static_cast<Word>(carried);
      }
      for (; carried != 0; total += fold.limb_stride, carried >>= 64)
        *total = static_cast<Word>(carried += *total);
    }
  }

 private:
  using Number = Unsigned<Limbs>;
  static constexpr int kBlock = 256;

  static Number cell(const Word* column, std::size_t word) { return read_limbs<Limbs>(column + word); }

  template <class Join>
  static void accumulate(Number* block, int size, const Operand& operand, int first, Join join) {
    const Word* const column = operand.lanes.column;
    const std::size_t* const cells = operand.cells + first;
    if (operand.factor.size() > 1) {
      for (int i = 0; i < size; ++i) {
        std::array<Word, Limbs> product{};
        for (int j = 0; j < static_cast<int>(operand.factor.size()); ++j) {
          mpn_addmul_1(&product[j], column + cells[i], Limbs - j, operand.factor[j]);
        }
        block[i] = join(block[i], cell(product.data(), 0));
      }
    } else if (operand.factor.size() == 1) {
      const Word factor = operand.factor[0];
      for (int i = 0; i < size; ++i) block[i] = join(block[i], cell(column, cells[i]) * factor);
    } else {
      for (int i = 0; i < size; ++i) block[i] = join(block[i], cell(column, cells[i]));
    }
  }
};

}  // namespace

std::unique_ptr<Kernel> portable_kernel(int bits) {
  return kernel_with_limbs<PortableKernel, kMostPortableLimbs>((bits + 63) / 64);
}

}  // namespace refait::polynomial
