#include "solver/polynomial/calculator.hpp"

#include <algorithm>
#include <bit>

namespace refait::polynomial {
namespace {

// Keeps the runs that the vector kernel folds short enough for the spare bits of its lanes.
constexpr int kMostVectorTarget = 998;

// The extra cells hold nonsense that no true cell reads.
int in_whole_blocks(int cells) { return (cells + kCellsAtOnce - 1) / kCellsAtOnce * kCellsAtOnce; }

}  // namespace

std::unique_ptr<Kernel> choose_kernel(const RowShape& first, const RowShape& second, int bits,
                                      Arithmetic arithmetic) {
  std::unique_ptr<Kernel> kernel;
  // The lanes run along the second row, so without one they would be empty.
  if (arithmetic == Arithmetic::vector && second.cells() > 1 && first.target() <= kMostVectorTarget)
    kernel = vector_kernel(bits);
  if (!kernel && arithmetic != Arithmetic::gmp) kernel = portable_kernel(bits);
  return kernel ? std::move(kernel) : gmp_kernel(bits);
}

Limb limb_of(mpz_srcptr number, int index, int limb_bits) {
  const int low = index * limb_bits / kLimbBits;
  const DoubleLimb pair = DoubleLimb{mpz_getlimbn(number, low + 1)} << kLimbBits | mpz_getlimbn(number, low);
  return static_cast<Limb>(pair >> (index * limb_bits % kLimbBits)) & (~Limb{0} >> (kLimbBits - limb_bits));
}

Calculator::Calculator(RowShape first, RowShape second, std::int64_t most_cards, int most_value,
                       std::unique_ptr<Kernel> kernel)
    : first_(std::move(first)),
      second_(std::move(second)),
      most_cards_(most_cards),
      most_value_(most_value),
      kernel_(std::move(kernel)),
      cell_limbs_(static_cast<std::size_t>(kernel_->lanes) * kernel_->limbs),
      column_limbs_((in_whole_blocks(first_.cells()) + 1) * cell_limbs_),
      first_column_{0},
      shifts_(2 * (most_value + 1)) {
  for (int slice = 0; slice < slices(); ++slice) {
    const Range points = second_.points(slice);
    const int columns = (points.last - points.first) / kernel_->lanes + 1;
    first_column_.push_back(first_column_.back() + columns);
    widest_slice_ = std::max(widest_slice_, columns);
  }
}

int Calculator::most_first_cards(int slice) const {
  return static_cast<int>(std::min<std::int64_t>(first_.most_cards(), most_cards_ - slice));
}

std::int64_t Calculator::coefficients() const {
  std::int64_t count = 0;
  for (int slice = 0; slice < slices(); ++slice) {
    count += std::int64_t{cells(slice)} * (second_.points(slice).last - second_.points(slice).first + 1);
  }
  return count;
}

// In doubles throughout, since a size that will be refused may not fit a size_t.
double Calculator::bytes(const Storage& storage) const {
  const double columns =
      1.0 + 1.0 * storage.whole * first_column_.back() + 1.0 * storage.slices * widest_slice_;
  return columns * (in_whole_blocks(first_.cells()) + 1) * static_cast<double>(cell_limbs_ * sizeof(Limb));
}

void Calculator::reserve(const Storage& storage, MemoryBudget& memory) {
  const double shift_bytes = 2.0 * (most_value_ + 1) * first_.cells() * sizeof(std::size_t);
  memory.expect(bytes(storage) + shift_bytes);
  memory.claim(bytes(storage) + shift_bytes);
  arena_ = Arena(static_cast<std::size_t>(bytes(storage)) / sizeof(Limb));
  zeros_ = arena_.take(column_limbs_);
  std::fill_n(zeros_, column_limbs_, 0);
}

Limb* Calculator::take_columns(int columns) {
  Limb* limbs = arena_.take(columns * column_limbs_);
  for (int index = 0; index < columns; ++index) std::fill_n(limbs + index * column_limbs_, cell_limbs_, 0);
  return limbs;
}

Polynomial Calculator::one_slice() {
  Limb* limbs = take_columns(widest_slice_);
  return {limbs, limbs};
}

Factor Calculator::factor(const mpz_class& number) const {
  const int bits = number == 0 ? 0 : bit_size(number);
  Factor factor;
  for (int i = 0; i < kernel_->limbs && i * kernel_->limb_bits < bits; ++i) {
    factor.limbs.push_back(limb_of(number.get_mpz_t(), i, kernel_->limb_bits));
  }
  return factor;
}

Limb* Calculator::column(const Polynomial& polynomial, int slice, int index) const {
  if (polynomial.limbs == nullptr || slice < 0 || index < 0 || index >= columns(slice)) return zeros_;
  if (polynomial.odd_limbs == nullptr)
    return polynomial.limbs + (first_column_[slice] + index) * column_limbs_;
  return (slice % 2 == 0 ? polynomial.limbs : polynomial.odd_limbs) + index * column_limbs_;
}

// Lanes past the second target hold nonsense, but shifts only move it further out, and it is never weighed.
Lanes Calculator::lanes(const Term& term, int slice, int index) const {
  const int source = slice - term.second_cards;
  if (source < 0) return {zeros_, zeros_, 0};
  const int lane = second_.points(slice).first + index * kernel_->lanes - term.second_points -
                   second_.points(source).first;
  const int from = lane >> std::countr_zero(static_cast<unsigned>(kernel_->lanes));  // rounds down
  return {column(term.polynomial, source, from), column(term.polynomial, source, from + 1),
          lane & (kernel_->lanes - 1)};
}

const std::size_t* Calculator::cells_shifted(int cards, int points) {
  std::vector<std::size_t>& sources = shifts_[2 * points + cards];
  if (sources.empty()) {
    sources.resize(in_whole_blocks(first_.cells()) + 1);
    for (int n = 0; n <= first_.most_cards(); ++n) {
      for (int sum = first_.points(n).first; sum <= first_.points(n).last; ++sum) {
        sources[first_.cell_at()[n] + sum] = first_.cell(n - cards, sum - points) * cell_limbs_;
      }
    }
  }
  return sources.data();
}

void Calculator::clear(int slice, const Polynomial& out) const {
  std::fill_n(column(out, slice, 0), columns(slice) * column_limbs_, 0);
}

void Calculator::set(const Polynomial& out, int cell, const LimbView& number) const {
  Limb* limbs = column(out, 0, 0) + cell * cell_limbs_;
  for (int i = 0; i < kernel_->limbs; ++i)
    limbs[i * kernel_->lanes] = limb_of(number.get(), i, kernel_->limb_bits);
}

// out·f_v = Σ terms   is   out = Σ terms − w·θ^v·out − u·t^v·out
void Calculator::run(int slice, const Polynomial& out, std::span<const Term> terms, int divisor_value,
                     int least_shift) {
  const std::size_t* up = divisor_value > 0 ? cells_shifted(1, divisor_value) : nullptr;
  // Downwards, since a shift of `out` reads the column before.
  for (int index = columns(slice) - 1; index >= 0; --index) {
    if (second_.points(slice).first + index * kernel_->lanes + least_shift > second_.target()) continue;
    added_.clear();
    subtracted_.clear();
    const auto enter = [&](const Term& term) {
      if (term.factor != nullptr && term.factor->limbs.empty()) return;
      const Lanes source = lanes(term, slice, index);
      if (source.column == zeros_ && (source.offset == 0 || source.next == zeros_)) return;
      const std::span<const Limb> factor =
          term.factor == nullptr ? std::span<const Limb>() : term.factor->limbs;
      (term.negative ? subtracted_ : added_).push_back({source, cells_shifted(0, term.points), factor});
    };
    for (const Term& term : terms) enter(term);
    if (divisor_value > 0) enter(-Term(out).with_second_card(divisor_value));
    kernel_->sum({column(out, slice, index), in_whole_blocks(cells(slice)), added_, subtracted_, up});
  }
}

void Calculator::halve(int slice, const Polynomial& out, int bits) const {
  for (int index = 0; index < columns(slice); ++index)
    kernel_->halve(column(out, slice, index), cells(slice), bits);
}

}  // namespace refait::polynomial
