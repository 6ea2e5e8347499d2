#include "solver/polynomial/weighing.hpp"

#include "state/combinatorics.hpp"

namespace refait::polynomial {

// Each weight follows from its neighbour. Where one would not be whole, D grows by the factor that it lacks,
// so the weights are right only once D has been through them all.
template <class Use>
void Weighing::for_each_weight(std::int64_t urn_cards, const Use& use) {
  mpz_class first_in_line = denominator_;
  mpz_class weight;
  const auto deal_card = [&](int in_row, int in_both) {
    const auto left = static_cast<unsigned long>(card_factor(urn_cards - in_both + 1));
    weight *= in_row;
    if (mpz_divisible_ui_p(weight.get_mpz_t(), left) == 0) {
      const unsigned long lacking = left / mpz_gcd_ui(nullptr, weight.get_mpz_t(), left);
      for (mpz_class* number : {&weight, &first_in_line, &denominator_}) *number *= lacking;
    }
    mpz_divexact_ui(weight.get_mpz_t(), weight.get_mpz_t(), left);
  };
  for (int second_cards = 0; second_cards <= most_second_cards_; ++second_cards) {
    weight = first_in_line;
    if (second_cards > 0) deal_card(second_cards, second_cards);
    first_in_line = weight;
    for (int cards = 0; cards <= most_cards(second_cards); ++cards) {
      if (cards > 0) deal_card(cards, cards + second_cards);
      use(cards, second_cards, weight);
    }
    work_.allow_cancel();
  }
}

Weighing::Weighing(const Urn& urn, const GridShape& shape, Work& work)
    : shape_(shape),
      work_(work),
      most_first_cards_(most_cards_within(urn, shape.first)),
      most_second_cards_(most_cards_within(urn, shape.second)),
      most_in_both_(most_cards_within(urn, shape.first + shape.second)) {
  for_each_weight(urn.size(), [](int, int, const mpz_class&) {});
  size_ = limbs_for(bit_size(denominator_) + 1);
  weights_.resize(weight_at(0, most_second_cards_ + 1));
  sums_.resize(shape.cells() * size_);
  for_each_weight(urn.size(), [this](int cards, int second_cards, const mpz_class& weight) {
    std::copy_n(mpz_limbs_read(weight.get_mpz_t()), mpz_size(weight.get_mpz_t()),
                &weights_[weight_at(cards, second_cards)]);
  });
}

// There are no more weights than cells, and D divides the number of orders of the longest deal.
double Weighing::bytes(const Urn& urn, const GridShape& shape) {
  return 2 * static_cast<double>(shape.cells()) * (law_bits(urn, shape.corner()) / 8 + 2 * sizeof(Limb));
}

GridCells Weighing::chances() const {
  GridCells grid(shape_.cells());
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    grid[cell] = ratio(sum(cell), denominator_);
    work_.allow_cancel();
  }
  return grid;
}

GridCells Weighing::mirrored_chances() const {
  const mpz_class denominator = 2 * denominator_;
  GridCells grid(shape_.cells());
  for (int points = 0; points <= shape_.first; ++points) {
    for (int second_points = 0; second_points <= points; ++second_points) {
      const std::size_t cell = shape_.cell(points, second_points);
      const std::size_t mirror = shape_.cell(second_points, points);
      grid[cell] = ratio(sum(cell) + sum(mirror), denominator);
      grid[mirror] = grid[cell];
    }
    work_.allow_cancel();
  }
  return grid;
}

}  // namespace refait::polynomial
