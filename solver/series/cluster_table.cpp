// The mean Q(ε) of expansion.hpp, from a table of moments by each row's cards and points. The table holds
// small numbers, but has two dimensions a row, so it suits few rows with far targets or many values.
//
// Let w_j(m, d) be the ε^j part of the mean of Π δ_v, summed over all ways to give m_r cards worth d_r
// points to each row r. Then
//
//   [ε^j] Q = Σ w_j(m, d)·Π_r D_r(m_r, d_r)
//
// A mean is a sum over the ways to split the cards into clusters of one value, where a cluster of k cards
// weighs (k − 1)!·(−ε)^(k − 1)·x_v, less the part that was taken out of δ_v if k is 1. Choosing the cluster
// of the first card gives w_j from lower orders.
#include <array>
#include <map>
#include <numeric>
#include <utility>

#include "solver/series/expansion.hpp"
#include "state/combinatorics.hpp"

namespace refait {
namespace {

using ByRow = std::array<int, kMaxRows>;

// Steps from all zeros through every list that is within `limits` and adds up to `most` at most.
bool next_by_row(ByRow& numbers, const ByRow& limits, int most) {
  for (int row = 0; row < kMaxRows; numbers[row++] = 0) {
    if (++numbers[row] <= limits[row] && sum_of(numbers) <= most) return true;
  }
  return false;
}

// One w_j(m, ·), with the points of the last row varying fastest.
struct MomentBlock {
  ByRow extents{};
  std::array<std::size_t, kMaxRows> strides{};
  std::vector<mpz_class> cells;
};

// Setting out to add one block to another costs about as much as so many cells.
constexpr int kCellsOfOverhead = 10;

// To add a multiple of a cell of order j to another.
double steps_of_moment(const Expansion& expansion, int j) {
  return steps_of_product(expansion.words(j, j), 1);
}

// To bring a derivative by m cards over the common denominator, on average.
double steps_of_scaling(const Expansion& expansion, int target, int m) {
  const int points = expansion.most_points(target, m) / 2;
  return steps_of_product(expansion.words(target - points, m), expansion.words(points, 0));
}

// To multiply by a derivative of `row` a sum over the later rows, which are worth `later_points`.
double steps_of_weighing(const Expansion& expansion, int j, int row, int later_points) {
  return steps_of_product(expansion.words(expansion.targets[row], j), expansion.words(later_points + j, j));
}

class ClusterTable {
 public:
  ClusterTable(const Expansion& expansion, StepMeter& meter)
      : expansion_(expansion),
        meter_(meter),
        last_row_(expansion.rows() - 1),
        derivatives_(row_derivatives(expansion, meter)) {
    // Over one denominator for all d.
    for (int row = 0; row <= last_row_; ++row) {
      for (int m = 0; m <= expansion.most_cards(); ++m) {
        mpz_class scale = 1;
        for (mpz_class& derivative : derivatives_[row][m]) {
          derivative *= scale;
          scale *= expansion.size;
          meter.advance(steps_of_scaling(expansion, expansion.targets[row], m));
        }
      }
    }
  }

  // Orders must be asked for in turn, from 0.
  mpz_class coefficient(int j) {
    j_ = j;
    ByRow limits{};
    std::fill_n(limits.begin(), expansion_.rows(), 2 * j);
    mpz_class sum;
    ByRow cards{};
    do {
      if (sum_of(cards) < j) continue;
      MomentBlock block = moments(cards);
      sum += weighed(block, cards, 0, 0) * power(mpz_class(expansion_.size), 2 * j - sum_of(cards));
      // The last order is the largest, and nothing reads it again.
      if (j + 1 < expansion_.order) blocks_.emplace(std::pair{j, cards}, std::move(block));
    } while (next_by_row(cards, limits, 2 * j));
    return sum;
  }

 private:
  MomentBlock moments(const ByRow& cards) {
    MomentBlock block;
    std::size_t cells = 1;
    for (int row = last_row_; row >= 0; --row) {
      block.extents[row] = expansion_.most_points(expansion_.targets[row], cards[row]) + 1;
      block.strides[row] = std::exchange(cells, cells * block.extents[row]);
    }
    block.cells.resize(cells);
    if (j_ == 0) {
      block.cells.front() = 1;
      return block;
    }
    const auto first_row = std::ranges::find_if(cards, [](int count) { return count > 0; }) - cards.begin();
    ByRow others = cards;
    --others[first_row];
    ByRow mates{};  // of the first card, in its cluster
    do {
      const int k = sum_of(mates) + 1;
      ByRow rest{};
      mpz_class weight = factorial(k - 1) * (k % 2 == 0 ? -1 : 1);
      for (int row = 0; row <= last_row_; ++row) {
        rest[row] = others[row] - mates[row];
        weight *= binomial(others[row], mates[row]);
      }
      const auto add_cluster = [&](const MomentBlock& from, int value, long count) {
        ByRow shift{};
        for (int row = 0; row <= last_row_; ++row) shift[row] = value * (cards[row] - rest[row]);
        const std::size_t added = add_shifted(block, 0, from, 0, shift, weight * count, 0);
        meter_.advance(static_cast<double>(added + kCellsOfOverhead) * steps_of_moment(expansion_, j_));
      };
      if (const auto from = blocks_.find({j_ - k + 1, rest}); k > 1 && from != blocks_.end()) {
        for (const auto& [points, count] : expansion_.values) add_cluster(from->second, points, count);
      }
      // The part of x_0 that has a factor ε.
      if (const auto from = blocks_.find({j_ - k, rest}); from != blocks_.end())
        add_cluster(from->second, 0, -(expansion_.rows() + 1));
    } while (next_by_row(mates, others, j_));
    return block;
  }

  // Over the rows from `row` on. Returns the number of cells added.
  std::size_t add_shifted(MomentBlock& to, std::size_t to_cell, const MomentBlock& from,
                          std::size_t from_cell, const ByRow& shift, const mpz_class& factor, int row) const {
    std::size_t added = 0;
    for (int d = 0; d < std::min(from.extents[row], to.extents[row] - shift[row]); ++d) {
      const std::size_t target = to_cell + (d + shift[row]) * to.strides[row];
      const std::size_t source = from_cell + d * from.strides[row];
      if (row < last_row_) {
        added += add_shifted(to, target, from, source, shift, factor, row + 1);
      } else {
        mpz_addmul(to.cells[target].get_mpz_t(), from.cells[source].get_mpz_t(), factor.get_mpz_t());
        ++added;
      }
    }
    return added;
  }

  // Σ_d w(m, d)·Π D_r(m_r, d_r) over the rows from `row` on. The longest numbers meet the small cells.
  mpz_class weighed(const MomentBlock& block, const ByRow& cards, std::size_t cell, int row) {
    mpz_class sum;
    for (const mpz_class& derivative : derivatives_[row][cards[row]]) {
      if (row < last_row_) {
        sum += derivative * weighed(block, cards, cell, row + 1);
      } else {
        mpz_addmul(sum.get_mpz_t(), derivative.get_mpz_t(), block.cells[cell].get_mpz_t());
      }
      cell += block.strides[row];
    }
    const int later = std::accumulate(expansion_.targets.begin() + row + 1, expansion_.targets.end(), 0);
    meter_.advance(block.extents[row] * steps_of_weighing(expansion_, j_, row, later));
    return sum;
  }

  const Expansion& expansion_;
  StepMeter& meter_;
  int last_row_;
  int j_ = 0;
  std::vector<RowDerivatives> derivatives_;
  std::map<std::pair<int, ByRow>, MomentBlock> blocks_;  // by j and m
};

std::vector<mpq_class> terms_by_cluster_table(const Urn& urn, const Targets& targets, int order,
                                              StepMeter& meter) {
  const Expansion expansion(urn, targets, order);
  ClusterTable table(expansion, meter);
  PowerSeries mean;
  for (int j = 0; j < expansion.order; ++j) mean.push_back(table.coefficient(j));
  return terms_of_mean(expansion, std::move(mean), meter);
}

SeriesCost cluster_table_cost(const Urn& urn, const Targets& targets, int order) {
  const Expansion expansion(urn, targets, order);
  SeriesCost cost = row_derivatives_cost(expansion);
  for (const int target : expansion.targets) {
    for (int m = 0; m <= expansion.most_cards(); ++m)
      cost.steps += (expansion.most_points(target, m) + 1) * steps_of_scaling(expansion, target, m);
  }
  // Item [r][M] counts, over the blocks of M cards, the cells along the first r rows.
  std::vector<std::vector<double>> along;
  for (int rows = 0; rows <= expansion.rows(); ++rows) {
    std::vector<double>& counts = along.emplace_back(expansion.most_cards() + 1);
    counts.front() = 1;
    for (int row = 0; row < expansion.rows(); ++row) {
      const int target = row < rows ? expansion.targets[row] : 0;
      for (int cards = expansion.most_cards(); cards > 0; --cards) {
        for (int m = 1; m <= cards; ++m)
          counts[cards] += counts[cards - m] * (expansion.most_points(target, m) + 1);
      }
    }
  }
  const std::vector<double>& blocks = along.front();
  const std::vector<double>& cells = along.back();

  double clusters = 0;  // the ways to spread one over the rows, if it can follow order j
  for (int j = expansion.order - 1; j >= 0; --j) {
    const int room = expansion.order - 1 - j;
    if (room > 0) clusters += blocks[room];
    const double uses = clusters * static_cast<double>(expansion.values.size() + 1);
    for (int cards = j; cards <= 2 * j; ++cards) {
      cost.steps += uses * (cells[cards] + kCellsOfOverhead * blocks[cards]) * steps_of_moment(expansion, j);
      const double held = room > 0 ? cells[cards] : cells[cards] / blocks[cards];
      cost.bytes += held * bytes_of_number(expansion.words(j, j)) + blocks[cards] * sizeof(MomentBlock);
    }
    int later_points = 0;
    for (int row = expansion.rows() - 1; row >= 0; later_points += expansion.targets[row--]) {
      const double sums = std::accumulate(&along[row + 1][j], &along[row + 1][2 * j] + 1, 0.0);
      cost.steps += sums * steps_of_weighing(expansion, j, row, later_points);
    }
  }
  return cost;
}

}  // namespace

const SeriesMethod kClusterTable{1, kMaxRows, cluster_table_cost, terms_by_cluster_table};

}  // namespace refait
