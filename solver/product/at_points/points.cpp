#include "solver/product/at_points/points.hpp"

#include <numeric>

namespace refait::product {
namespace {

// Rough figures for Effort::seconds.
constexpr double kSecondsPerValueStep = 0.62e-9;  // in one cell, and again for each axis
constexpr double kSecondsPerCell = 1e-9;
constexpr double kSecondsPerLine = 25e-9;
constexpr double kSecondsPerWeightStep = 2e-9;
constexpr double kSecondsPerDivision = 2.5e-9;  // of one cell
constexpr double kSecondsPerWindowStep = 0.35e-9;
constexpr double kSecondsPerWindowLine = 1.5e-9;

template <class SizeOf>
Box box_by_row(const Problem& problem, const SizeOf& size_of) {
  ByRow sizes{};
  std::ranges::transform(problem.rows, sizes.begin(), size_of);
  return {problem.row_count(), sizes};
}

// The piles whose values are `step` apart from `first`, with their values and the targets divided by `unit`.
Factor factor_of(const Problem& problem, int first, int step, int unit) {
  const int marked = problem.asked == Asked::totals ? 1 : 0;
  Factor factor{{}, box_by_row(problem, [&](const Row& row) { return (row.target - marked) / unit + 1; })};
  std::int64_t points = 0;
  for (const auto [value, cards] : problem.piles) {
    if ((value - first) % step != 0 || value / unit >= factor.box.sizes[0]) continue;
    factor.piles.push_back({value / unit, cards});
    points += value / unit * cards;
  }
  factor.degree = static_cast<int>(std::min<std::int64_t>(points, problem.points()));
  return factor;
}

// How many rows up to this one can change places with it, itself included.
int rank_among_alike(const std::vector<Row>& rows, int r) {
  return r < 0 ? 0 : 1 + rank_among_alike(rows, rows[r].alike_before);
}

// The indices below these sizes whose sum is at most `most`. If `rows` are given, those of alike rows must
// not fall. Their generating function is Π (1 − q^(size + rank − 1))/(1 − q^rank).
double count_indices(int axes, const ByRow& sizes, int most, const std::vector<Row>* rows = nullptr) {
  std::vector<double> by_sum(most + 1);
  by_sum[0] = 1;
  for (int r = 0; r < axes; ++r) {
    const int rank = rows == nullptr ? 1 : rank_among_alike(*rows, r);
    for (int sum = most; sum >= sizes[r] + rank - 1; --sum) by_sum[sum] -= by_sum[sum - sizes[r] - rank + 1];
    for (int sum = rank; sum <= most; ++sum) by_sum[sum] += by_sum[sum - rank];
  }
  return std::reduce(by_sum.begin(), by_sum.end());
}

double cells_in(const Box& box) {
  return std::reduce(box.sizes.begin(), box.sizes.begin() + box.axes, 1.0, std::multiplies{});
}

Effort effort_to_expand(const Factor& factor) {
  const Box& box = factor.box;
  const double cells = count_indices(box.axes, box.sizes, factor.degree);
  const double lines = count_indices(box.axes - 1, box.sizes, factor.degree) + box.line();
  const auto piles = static_cast<double>(factor.piles.size());
  Effort effort{.numbers = 2 * (box.line() + piles), .entries = cells};
  double values = 0;  // that take part in a slice, on average
  for (const Pile& pile : factor.piles) {
    values += 1 - static_cast<double>(pile.value) / box.sizes[0];
    effort.numbers += cells_in(box) / box.sizes[0] / box.line() * (pile.value + box.line()) *
                      factor.slices_kept(pile.value);
  }
  // Fewer values than this take as long, since the cells of a line wait for each other.
  const double least_values = piles > 0 ? 4.0 / factor.piles.front().value : 0;
  effort.seconds =
      cells * (kSecondsPerCell + std::max(values, least_values) * box.axes * kSecondsPerValueStep) +
      lines * kSecondsPerLine * (1 + values / 5);
  return effort;
}

// For one point, beyond the expansion.
double seconds_for_totals(const Problem& problem, const Box& box) {
  const double cells = cells_in(box);
  std::vector<double> choices(box.axes);  // of so many last cards, among the piles so far
  choices[0] = 1;
  double seconds = 0;
  for (const Pile& pile : problem.piles) {
    std::partial_sum(choices.begin(), choices.end(), choices.begin());
    const double lines = cells / std::min(pile.value, box.line());
    seconds += choices.back() * (cells * kSecondsPerWindowStep + lines * kSecondsPerWindowLine);
  }
  double windows = 1;
  double window_lines = 1;
  for (int axis = 0; axis < box.axes; ++axis) {
    double lengths = 0;
    for (const Pile& pile : problem.piles) lengths += std::min(pile.value, box.sizes[axis]);
    window_lines = windows * static_cast<double>(problem.piles.size());
    windows *= lengths;
  }
  const double spreading = (windows + static_cast<double>(problem.sums)) * kSecondsPerWindowStep +
                           window_lines * kSecondsPerWindowLine;
  return seconds + std::reduce(choices.begin(), choices.end()) * cells * kSecondsPerDivision +
         spreading * box.axes / kPointsTogether;
}

}  // namespace

Box::Box(int axes, const ByRow& sizes) : axes(axes), sizes(sizes) {
  std::size_t stride = 1;
  for (int axis = axes - 1; axis >= 0; stride *= sizes[axis--]) strides[axis] = stride;
}

Box box_of_sums(const Problem& problem) {
  return box_by_row(problem, [](const Row& row) { return row.answers; });
}

Points::Points(const Problem& problem)
    : problem(problem),
      box(box_by_row(problem, [](const Row& row) { return row.most_cards - row.fewest_cards + 1; })),
      degree(problem.most_unmarked) {
  for (const Row& row : problem.rows) degree -= row.fewest_cards;
  degree = std::max(degree, 0);
  if (problem.asked == Asked::hit) {
    factors = {factor_of(problem, 1, 2, 1), factor_of(problem, 2, 2, 2)};
  } else {
    factors = {factor_of(problem, 1, 1, 1)};
  }
}

bool Points::is_taken(const ByRow& point) const {
  for (int r = 0; r < box.axes; ++r) {
    const int alike = problem.rows[r].alike_before;
    if (point[r] >= box.sizes[r] || (alike >= 0 && point[r] < point[alike])) return false;
  }
  return sum_of(point) <= degree;
}

// A multinomial coefficient for each set of alike rows.
int Points::points_alike(const ByRow& point) const {
  int orders = 1;
  ByRow repeats{};
  for (int r = 0; r < box.axes; ++r) {
    const int alike = problem.rows[r].alike_before;
    repeats[r] = alike >= 0 && point[r] == point[alike] ? repeats[alike] + 1 : 1;
    orders = orders * rank_among_alike(problem.rows, r) / repeats[r];
  }
  return orders;
}

Effort Points::effort() const {
  const double points = count_indices(box.axes, box.sizes, degree, &problem.rows);
  ByRow halves = box.sizes;
  for (int& size : halves) size = (size + 1) / 2;
  const double part_count = count_indices(box.axes, halves, degree / 2, &problem.rows);
  const double weight_steps = count_indices(box.axes, box.sizes, degree) * sum_of(box.sizes);
  Effort effort{.seconds = weight_steps * kSecondsPerWeightStep,
                .numbers = cells_in(box) + 3 * std::ranges::max(box.sizes) + 4,
                .parts = part_count};
  for (const Factor& factor : factors) {
    const double times = factors.size() > 1 && &factor == &factors.front() ? part_count : points;
    const Effort once = effort_to_expand(factor);
    effort.seconds += times * once.seconds;
    effort.numbers += once.numbers;
    effort.entries += times * once.entries;
  }
  const Box& powers = factors.back().box;
  if (problem.asked == Asked::hit) effort.numbers += cells_in(powers);
  if (problem.asked == Asked::totals) {
    effort.numbers += kPointsTogether * (box.axes + 2) * cells_in(powers) + static_cast<double>(problem.sums);
    effort.seconds += points * seconds_for_totals(problem, powers);
  }
  return effort;
}

void Points::list_parts() {
  ByRow point{};
  do {
    if (std::ranges::all_of(point, [](int index) { return point_value(index) > 0; }) && is_taken(point))
      parts.push_back(point);
  } while (box.next(point, box.axes));
}

}  // namespace refait::product
