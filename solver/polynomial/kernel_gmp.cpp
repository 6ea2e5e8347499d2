// The plain kernel: any width, through GMP.
#include <vector>

#include "solver/polynomial/kernel.hpp"

namespace refait::polynomial {
namespace {

class GmpKernel final : public Kernel {
 public:
  explicit GmpKernel(int limbs) : Kernel(1, kLimbBits, limbs), size_(limbs) {}

  void sum(const Sum& sum) const override {
    std::vector<Limb> total(size_);
    for (int done = 0; done < sum.cells; ++done) {
      const int cell = sum.up != nullptr ? done + 1 : sum.cells - done;
      std::fill(total.begin(), total.end(), 0);
      for (const Operand& operand : sum.subtracted) add(total.data(), operand, cell);
      mpn_neg(total.data(), total.data(), limbs);
      for (const Operand& operand : sum.added) add(total.data(), operand, cell);
      if (sum.up != nullptr) mpn_sub_n(total.data(), total.data(), sum.out + sum.up[cell], limbs);
      mpn_copyi(sum.out + cell * size_, total.data(), limbs);
    }
  }

  void halve(Limb* column, int cells, int bits) const override {
    for (int i = 1; i <= cells; ++i) mpn_rshift(column + i * size_, column + i * size_, limbs, bits);
  }

  void fold(const Fold& fold) const override {
    std::vector<Limb> sum(size_ + 2);
    for (int k = 0; k < static_cast<int>(fold.cards_by_k.size()); ++k) {
      const Range cards = fold.cards(k);
      if (cards.first > cards.last) continue;
      std::fill(sum.begin(), sum.end(), 0);
      for (int n = cards.first; n <= cards.last; ++n) {
        const Limb* term = fold.column + (fold.cell_at[n] + n + k) * size_;
        const Limb carry = mpn_addmul_1(sum.data(), term, limbs, fold.weights[(n + k) * fold.weights_stride]);
        mpn_add_1(&sum[size_], &sum[size_], 2, carry);
      }
      Limb* total = fold.sums + k * fold.k_stride;
      Limb carry = 0;
      for (std::size_t i = 0; i < sum.size() || carry != 0; ++i, total += fold.limb_stride) {
        carry = mpn_add_1(total, total, 1, carry) + mpn_add_1(total, total, 1, i < sum.size() ? sum[i] : 0);
      }
    }
  }

 private:
  void add(Limb* total, const Operand& operand, int cell) const {
    const Limb* term = operand.lanes.column + operand.cells[cell];
    if (operand.factor.empty()) mpn_add_n(total, total, term, limbs);
    for (int j = 0; j < static_cast<int>(operand.factor.size()); ++j)
      mpn_addmul_1(total + j, term, limbs - j, operand.factor[j]);
  }

  std::size_t size_;
};

}  // namespace

std::unique_ptr<Kernel> gmp_kernel(int bits) { return std::make_unique<GmpKernel>(limbs_for(bits)); }

}  // namespace refait::polynomial
