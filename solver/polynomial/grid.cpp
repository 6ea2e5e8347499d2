// F is expanded without its aces, and G = F·(1 + u·t + w·θ)^(x_1) puts them back. An ace changes neither
// k = σ − n nor k′, so each block (k, k′) is a polynomial in u and w of its own. With F_n′ for its line n′,
//
//   G_N′ = Σ_n′ C(x_1, a′) · F_n′·(1 + u)^(x_1 − a′),   a′ = N′ − n′
//
// So a line is multiplied by (1 + u)^(x_1) once, and then divided by 1 + u for each ace that the second row
// takes. G is weighed line by line, and never stored.
#include "solver/polynomial/grid.hpp"

#include <algorithm>
#include <array>
#include <type_traits>
#include <vector>

#include "solver/polynomial/product.hpp"
#include "solver/polynomial/totals.hpp"
#include "solver/polynomial/weighing.hpp"

namespace refait::polynomial {
namespace {

// Rough figures, on the scale of those in product.cpp.
constexpr double kSecondsPerAceStep = 2e-9;
constexpr double kSecondsPerLimbProduct = 0.5e-9;
constexpr double kSecondsPerGmpCall = 10e-9;
constexpr double kSecondsPerGridCell = 400e-9;

void add_product(DoubleLimb& sum, DoubleLimb one, Limb other) { sum += one * other; }
void add_product(mpz_class& sum, const mpz_class& one, const mpz_class& other) {
  mpz_addmul(sum.get_mpz_t(), one.get_mpz_t(), other.get_mpz_t());
}

std::array<Limb, 2> limbs_in(DoubleLimb number) {
  return {static_cast<Limb>(number), static_cast<Limb>(number >> kLimbBits)};
}
std::span<const Limb> limbs_in(mpz_srcptr number) { return {mpz_limbs_read(number), mpz_size(number)}; }
std::span<const Limb> limbs_in(const mpz_class& number) { return limbs_in(number.get_mpz_t()); }

// A Number is a DoubleLimb, which may wrap on the way as long as G fits, or else an mpz_class.
template <class Number>
class AceBlocks {
 public:
  AceBlocks(Product& product, Weighing& weighing, const GridShape& shape)
      : product_(product),
        weighing_(weighing),
        shape_(shape),
        most_aces_(static_cast<int>(
            std::min<std::int64_t>(product.urn().count(1), std::max(shape.first, shape.second)))),
        lines_(calculator_.slices(), std::vector<Number>(shape.first + 1)),
        with_aces_(shape.first + 1) {
    mpz_class ways = 1;
    for (int aces = 0; aces <= most_aces_; ++aces) {
      ace_ways_.push_back(narrowed(ways));
      ways = ways * card_factor(product.urn().count(1) - aces) / (aces + 1);
    }
  }

  // In a square grid the block (k′, k) is the mirror image of (k, k′), so one of them counts for both.
  GridCells solve() {
    const bool square = shape_.first == shape_.second;
    for (int second_k = 0; second_k <= shape_.second; ++second_k) {
      for (int k = square ? second_k : 0; k <= shape_.first; ++k)
        weigh_block(k, second_k, square && k != second_k);
      product_.work().report(0.5 + 0.5 * second_k / (shape_.second + 1));
    }
    return square ? weighing_.mirrored_chances() : weighing_.chances();
  }

 private:
  static constexpr bool kWraps = std::is_same_v<Number, DoubleLimb>;
  using AceWays = std::conditional_t<kWraps, Limb, mpz_class>;

  static AceWays narrowed(const mpz_class& number) {
    if constexpr (kWraps) {
      return mpz_getlimbn(number.get_mpz_t(), 0);
    } else {
      return number;
    }
  }

  // Entry i of a line is for N = i + the block's least n.
  void weigh_block(int k, int second_k, bool twice) {
    const Range cards = first_cards_[k];
    const Range lines = second_cards_[second_k];
    const int most_cards = std::min(shape_.first - k, cards.last + most_aces_);
    const int most_second_cards = std::min(shape_.second - second_k, lines.last + most_aces_);
    for (int second_cards = lines.first; second_cards <= most_second_cards; ++second_cards) {
      const int length = std::min(most_cards, weighing_.most_cards(second_cards)) - cards.first + 1;
      if (length <= 0) return;
      if (second_cards <= lines.last) start_line(k, second_k, second_cards, length, twice);
      std::fill_n(with_aces_.begin(), length, 0);
      for (int line = std::max(lines.first, second_cards - most_aces_);
           line <= std::min(lines.last, second_cards); ++line)
        add_and_divide(lines_[line].data(), ace_ways_[second_cards - line], length);
      for (int i = 0; i < length; ++i) {
        weighing_.add(cards.first + i, cards.first + i + k, second_cards, second_cards + second_k,
                      limbs_in(with_aces_[i]));
      }
      if constexpr (!kWraps) product_.work().allow_cancel();
    }
  }

  // F_n′·(1 + u)^(x_1)
  void start_line(int k, int second_k, int second_cards, int length, bool twice) {
    const Range cards = first_cards_[k];
    Number* const line = lines_[second_cards].data();
    std::fill_n(line, length, 0);
    if (calculator_.second().cell(second_cards, second_cards + second_k) == 0) return;
    for (int i = 0; i < std::min(length, cards.last - cards.first + 1); ++i) {
      const int cell = calculator_.first().cell(cards.first + i, cards.first + i + k);
      Number ways =
          calculator_.coefficient<Number>(product_.f(), cell, second_cards, second_cards + second_k);
      if (twice) ways *= 2;
      const int most_aces = std::min(most_aces_, length - 1 - i);
      for (int aces = 0; aces <= most_aces; ++aces) add_product(line[i + aces], ways, ace_ways_[aces]);
    }
  }

  // The copies let the compiler keep a DoubleLimb in registers, and would only slow an mpz_class.
  void add_and_divide(Number* line, const AceWays& ace_ways, int length) {
    Number* const sums = with_aces_.data();
    if constexpr (kWraps) {
      const Limb factor = ace_ways;
      DoubleLimb quotient = 0;
      for (int i = 0; i < length; ++i) {
        const DoubleLimb ways = line[i];
        line[i] = quotient = ways - quotient;
        add_product(sums[i], ways, factor);
      }
    } else {
      for (int i = 0; i < length; ++i) {
        add_product(sums[i], line[i], ace_ways);
        if (i > 0) line[i] -= line[i - 1];
      }
    }
  }

  Product& product_;
  const Calculator& calculator_ = product_.calculator();
  Weighing& weighing_;
  GridShape shape_;
  int most_aces_;  // in one row
  std::vector<Range> first_cards_ = calculator_.first().cards_by_k();
  std::vector<Range> second_cards_ = calculator_.second().cards_by_k();
  std::vector<AceWays> ace_ways_;           // C(x_1, a)
  std::vector<std::vector<Number>> lines_;  // by n′
  std::vector<Number> with_aces_;           // G_N′
};

bool has_one_row(const GridShape& shape) { return shape.first == 0 || shape.second == 0; }

// One row is small enough to be expanded with its aces.
GridCells one_row_grid(const Urn& urn, int target, Work& work) {
  const RowShape row(urn, target, 0, Aces::kept);
  const RowWays ways(urn, row, work);
  Weighing weighing(urn, {target, 0}, work);
  for (int cards = 0; cards <= row.most_cards(); ++cards) {
    for (int points = row.points(cards).first; points <= row.points(cards).last; ++points) {
      weighing.add(cards, points, 0, 0, limbs_in(ways[row.cell(cards, points)].get()));
      work.allow_cancel();
    }
    work.report(static_cast<double>(cards) / (row.most_cards() + 1));
  }
  work.states_solved += row.cells();
  return weighing.chances();
}

// The weighing, and the lines of a block, which hold fewer numbers than the weighing does and none larger.
double grid_bytes(const Urn& urn, const GridShape& shape) {
  return 2 * Weighing::bytes(urn, shape) + static_cast<double>(shape.cells() * 2 * sizeof(mpz_class));
}

}  // namespace

int row_bits(const Urn& urn, const GridShape& shape, const Work& work) {
  const RowShape longer(urn, std::max(shape.first, shape.second), 0, Aces::kept);
  return bit_size(RowWays(urn, longer, work).largest());
}

GridCells grid(const Urn& urn, const GridShape& shape, Work& work, Arithmetic arithmetic) {
  work.memory.expect(grid_bytes(urn, shape));
  work.memory.claim(grid_bytes(urn, shape));
  if (has_one_row(shape)) return one_row_grid(urn, shape.first + shape.second, work);
  Product product(urn, hit_needs(shape.corner()), work, arithmetic);
  Weighing weighing(urn, shape, work);
  // The two rows' cards can be chosen together in no more ways than each alone, so twice G then fits two
  // limbs. Each C(x_1, a) that is used counts the ways of one row, and fits one.
  if (row_bits(urn, shape, work) < kLimbBits) return AceBlocks<DoubleLimb>(product, weighing, shape).solve();
  return AceBlocks<mpz_class>(product, weighing, shape).solve();
}

Cost estimate_grid(const Urn& urn, const GridShape& shape) {
  const RowShape first(urn, shape.first, 0, Aces::kept);
  const RowShape second(urn, shape.second, 0, Aces::kept);
  const double coefficients = 1.0 * first.cells() * second.cells();
  const double limbs =
      1.0 * (RowWays::bits_at_most(urn, first) + RowWays::bits_at_most(urn, second)) / kLimbBits;
  const double gmp_product = kSecondsPerGmpCall + limbs * limbs * kSecondsPerLimbProduct;
  Cost cost;
  if (has_one_row(shape)) {
    cost = {coefficients * urn.values() * kSecondsPerGmpCall, coefficients * (limbs + 1) * sizeof(Limb)};
  } else {
    cost = Product::estimate(urn, hit_needs(shape.corner()));
    // A coefficient of G draws on about so many lines of F.
    const double lines = std::min(static_cast<double>(urn.count(1)), shape.second / 8.0) + 1;
    cost.seconds += coefficients * lines * (limbs <= 4 ? kSecondsPerAceStep : gmp_product / 2);
  }
  const auto cells = static_cast<double>(shape.cells());
  return {cost.seconds + coefficients * gmp_product + cells * kSecondsPerGridCell,
          cost.bytes + grid_bytes(urn, shape)};
}

}  // namespace refait::polynomial
