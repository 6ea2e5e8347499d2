#include "solver/product/in_layers/layers.hpp"

#include <span>

namespace refait::product {
namespace {

// Rough figures for Effort::seconds: of one pass over a layer.
constexpr double kSecondsPerLayerCell = 0.7e-9;
constexpr double kSecondsPerLayerLine = 5e-9;

bool leaves_out_aces(const Problem& problem) {
  return problem.asked != Asked::grid && !problem.piles.empty() && problem.piles.front().value == 1;
}

int slack_of(const Problem& problem) {
  return problem.asked == Asked::totals && !problem.piles.empty() ? problem.piles.back().value - 1 : 0;
}

// What the first 0, 1, 2… cards of these piles are worth, until that passes the target.
template <class Piles>
std::vector<int> running_totals(Piles pile, const Piles& end, int target) {
  std::vector<int> totals{0};
  for (; pile != end; ++pile) {
    for (std::int64_t i = 0; i < pile->cards && totals.back() <= target; ++i)
      totals.push_back(totals.back() + pile->value);
  }
  return totals;
}

}  // namespace

RowPairs::RowPairs(const std::vector<Pile>& piles, int target, int slack, int most_cards) : target(target) {
  const std::vector<int> lowest = running_totals(piles.begin(), piles.end(), target);
  const std::vector<int> highest = running_totals(piles.rbegin(), piles.rend(), target);
  for (int n = 0; n < std::ssize(lowest) && n <= most_cards && lowest[n] <= target; ++n) {
    totals.push_back({lowest[n], n < std::ssize(highest) ? std::min(highest[n] + slack, target) : target});
    starts.push_back(starts.back() + totals.back().size());
    widest = std::max(widest, totals.back().size());
  }
}

Layers::Layers(const Problem& problem, SecondRow order)
    : problem(problem),
      order(order),
      aces(leaves_out_aces(problem) ? problem.piles.front().cards : 0),
      piles(problem.piles.begin() + (aces > 0 ? 1 : 0), problem.piles.end()),
      piles_in_layers(std::ranges::count_if(
          piles, [&](const Pile& pile) { return problem.marks() > 0 || pile.value <= second_row.target; })),
      mirrored(problem.asked != Asked::totals && problem.rows.back().alike_before >= 0),
      first(piles, problem.row_count() > 1 ? first_row.target : 0, slack_of(problem), problem.most_cards),
      second(piles, second_row.target, slack_of(problem), problem.most_cards) {
  for (int layer = 0; layer <= last_layer; ++layer) cells += cells_in(layer);
}

Effort Layers::effort() const {
  const auto values = static_cast<double>(piles.size());
  auto quotients = static_cast<double>(piles_in_layers);
  double others = 2;  // F and the weights
  double passes = 3;
  // Unless it is marked, a card counts only in the cells that leave room for it.
  for (const Pile& pile : std::span(piles).first(piles_in_layers))
    passes += problem.marks() > 0 ? 2 : 2 - 2.0 * pile.value / (second.target + 1);
  if (problem.asked == Asked::totals) {
    const int overs = slack_of(problem);
    others += 6;
    passes += 2 * overs + 6;
    if (first.target > 0) {
      const int sides = problem.rows[1].alike_before < 0 ? 2 : 1;
      quotients += values;
      for (const Pile& pile : piles) quotients += sides * (overs + 1 - pile.value);
      passes += quotients + overs * (3 + sides * overs);
    }
  }
  double all_lines = 0;
  for (int layer = 0; layer <= last_layer; ++layer) all_lines += lines_in(layer);
  return {.seconds = passes * (cells * kSecondsPerLayerCell + all_lines * kSecondsPerLayerLine) +
                     values * lines(0) * kSecondsPerLayerLine,
          .numbers = (quotients + others) * lines(0) * second.widest + 2.0 * second.widest + values +
                     (values - static_cast<double>(piles_in_layers)) * lines(0) + problem.points() + 1,
          .entries = cells};
}

}  // namespace refait::product
