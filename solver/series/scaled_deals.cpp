// The series from the deals that hit one or two targets, in an urn whose counts are all multiplied by 1/ε.
// The work grows little with the order, but as the fourth power of the targets or faster.
//
// With f_v = 1 + u·t^v + w·θ^v, let F = Π f_v^(x_v/ε) over the values from 2 up, and G_v = F/f_v. Write
// F_m and G_v,m for m!·ε^m times their parts with m cards. Differentiating F in the cards gives
//
//   H_v = (u·t^v + w·θ^v)·G_v,m−1      F_m = Σ_v x_v·H_v      G_v,m = F_m − m·ε·H_v
//
// so one layer of m cards follows from the last, with no division. Aces are left out: a row that is
// short of its target by a takes a aces, and they are counted at the end.
#include <algorithm>
#include <cmath>
#include <utility>

#include "solver/series/effort.hpp"
#include "state/combinatorics.hpp"

namespace refait {
namespace {

// One row's cards, aces aside.
struct PartRow {
  int cards;
  int points;
};

struct ScaledQuestion {
  int first_target;
  int second_target;
  int order;
  std::vector<int> values;  // from 2 up: those that the urn holds and that fit a target

  // With equal targets the rows can be swapped, so only a first row at least as long is kept.
  [[nodiscard]] bool symmetric() const { return first_target == second_target; }
  [[nodiscard]] int points() const { return first_target + second_target; }
  [[nodiscard]] int most_cards(int target) const { return values.empty() ? 0 : target / values.front(); }
  [[nodiscard]] int last_layer() const { return most_cards(first_target) + most_cards(second_target); }
  // A cell of m cards has degree m at most.
  [[nodiscard]] int cell_coefficients() const { return std::min(last_layer() + 1, order); }
};

// The totals that some number of cards can have in one row.
struct PointRange {
  int least = 0;
  int most = 0;

  PointRange(const ScaledQuestion& question, int cards, int target) {
    if (cards == 0) return;
    least = cards * question.values.front();
    most = std::min(target, cards * question.values.back());
  }
  [[nodiscard]] std::size_t size() const { return std::max(most - least + 1, 0); }
  [[nodiscard]] bool holds(int points) const { return least <= points && points <= most; }
};

// Numbers the cells (n, σ; n′, σ′) with n + n′ = m.
class LayerShape {
 public:
  static constexpr std::size_t kNoCell = SIZE_MAX;

  struct Block {
    int first_cards;
    PointRange first;
    PointRange second;
    std::size_t start;
  };

  LayerShape(const ScaledQuestion& question, int cards)
      : cards_(cards),
        symmetric_(question.symmetric()),
        fewest_first_(symmetric_ ? (cards + 1) / 2
                                 : std::max(cards - question.most_cards(question.second_target), 0)) {
    for (int n = fewest_first_; n <= std::min(cards, question.most_cards(question.first_target)); ++n) {
      const Block& block = blocks_.emplace_back(Block{
          n, {question, n, question.first_target}, {question, cards - n, question.second_target}, cells_});
      cells_ += block.first.size() * block.second.size();
    }
  }

  [[nodiscard]] int cards() const { return cards_; }
  [[nodiscard]] std::size_t cells() const { return cells_; }
  [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }

  [[nodiscard]] std::size_t cell(PartRow first, PartRow second) const {
    if (first.cards < 0 || second.cards < 0) return kNoCell;
    if (symmetric_ && first.cards < second.cards) std::swap(first, second);
    const Block& block = blocks_[first.cards - fewest_first_];
    if (!block.first.holds(first.points) || !block.second.holds(second.points)) return kNoCell;
    return block.start + (first.points - block.first.least) * block.second.size() + second.points -
           block.second.least;
  }

 private:
  int cards_;
  bool symmetric_;
  int fewest_first_;
  std::size_t cells_ = 0;
  std::vector<Block> blocks_;
};

constexpr double kStepsPerNumber = 3;

// The words of a number with so many cards. A coefficient with m cards is below (2·(s + m))^m.
double words_of_number(const Urn& urn, int cards) {
  constexpr double kOverheadWords = 5;  // of GMP and the allocator
  return 1 + cards * std::log2(2.0 * static_cast<double>(urn.size() + cards + 1)) / 64 + kOverheadWords;
}

double steps_of_cell(const Urn& urn, const ScaledQuestion& question, int cards) {
  return kStepsPerNumber * static_cast<double>(question.values.size()) * question.cell_coefficients() *
         words_of_number(urn, cards);
}

std::size_t largest_layer(const ScaledQuestion& question) {
  std::size_t most_cells = 0;
  for (int cards = 0; cards <= question.last_layer(); ++cards)
    most_cells = std::max(most_cells, LayerShape(question, cards).cells());
  return most_cells;
}

// Of all the deals' series, each of which a layer of aces touches.
double words_of_deals(const Urn& urn, const ScaledQuestion& question) {
  return (question.points() + 1.0) * question.order * words_of_number(urn, question.points() + 1);
}

class ScaledDealCounter {
 public:
  ScaledDealCounter(const Urn& urn, const ScaledQuestion& question)
      : urn_(urn),
        question_(question),
        order_(question.order),
        stride_(question.cell_coefficients()),
        shape_(question, 0),
        previous_shape_(shape_),
        quotients_(largest_layer(question) * question.values.size() * stride_),
        previous_quotients_(quotients_.size()),
        product_(stride_),
        deals_(question.points() + 1, PowerSeries(order_)) {
    for (std::size_t i = 0; i < question.values.size(); ++i) quotients_[i * stride_] = 1;
    deals_.back().front() = 1;  // aces alone
  }

  void add_layer(int cards, StepMeter& meter) {
    take_one_more_ace(cards);
    if (cards > question_.last_layer()) return;
    previous_shape_ = std::exchange(shape_, LayerShape(question_, cards));
    quotients_.swap(previous_quotients_);
    for (const LayerShape::Block& block : shape_.blocks()) {
      interleavings_ = binomial(cards, block.first_cards);
      for (int points = block.first.least; points <= block.first.most; ++points) {
        for (int others = block.second.least; others <= block.second.most; ++others) {
          const PartRow first{block.first_cards, points};
          const PartRow second{cards - block.first_cards, others};
          solve_cell(first, second);
          fill_with_aces(first, second);
        }
      }
      const std::size_t cells = block.first.size() * block.second.size();
      meter.advance(steps_of_cell(urn_, question_, cards) * static_cast<double>(cells));
    }
  }

  // Item n is ε^n times the number of ordered deals of n cards that hit both targets. That is the sum, over
  // sequences of values with c_v cards of value v, of Π_v x_v·(x_v − ε)···(x_v − (c_v − 1)ε).
  std::vector<PowerSeries> take_deals() { return std::move(deals_); }

 private:
  [[nodiscard]] int live_coefficients() const { return std::min(shape_.cards() + 1, stride_); }

  mpz_class* quotient(std::vector<mpz_class>& layer, std::size_t cell, std::size_t value_index) const {
    if (cell == LayerShape::kNoCell) return nullptr;
    return &layer[(cell * question_.values.size() + value_index) * stride_];
  }

  // Leaves F_m in product_, and every G_v,m in its place, where H_v waits in between.
  void solve_cell(PartRow first, PartRow second) {
    const int live = live_coefficients();
    const int inherited = std::min(shape_.cards(), stride_);
    const std::size_t cell = shape_.cell(first, second);
    for (mpz_class& coefficient : product_) coefficient = 0;
    for (std::size_t i = 0; i < question_.values.size(); ++i) {
      const int value = question_.values[i];
      const mpz_class* left = quotient(
          previous_quotients_, previous_shape_.cell({first.cards - 1, first.points - value}, second), i);
      const mpz_class* right = quotient(
          previous_quotients_, previous_shape_.cell(first, {second.cards - 1, second.points - value}), i);
      mpz_class* shifted = quotient(quotients_, cell, i);
      for (int k = 0; k < inherited; ++k) {
        mpz_add(shifted[k].get_mpz_t(), (left ? left[k] : zero_).get_mpz_t(),
                (right ? right[k] : zero_).get_mpz_t());
        mpz_addmul_ui(product_[k].get_mpz_t(), shifted[k].get_mpz_t(), card_factor(urn_.count(value)));
      }
    }
    // G_v is read again only if another card of value v fits in a row.
    const int room = std::max(question_.first_target - first.points, question_.second_target - second.points);
    for (std::size_t i = 0; i < question_.values.size() && question_.values[i] <= room; ++i) {
      mpz_class* result = quotient(quotients_, cell, i);
      for (int k = live - 1; k >= 0; --k) {
        result[k] = product_[k];
        if (k > 0) mpz_submul_ui(result[k].get_mpz_t(), result[k - 1].get_mpz_t(), shape_.cards());
      }
    }
  }

  // F_m mixes the two rows in C(m, n) ways, of which a deal has one. A row of n cards then has
  // C(n + a, a) places for its a aces.
  void fill_with_aces(PartRow first, PartRow second) {
    if (product_.front() == 0) return;  // no cards make these totals
    const int first_aces = question_.first_target - first.points;
    const int second_aces = question_.second_target - second.points;
    mpz_class places = binomial(first.cards + first_aces, first_aces);
    places *= binomial(second.cards + second_aces, second_aces);
    if (question_.symmetric() && first.cards != second.cards) places *= 2;
    PowerSeries& deals = deals_[shape_.cards() + first_aces + second_aces];
    for (int k = 0; k < live_coefficients(); ++k) {
      mpz_divexact(product_[k].get_mpz_t(), product_[k].get_mpz_t(), interleavings_.get_mpz_t());
      mpz_addmul(deals[k].get_mpz_t(), product_[k].get_mpz_t(), places.get_mpz_t());
    }
  }

  // A deal of n cards from layer m has n − m aces, worth x_1·(x_1 − ε)···. Each later layer gives it one
  // of those factors, the last first, which is Horner's rule.
  void take_one_more_ace(int layer) {
    for (int cards = layer; cards < std::ssize(deals_); ++cards) {
      PowerSeries& deals = deals_[cards];
      for (int k = order_ - 1; k >= 0; --k) {
        deals[k] *= card_factor(urn_.count(1));
        if (k > 0) mpz_submul_ui(deals[k].get_mpz_t(), deals[k - 1].get_mpz_t(), cards - layer);
      }
    }
  }

  const Urn& urn_;
  const ScaledQuestion& question_;
  int order_;
  int stride_;
  LayerShape shape_;
  LayerShape previous_shape_;
  std::vector<mpz_class> quotients_;  // G_v,m by cell, value and power of ε
  std::vector<mpz_class> previous_quotients_;
  PowerSeries product_;
  mpz_class interleavings_;
  mpz_class zero_;
  std::vector<PowerSeries> deals_;
};

ScaledQuestion scaled_question(const Urn& urn, const Targets& targets, int order) {
  ScaledQuestion question{targets.front(), targets.size() == 2 ? targets.back() : 0, order, {}};
  for (int value = 2; value <= std::min(urn.values(), std::ranges::max(targets)); ++value) {
    if (urn.count(value) > 0) question.values.push_back(value);
  }
  return question;
}

// Divides a series in η by 1 − slope·η.
void divide_by_linear(PowerSeries& series, int slope) {
  for (std::size_t k = 1; k < series.size(); ++k) series[k] += slope * series[k - 1];
}

// Term k is (s + 1) times the coefficient of ε^k in
//
//   1/(s + ε) · Σ_n deals_n(ε) / (s·(s − ε)···(s − (n − 1)ε)).
//
// In η = ε/s, and over the common denominator s^(x + x′), every step stays in whole numbers.
std::vector<mpq_class> terms_of_deals(const std::vector<PowerSeries>& deals, const mpz_class& cards,
                                      int order) {
  const int most_cards = static_cast<int>(deals.size()) - 1;
  PowerSeries sum(order);
  for (int n = most_cards; n >= 0; --n) {
    divide_by_linear(sum, n);
    mpz_class scale = power(cards, most_cards - n);
    for (int k = 0; k < order; ++k, scale *= cards) sum[k] += deals[n][k] * scale;
  }
  divide_by_linear(sum, -1);
  std::vector<mpq_class> terms(order);
  for (int k = 0; k < order; ++k) terms[k] = ratio((cards + 1) * sum[k], power(cards, most_cards + k + 1));
  return terms;
}

std::vector<mpq_class> terms_by_scaled_deals(const Urn& urn, const Targets& targets, int order,
                                             StepMeter& meter) {
  const ScaledQuestion question = scaled_question(urn, targets, order);
  ScaledDealCounter counter(urn, question);
  for (int cards = 1; cards <= question.points(); ++cards) {
    counter.add_layer(cards, meter);
    meter.advance(words_of_deals(urn, question));
  }
  return terms_of_deals(counter.take_deals(), big(urn.size()), order);
}

SeriesCost scaled_deals_cost(const Urn& urn, const Targets& targets, int order) {
  const ScaledQuestion question = scaled_question(urn, targets, order);
  double steps = (question.points() + 1) * words_of_deals(urn, question);
  double most_words = 0;
  for (int cards = 0; cards <= question.last_layer() && steps <= kMaxSeriesSteps; ++cards) {
    const double layer_steps =
        steps_of_cell(urn, question, cards) * static_cast<double>(LayerShape(question, cards).cells());
    most_words = std::max(most_words, layer_steps / kStepsPerNumber);
    steps += layer_steps;
  }
  return {steps, 8 * (2 * most_words + words_of_deals(urn, question))};
}

}  // namespace

const SeriesMethod kScaledDeals{1, 2, scaled_deals_cost, terms_by_scaled_deals};

}  // namespace refait
