#include "solver/polynomial/row.hpp"

#include <algorithm>

#include "state/combinatorics.hpp"

namespace refait::polynomial {

RowShape::RowShape(const Urn& urn, int target, int slack, Aces aces)
    : least_value_(aces == Aces::kept ? 1 : 2), target_(target) {
  // The n lowest and the n highest cards bound σ.
  std::vector<int> lowest{0};
  std::vector<int> highest{0};
  const auto extend = [&](std::vector<int>& sums, int value) {
    for (std::int64_t i = 0; i < urn.count(value) && sums.back() <= target; ++i)
      sums.push_back(sums.back() + value);
  };
  for (int value = least_value_; value <= urn.values(); ++value) extend(lowest, value);
  for (int value = urn.values(); value >= least_value_; --value) extend(highest, value);
  const auto most = static_cast<std::size_t>(dealable_cards(urn));
  int cells = 0;
  for (std::size_t n = 0; n < lowest.size() && n <= most && lowest[n] <= target; ++n) {
    const Range points{lowest[n], n < highest.size() ? std::min(highest[n] + slack, target) : target};
    points_.push_back(points);
    cell_at_.push_back(cells + 1 - points.first);
    cells += points.last - points.first + 1;
  }
}

std::vector<Range> RowShape::cards_by_k() const {
  std::vector<Range> cards(target_ + 1, kEmptyRange);
  for (int n = 0; n <= most_cards(); ++n) {
    for (int sum = points_[n].first; sum <= points_[n].last; ++sum) widen(cards[sum - n], {n, n});
  }
  return cards;
}

// With G_v = F/(1 + u·t^v), differentiating in u gives
//
//   n·F[n, σ] = Σ_v x_v·G_v[n − 1, σ − v],   G_v[n, σ] = F[n, σ] − G_v[n − 1, σ − v]
RowWays::RowWays(const Urn& urn, const RowShape& shape, const Work& work)
    : size_(limbs_for(bits_at_most(urn, shape) + 14)) {  // 14 bits for the factor n
  const int least = shape.least_value();
  const int values = std::min(urn.values(), shape.target());
  const double numbers = shape.cells() + 1.0 + (values + 1.0) * (shape.target() + 1);
  work.memory.expect(numbers * static_cast<double>(size_ * sizeof(Limb)));
  limbs_.resize((shape.cells() + 1) * size_);
  const std::size_t line = (shape.target() + 1) * size_;
  // G_v for the latest n, by σ. Going down in σ, each n can overwrite the one before.
  std::vector<Limb> quotients((values + 1) * line);
  const auto size = static_cast<mp_size_t>(size_);
  limbs_[size_] = 1;
  for (int value = least; value <= values; ++value) quotients[value * line] = 1;
  for (int n = 1; n <= shape.most_cards(); ++n) {
    const Range before = shape.points(n - 1);
    for (int points = shape.points(n).last; points >= shape.points(n).first; --points) {
      Limb* ways = &limbs_[shape.cell(n, points) * size_];
      const auto earlier = [&](int value) {
        const bool inside = before.first <= points - value && points - value <= before.last;
        return inside ? &quotients[value * line + (points - value) * size_] : limbs_.data();
      };
      for (int value = least; value <= values; ++value) {
        if (urn.count(value) > 0) mpn_addmul_1(ways, earlier(value), size, card_factor(urn.count(value)));
      }
      mpn_divexact_1(ways, ways, size, n);
      for (int value = least; value <= values; ++value) {
        if (urn.count(value) > 0)
          mpn_sub_n(&quotients[value * line + points * size_], ways, earlier(value), size);
      }
    }
    work.allow_cancel();
  }
}

mpz_class RowWays::largest() const {
  const Limb* largest = limbs_.data();
  for (std::size_t at = size_; at < limbs_.size(); at += size_) {
    if (mpn_cmp(&limbs_[at], largest, static_cast<mp_size_t>(size_)) > 0) largest = &limbs_[at];
  }
  return LimbView(largest, size_).copy();
}

int RowWays::bits_at_most(const Urn& urn, const RowShape& shape) {
  const std::int64_t cards = urn.size() - (shape.least_value() > 1 ? urn.count(1) : 0);
  return bit_size(binomial(cards, std::min<std::int64_t>(shape.most_cards(), cards / 2)));
}

}  // namespace refait::polynomial
