// The kernel for x86-64 with AVX-512 IFMA: eight coefficients at a time, in limbs of 52 bits. The spare
// 12 bits of a lane hold carries until the end of each step. Only the marked functions use the
// instructions, and only after the processor has been asked.
#include "solver/polynomial/kernel.hpp"

#if defined(__x86_64__) && !defined(REFAIT_NO_VECTOR)
#include <immintrin.h>

#define REFAIT_IFMA [[gnu::target("avx512f,avx512ifma")]]
#define REFAIT_UNROLL _Pragma("GCC unroll 16")

namespace refait::polynomial {
namespace {

constexpr int kLanes = 8;
constexpr int kVectorLimbBits = 52;
constexpr int kMostVectorLimbs = 9;  // with more, the half-empty lanes take too much memory
constexpr int kCellsAhead = 16;
constexpr long long kLimbMask = (1LL << kVectorLimbBits) - 1;

using Vector = long long __attribute__((vector_size(64)));

template <int Limbs>
struct Cell {
  Vector limb[Limbs];

  REFAIT_IFMA static Cell load(const Limb* limbs) {
    Cell numbers;
    REFAIT_UNROLL for (int i = 0; i < Limbs; ++i) numbers.limb[i] = _mm512_load_si512(limbs + i * kLanes);
    return numbers;
  }

  // Adds term·factor.
  REFAIT_IFMA void add_product(const Cell& term, Vector factor) {
    REFAIT_UNROLL for (int i = 0; i < Limbs; ++i) {
      limb[i] = _mm512_madd52lo_epu64(limb[i], term.limb[i], factor);
      if (i > 0) limb[i] = _mm512_madd52hi_epu64(limb[i], term.limb[i - 1], factor);
    }
  }

  // Passes on the carries, which are negative after a subtraction.
  REFAIT_IFMA void store(Limb* limbs) {
    REFAIT_UNROLL for (int i = 0; i < Limbs; ++i) {
      if (i + 1 < Limbs) limb[i + 1] += limb[i] >> kVectorLimbBits;
      _mm512_store_si512(limbs + i * kLanes, limb[i] & kLimbMask);
    }
  }
};

template <int Limbs>
class VectorKernel final : public Kernel {
 public:
  VectorKernel() : Kernel(kLanes, kVectorLimbBits, Limbs) {}

  REFAIT_IFMA void sum(const Sum& shared) const override {
    const Sum sum = shared;  // a copy, which the stores below cannot alias
    const std::ptrdiff_t ahead = sum.up != nullptr ? kCellsAhead : -kCellsAhead;
    for (int done = 0; done < sum.cells; done += kBlock) {
      const std::ptrdiff_t first = sum.up != nullptr ? done + 1 : sum.cells - done - kBlock + 1;
      Numbers block[kBlock];
      REFAIT_UNROLL for (Numbers& numbers : block) numbers = {};
      for (const Operand& operand : sum.subtracted) accumulate(block, operand, first, ahead);
      REFAIT_UNROLL for (Numbers& numbers : block) {
        REFAIT_UNROLL for (Vector& limb : numbers.limb) limb = -limb;
      }
      for (const Operand& operand : sum.added) accumulate(block, operand, first, ahead);
      REFAIT_UNROLL for (int i = 0; i < kBlock; ++i) {
        if (sum.up != nullptr) {
          const Numbers above = Numbers::load(sum.out + sum.up[first + i]);
          REFAIT_UNROLL for (int j = 0; j < Limbs; ++j) block[i].limb[j] -= above.limb[j];
        }
        block[i].store(sum.out + (first + i) * kCellLimbs);
      }
    }
  }

  REFAIT_IFMA void halve(Limb* column, int cells, int bits) const override {
    const long long dropped = (1LL << bits) - 1;
    for (int i = 1; i <= cells; ++i) {
      Numbers numbers = Numbers::load(column + i * kCellLimbs);
      REFAIT_UNROLL for (int j = 0; j < Limbs; ++j) {
        numbers.limb[j] >>= bits;
        if (j + 1 < Limbs) numbers.limb[j] |= (numbers.limb[j + 1] & dropped) << (kVectorLimbBits - bits);
      }
      numbers.store(column + i * kCellLimbs);
    }
  }

  // A run has at most 500 terms (see calculator.cpp), so its sums of 52-bit halves stay below 2^62.
  REFAIT_IFMA void fold(const Fold& shared) const override {
    const Fold fold = shared;
    for (int k = 0; k < static_cast<int>(fold.cards_by_k.size()); ++k) {
      const Range cards = fold.cards(k);
      if (cards.first > cards.last) continue;
      Numbers low{};
      Numbers high{};
      for (int n = cards.first; n <= cards.last; ++n) {
        const Numbers term = Numbers::load(fold.column + (fold.cell_at[n] + n + k) * kCellLimbs);
        const Vector weights = _mm512_loadu_si512(fold.weights + (n + k) * fold.weights_stride);
        REFAIT_UNROLL for (int j = 0; j < Limbs; ++j) {
          low.limb[j] = _mm512_madd52lo_epu64(low.limb[j], term.limb[j], weights);
          high.limb[j] = _mm512_madd52hi_epu64(high.limb[j], term.limb[j], weights);
        }
      }
      Limb* total = fold.sums + k * fold.k_stride;
      Vector carry{};
      REFAIT_UNROLL for (int j = 0; j <= Limbs; ++j, total += fold.limb_stride) {
        carry += _mm512_loadu_si512(total);
        if (j < Limbs) carry += low.limb[j];
        if (j > 0) carry += high.limb[j - 1];
        _mm512_storeu_si512(total, carry & kLimbMask);
        carry >>= kVectorLimbBits;
      }
      _mm512_storeu_si512(total, _mm512_loadu_si512(total) + carry);  // left for the reader to pass on
    }
  }

 private:
  using Numbers = Cell<Limbs>;
  static constexpr std::ptrdiff_t kCellLimbs = Limbs * kLanes;

  static constexpr int kBlock = Limbs <= 3 ? kCellsAtOnce : Limbs <= 6 ? 2 : 1;

  [[gnu::always_inline]] REFAIT_IFMA static inline void accumulate(Numbers (&block)[kBlock],
                                                                   const Operand& operand,
                                                                   std::ptrdiff_t first,
                                                                   std::ptrdiff_t ahead) {
    // The processor's own prefetching loses track of this many streams.
    const Limb* soon = operand.lanes.column + (first + ahead) * kCellLimbs;
    REFAIT_UNROLL for (int line = 0; line < kBlock * Limbs; ++line) __builtin_prefetch(soon + line * kLanes);
    Numbers terms[kBlock];
    REFAIT_UNROLL for (int i = 0; i < kBlock; ++i) terms[i] =
        Numbers::load(operand.lanes.column + operand.cells[first + i]);
    if (operand.lanes.offset != 0) {
      const Vector slide = Vector{0, 1, 2, 3, 4, 5, 6, 7} + operand.lanes.offset;
      REFAIT_UNROLL for (int i = 0; i < kBlock; ++i) {
        const Numbers next = Numbers::load(operand.lanes.next + operand.cells[first + i]);
        REFAIT_UNROLL for (int j = 0; j < Limbs; ++j) terms[i].limb[j] =
            _mm512_permutex2var_epi64(terms[i].limb[j], slide, next.limb[j]);
      }
    }
    if (operand.factor.empty()) {
      REFAIT_UNROLL for (int i = 0; i < kBlock; ++i) {
        REFAIT_UNROLL for (int j = 0; j < Limbs; ++j) block[i].limb[j] += terms[i].limb[j];
      }
    }
    for (const Limb limb : operand.factor) {
      REFAIT_UNROLL for (int i = 0; i < kBlock; ++i) {
        block[i].add_product(terms[i], Vector{} + static_cast<long long>(limb));
        REFAIT_UNROLL for (int j = Limbs - 1; j >= 0; --j) terms[i].limb[j] =
            j > 0 ? terms[i].limb[j - 1] : Vector{};
      }
    }
  }
};

}  // namespace

std::unique_ptr<Kernel> vector_kernel(int bits) {
  if (!can_run(VectorPath::avx512) || !__builtin_cpu_supports("avx512ifma")) return nullptr;
  return kernel_with_limbs<VectorKernel, kMostVectorLimbs>(limbs_for(bits, kVectorLimbBits));
}

}  // namespace refait::polynomial

#else

std::unique_ptr<refait::polynomial::Kernel> refait::polynomial::vector_kernel(int /*bits*/) {
  return nullptr;
}

#endif
