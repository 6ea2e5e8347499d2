// The mean Q(ε) of expansion.hpp, by multiplying the rows' polynomials in the δ_v. Their monomials do not
// grow in number with the rows, but do with the values, so this suits many rows.
//
// A monomial Π δ_v^c_v is a handful of cards. It can reach no order below Σ ⌈c_v/2⌉, its depth, so the deeper
// ones are dropped. The rows are multiplied by halves, and equal halves are made once. The last product is
// not stored: each of its handfuls is weighed at once by Π_v E[δ_v^c_v].
#include <map>
#include <set>
#include <span>
#include <utility>

#include "solver/series/expansion.hpp"
#include "state/combinatorics.hpp"

namespace refait {
namespace {

// Handfuls are built one card at a time, the values in rising order.
struct GrowingHandful {
  int last = 0;   // the index of the highest value
  int alike = 0;  // cards of that value
  int cards = 0;
  int points = 0;
  int depth = 0;

  [[nodiscard]] GrowingHandful with(const Expansion& expansion, int index) const {
    const int before = index == last ? alike : 0;
    return {index, before + 1, cards + 1, points + expansion.values[index].points, depth + 1 - before % 2};
  }

  // A card can be added if the index of its value is from `last` up to this, which is left out.
  [[nodiscard]] int end(const Expansion& expansion, int most_points) const {
    int index = last;
    for (; index < std::ssize(expansion.values); ++index) {
      const GrowingHandful next = with(expansion, index);
      if (next.depth >= expansion.order || next.points > most_points) break;
    }
    return index;
  }
};

// A tree of handfuls, the empty one first. For R rows, a coefficient is scaled by s^(Σx − d + m + R).
struct HandfulTree {
  struct Children {
    int base;  // adding value i leads to handful base + i
    int end;
  };
  std::vector<Children> children{{}};
  std::vector<mpz_class> coefficients{0};

  Children branch(int node, int first, int end) {
    children[node] = {static_cast<int>(children.size()) - first, end};
    children.resize(children.size() + end - first);
    coefficients.resize(children.size());
    return children[node];
  }
};

using Rows = std::span<const int>;  // their targets

std::pair<Rows, Rows> halves_of(Rows rows) {
  return {rows.first(rows.size() / 2), rows.subspan(rows.size() / 2)};
}

// The ways to split a handful between two trees, for each handful on the path to the latest.
class HandfulSplits {
 public:
  HandfulSplits(const Expansion& expansion, const HandfulTree& left, const HandfulTree& right)
      : left_(left), right_(right), by_cards_(expansion.most_cards() + 1) {
    by_cards_.front().splits.push_back({0, 0});
  }

  // The new card joins the right part, or else the left if that has all the others of its value.
  void move_to(const GrowingHandful& handful) {
    const Level& before = by_cards_[handful.cards - 1];
    Level& level = by_cards_[handful.cards];
    level.splits.clear();
    for (const auto& [left, right] : before.splits) {
      const auto [base, end] = right_.children[right];
      if (handful.last < end) level.splits.push_back({left, base + handful.last});
    }
    level.first_all_left = level.splits.size();
    for (const auto& [left, right] :
         std::span(before.splits).subspan(handful.alike > 1 ? before.first_all_left : 0)) {
      const auto [base, end] = left_.children[left];
      if (handful.last < end) level.splits.push_back({base + handful.last, right});
    }
  }

  // The coefficient of the handful in the product. A square has each split both ways round.
  void multiply(const GrowingHandful& handful, mpz_class& sum) const {
    sum = 0;
    const bool square = &left_ == &right_;
    const mpz_class* middle = nullptr;
    for (const auto& [left, right] : by_cards_[handful.cards].splits) {
      if (!square || left < right) {
        mpz_addmul(sum.get_mpz_t(), left_.coefficients[left].get_mpz_t(),
                   right_.coefficients[right].get_mpz_t());
      } else if (left == right) {
        middle = &left_.coefficients[left];
      }
    }
    if (square) sum *= 2;
    if (middle != nullptr) sum += *middle * *middle;
  }

 private:
  struct Split {
    int left;
    int right;
  };
  struct Level {
    std::vector<Split> splits;
    std::size_t first_all_left = 0;  // from here on, the left part has every card of the highest value
  };

  const HandfulTree& left_;
  const HandfulTree& right_;
  std::vector<Level> by_cards_;
};

// The most cards of one value in a handful.
int most_alike(const Expansion& expansion, int value) {
  const int most = expansion.most_cards();
  return value == 0 ? most : std::min(most, sum_of(expansion.targets) / value);
}

// Of one item of central_moments.
SeriesCost central_moment_cost(const Expansion& expansion, int value, int c) {
  const double words = expansion.words((value + 1) * c, c);
  const int powers = std::min(c, expansion.order - 1) - (c + 1) / 2 + 1;  // of ε, with a coefficient
  return {4 * powers * steps_of_product(words, expansion.words(2 * value, 0)),
          powers * bytes_of_number(words) + expansion.order * static_cast<double>(sizeof(mpz_class))};
}

// Item [c][j] is s^(2j − c + v·c)·[ε^j] μ_c, where μ_c = E[δ_v^c]. With x_v = x − e·ε,
//
//   μ_c+1 = −ε·((c + e)·μ_c + c·x·μ_c−1)
std::vector<PowerSeries> central_moments(const Expansion& expansion, const Expansion::Value& value,
                                         StepMeter& meter) {
  const int most = most_alike(expansion, value.points);
  const int e = value.points == 0 ? expansion.rows() + 1 : 0;
  const mpz_class scale = power(mpz_class(expansion.size), value.points);
  const mpz_class after_one = scale * expansion.size;
  const mpz_class after_two = scale * scale * value.count;
  std::vector<PowerSeries> moments(most + 1, PowerSeries(expansion.order));
  moments[0][0] = 1;
  for (int c = 0; c < most; ++c) {
    for (int j = c / 2 + 1; j <= std::min(c + 1, expansion.order - 1); ++j) {
      moments[c + 1][j] = moments[c][j - 1] * after_one * -(c + e);
      if (c > 0) moments[c + 1][j] -= moments[c - 1][j - 1] * after_two * c;
    }
    meter.advance(central_moment_cost(expansion, value.points, c + 1).steps);
  }
  return moments;
}

// How many handfuls there are of each worth, and in how many ways they split in two.
struct HandfulCounts {
  double handfuls = 0;
  double splits = 0;
};

// With `paired`, those with a lone card of a value from 1 up are left out, since their mean is 0.
std::vector<HandfulCounts> handfuls_by_worth(const Expansion& expansion, Rows rows, bool paired) {
  const int most = expansion.most_points(sum_of(rows), expansion.most_cards());
  std::vector counts(expansion.order, std::vector<HandfulCounts>(most + 1));  // by depth, or less
  for (auto& by_points : counts) by_points.front() = {1, 1};
  for (const auto& [value, count] : expansion.values) {
    for (int depth = expansion.order - 2; depth >= 0; --depth) {
      for (int points = 0; points <= most; ++points) {
        const HandfulCounts rest = counts[depth][points];
        if (rest.handfuls == 0) continue;
        const int room = 2 * (expansion.order - 1 - depth);
        for (int c = paired && value > 0 ? 2 : 1; c <= room && points + c * value <= most; ++c) {
          HandfulCounts& grown = counts[depth + (c + 1) / 2][points + c * value];
          grown.handfuls += rest.handfuls;
          grown.splits += rest.splits * (c + 1);
        }
      }
    }
  }
  return counts.back();
}

struct ProductSize {
  double handfuls = 0;
  SeriesCost cost;
};

// Of the product of these rows, given their halves.
ProductSize product_size(const Expansion& expansion, Rows rows) {
  constexpr double kStepsOfHandful = 100;
  static_assert(kMaxSeriesSteps / kStepsOfHandful < INT32_MAX, "an int numbers a tree's handfuls");
  constexpr double kStepsOfSplit = 6;
  const bool last = std::ssize(rows) == expansion.rows();
  const auto [left, right] = halves_of(rows);
  const int all_points = sum_of(rows);
  const double left_points = sum_of(left);
  ProductSize size;
  int points = 0;
  for (const auto& [handfuls, splits] : handfuls_by_worth(expansion, rows, last)) {
    const double words = expansion.words(all_points - points, expansion.order);
    const double left_words = words * left_points / std::max(all_points, 1);
    // Roughly the share of the splits in which neither part is worth more than its rows.
    const double fitting =
        std::min(1.0, 2 * (std::min<double>(left_points, all_points - points) + 1) / (points + 1));
    const double product = steps_of_product(left_words + 1, words - left_words + 1);
    size.handfuls += handfuls;
    const double weighing = expansion.order * steps_of_product(words, expansion.words(points, 0));
    size.cost.steps += handfuls * (kStepsOfHandful + (last ? weighing : words));
    if (!left.empty())
      size.cost.steps +=
          splits * fitting * (kStepsOfSplit + (std::ranges::equal(left, right) ? product / 2 : product));
    if (!last) size.cost.bytes += handfuls * (sizeof(HandfulTree::Children) + bytes_of_number(words));
    ++points;
  }
  return size;
}

class RowMultiplier {
 public:
  RowMultiplier(const Expansion& expansion, StepMeter& meter)
      : expansion_(expansion), meter_(meter), derivatives_(row_derivatives(expansion, meter)) {}

  PowerSeries mean() {
    for (const Expansion::Value& value : expansion_.values)
      moments_.push_back(central_moments(expansion_, value, meter_));
    HandfulSplits splits = splits_of(expansion_.targets);
    start(expansion_.targets);
    sums_.assign(expansion_.most_cards() + 1, PowerSeries(expansion_.order));
    PowerSeries mean(expansion_.order);
    add_means(splits, {}, mean);
    return mean;
  }

 private:
  HandfulSplits splits_of(Rows rows) {
    const auto [left, right] = halves_of(rows);
    return {expansion_, product_of(left), product_of(right)};
  }

  // Returns the number of handfuls.
  std::size_t start(Rows rows) {
    const ProductSize size = product_size(expansion_, rows);
    steps_of_handful_ = size.cost.steps / size.handfuls;
    most_points_ = sum_of(rows);
    return static_cast<std::size_t>(size.handfuls);
  }

  const HandfulTree& product_of(Rows rows) {
    const auto [place, is_new] = products_.try_emplace(Targets(rows.begin(), rows.end()));
    HandfulTree& tree = place->second;
    if (!is_new) return tree;
    if (rows.size() == 1) {
      const RowDerivatives& derivatives = derivatives_[rows.data() - expansion_.targets.data()];
      std::vector<mpz_class> orders(derivatives.size(), 1);  // of each handful on the path
      fill(tree, rows, [&](const GrowingHandful& handful, mpz_class& coefficient) {
        if (handful.cards > 0)
          orders[handful.cards] = orders[handful.cards - 1] * handful.cards / handful.alike;
        coefficient = orders[handful.cards] * derivatives[handful.cards][handful.points];
      });
    } else {
      HandfulSplits splits = splits_of(rows);
      fill(tree, rows, [&](const GrowingHandful& handful, mpz_class& coefficient) {
        if (handful.cards > 0) splits.move_to(handful);
        splits.multiply(handful, coefficient);
      });
    }
    return tree;
  }

  template <class Solve>
  void fill(HandfulTree& tree, Rows rows, const Solve& solve) {
    const std::size_t handfuls = start(rows);
    tree.children.reserve(handfuls);
    tree.coefficients.reserve(handfuls);
    grow(tree, 0, {}, solve);
  }

  template <class Solve>
  void grow(HandfulTree& tree, int node, const GrowingHandful& handful, const Solve& solve) {
    solve(handful, tree.coefficients[node]);
    meter_.advance(steps_of_handful_);
    const auto [base, end] = tree.branch(node, handful.last, handful.end(expansion_, most_points_));
    for (int index = handful.last; index < end; ++index)
      grow(tree, base + index, handful.with(expansion_, index), solve);
  }

  // Adds to `sum` the terms of this handful and of those that grow from it, short of the moments of the
  // values below its highest. Those multiply the whole sum later, and raise its order by `depth` at least.
  void add_means(HandfulSplits& splits, const GrowingHandful& handful, PowerSeries& sum) {
    if (handful.cards > 0) splits.move_to(handful);
    const int end = handful.end(expansion_, most_points_);
    if (handful.last < end) add_means(splits, handful.with(expansion_, handful.last), sum);
    if (handful.alike == 1 && handful.last > 0) return;  // E[δ_v] = 0

    const int live = expansion_.order - handful.depth;
    PowerSeries& higher = sums_[handful.cards];
    splits.multiply(handful, higher.front());
    meter_.advance(steps_of_handful_);
    std::fill(higher.begin() + 1, higher.begin() + live, 0);
    for (int index = handful.last + 1; index < end; ++index)
      add_means(splits, handful.with(expansion_, index), higher);

    const int least = (handful.alike + 1) / 2;
    const PowerSeries& moment = moments_[handful.last][handful.alike];
    for (int j = 0; j < live; ++j) {
      if (higher[j] == 0) continue;
      for (int i = least; i <= handful.alike && i + j < least + live; ++i)
        mpz_addmul(sum[i + j].get_mpz_t(), higher[j].get_mpz_t(), moment[i].get_mpz_t());
    }
  }

  const Expansion& expansion_;
  StepMeter& meter_;
  std::vector<RowDerivatives> derivatives_;
  std::map<Targets, HandfulTree> products_;
  std::vector<std::vector<PowerSeries>> moments_;  // by value
  std::vector<PowerSeries> sums_;                  // for each handful on the path
  int most_points_ = 0;                            // of the product in hand
  double steps_of_handful_ = 0;
};

void add_product_cost(const Expansion& expansion, Rows rows, std::set<Targets>& made, SeriesCost& cost) {
  if (!made.emplace(rows.begin(), rows.end()).second) return;
  cost += product_size(expansion, rows).cost;
  if (rows.size() == 1) return;
  add_product_cost(expansion, halves_of(rows).first, made, cost);
  add_product_cost(expansion, halves_of(rows).second, made, cost);
}

std::vector<mpq_class> terms_by_row_product(const Urn& urn, const Targets& targets, int order,
                                            StepMeter& meter) {
  const Expansion expansion(urn, targets, order);
  return terms_of_mean(expansion, RowMultiplier(expansion, meter).mean(), meter);
}

SeriesCost row_product_cost(const Urn& urn, const Targets& targets, int order) {
  const Expansion expansion(urn, targets, order);
  SeriesCost cost = row_derivatives_cost(expansion);
  for (const auto& [value, count] : expansion.values) {
    for (int c = 0; c <= most_alike(expansion, value); ++c) cost += central_moment_cost(expansion, value, c);
  }
  std::set<Targets> made;
  add_product_cost(expansion, expansion.targets, made, cost);
  return cost;
}

}  // namespace

const SeriesMethod kRowProduct{2, kMaxRows, row_product_cost, terms_by_row_product};

}  // namespace refait
