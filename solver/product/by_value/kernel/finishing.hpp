// The operation Finish. It takes one chain of each row at a time, so that its sums stay in the nearest cache.
#pragma once

#include "solver/product/by_value/kernel/workspace.hpp"

namespace refait::by_value {

template <class Arithmetic>
class Finisher {
 public:
  using Number = typename Arithmetic::Number;

  void run(Workspace<Arithmetic>& space, const Finish& finish) {
    prepare(space, finish);
    const std::vector<Chain>& lines = finish.chains[0]->chains;
    const std::vector<Chain>& columns = finish.chains[1]->chains;
    const bool only_ties = finish.sums[0][1] < 0 && finish.sums[1][0] < 0;
    for (std::size_t a = 0; a < lines.size(); ++a) {
      Cells cells{};
      for (int m = 0; m < kTwos + kChainStates; ++m)
        aces_by_cards_[m] = lines[a].fewest_cards <= m && m <= lines[a].most_cards ? with_aces_[m] : zeros_;
      for (std::size_t b = finish.symmetric ? a : 0; b < columns.size(); ++b) {
        const Block block{lines[a], columns[b], finish.symmetric && a != b};
        weigh_aces(space.arithmetic, block);
        if (finish.hit) {
          add_twos<false>(space.arithmetic, block);
          cells.of[0][0] += meet_hit(space.arithmetic, space.grid(finish.forward), block);
          continue;
        }
        add_twos<true>(space.arithmetic, block);
        store_moments(space, finish, block);
        if (finish.forward == kNoTable) continue;
        const Grid<Number> waiting = space.grid(finish.forward);
        only_ties ? meet<true>(space.arithmetic, waiting, block, cells)
                  : meet<false>(space.arithmetic, waiting, block, cells);
      }
      for (int over = 0; finish.forward != kNoTable && over < kLowestLevel; ++over) {
        for (int other = 0; other < kLowestLevel; ++other) {
          if (finish.sums[over][other] >= 0)
            space.add_to_sum(finish.sums[over][other], cells.of[over][other]);
        }
      }
    }
  }

 private:
  using In = Inputs<Number>;
  using Chain = Chains::Chain;
  static constexpr int kTwos = kMostTwos + 1;
  static constexpr int kAces = kMostLowNeed + 1;
  static constexpr int kChainStates = kMostHighCards + 1;
  // For a hit there are registers enough to take several lines together, which share each number of ways.
  static constexpr int kHitTile = 4;
  static_assert(kChainStates % kHitTile == 0);

  struct Block {
    const Chain& lines;
    const Chain& columns;
    bool mirrored;  // it stands for its mirror image too
  };
  struct Moments {
    Number of[2][2];
  };
  struct Cells {
    Number of[kLowestLevel][kLowestLevel];
  };

  void prepare(const Workspace<Arithmetic>& space, const Finish& finish) {
    const Arithmetic arithmetic = space.arithmetic;
    const Chains& first = *finish.chains[0];
    const Chains& second = *finish.chains[1];
    space.count_ways(ace_ways_, 1, Stock::all, first.most_aces, second.most_aces);
    space.count_ways(two_ways_, 2, finish.twos, first.most_twos, second.most_twos);
    for (int i = 0; i <= first.most_twos; ++i) {
      for (int j = 0; j <= second.most_twos; ++j)
        two_ways_times_j_[i][j] = arithmetic.reduce(two_ways_[i][j] * j);
    }
    const int last_card = finish.hit ? 0 : 1;
    for (int cards = 1; cards <= first.most_cards; ++cards) {
      for (int others = 1; others <= second.most_cards; ++others) {
        const Number orders = arithmetic.reduce(space.input(In::factorial(cards - last_card)) *
                                                space.input(In::factorial(others - last_card)));
        const int dealt = cards + others - finish.imaginary_cards;
        weights_[cards][others] =
            arithmetic.reduce(orders * space.input(In::order_chance(finish.deal, dealt)));
      }
    }
    for (const auto& pair : finish.moments) {
      for (const TableId table : pair) {
        if (table == kNoTable) continue;
        const Grid<Number> out = space.grid(table);
        for (std::size_t column = 0; column < out.columns; ++column) out[0][column] = Number{};
        for (std::size_t line = 1; line < out.lines; ++line) out[line][0] = Number{};
      }
    }
  }

  // A row of a chain that has m cards other than aces takes total − 2m aces, so it has total − m cards.
  void weigh_aces(const Arithmetic& shared, const Block& block) {
    const Arithmetic arithmetic = shared;
    const int total = block.columns.total;
    const int most = block.columns.most_cards;
    for (int m = block.lines.fewest_cards; m <= block.lines.most_cards; ++m) {
      const Number* const ways = ace_ways_[block.lines.total - 2 * m];
      const Number* const weights = weights_[block.lines.total - m];
      for (int other = block.columns.fewest_cards; other <= most; ++other)
        with_aces_[m][other] = arithmetic.reduce(ways[total - 2 * other] * weights[total - other]);
    }
  }

  template <bool AllMoments>
  void add_twos(const Arithmetic& arithmetic, const Block& block) {
    for (std::size_t q = 0; q < block.columns.states.size(); ++q)
      add_twos_to_column<AllMoments, 1>(arithmetic, block.lines, block.columns.states[q], q);
  }

  // Each number of choices has its own unrolled loop.
  template <bool AllMoments, int Choices>
  [[gnu::always_inline]] void add_twos_to_column(const Arithmetic& shared, const Chain& lines,
                                                 const Chains::State& column, std::size_t q) {
    if constexpr (Choices < kTwos) {
      if (column.choices != Choices)
        return add_twos_to_column<AllMoments, Choices + 1>(shared, lines, column, q);
    }
    const Arithmetic arithmetic = shared;
    const int fewest = column.fewest_twos;
    const int other = column.cards + fewest;
    constexpr std::size_t kTile = AllMoments ? 1 : kHitTile;
    for (std::size_t p = 0; p < lines.states.size(); p += kTile) {
      const Chains::State* tile[kTile];
      REFAIT_UNROLL for (std::size_t k = 0; k < kTile; ++k) tile[k] =
          &lines.states[std::min(p + k, lines.states.size() - 1)];
      const int least = tile[kTile - 1]->fewest_twos;
      Moments sums[kTile]{};
      for (int i = tile[0]->fewest_twos + tile[0]->choices - 1; i >= least; --i) {
        const Number* const ways = &two_ways_[i][fewest];
        const Number* const ways_times_j = &two_ways_times_j_[i][fewest];
        REFAIT_UNROLL for (std::size_t k = 0; k < kTile; ++k) {
          const Number* const source = aces_by_cards_[tile[k]->cards + i] + other;
          if constexpr (AllMoments) {
            // Each term is added again for every smaller i, which multiplies it by i − least.
            sums[k].of[1][0] += sums[k].of[0][0];
            sums[k].of[1][1] += sums[k].of[0][1];
            sums[k].of[0][1] += dot<Choices>(ways_times_j, source);
          }
          sums[k].of[0][0] += dot<Choices>(ways, source);
        }
      }
      REFAIT_UNROLL for (std::size_t k = 0; k < kTile; ++k) {
        Moments& out = moments_[p + k][q];
        REFAIT_UNROLL for (int l = 0; l < (AllMoments ? 2 : 1); ++l) {
          out.of[0][l] = arithmetic.reduce(sums[k].of[0][l]);
          if constexpr (AllMoments) out.of[1][l] = arithmetic.reduce(sums[k].of[1][l] + out.of[0][l] * least);
        }
      }
    }
  }

  template <int Size>
  [[gnu::always_inline]] static Number dot(const Number* left, const Number* right) {
    Number sum = left[0] * right[0];
    REFAIT_UNROLL for (int j = 1; j < Size; ++j) sum += left[j] * right[j];
    return sum;
  }

  void store_moments(const Workspace<Arithmetic>& space, const Finish& finish, const Block& block) const {
    for (int k = 0; k < 2; ++k) {
      for (int l = 0; l < 2; ++l) {
        if (finish.moments[k][l] == kNoTable) continue;
        const Grid<Number> out = space.grid(finish.moments[k][l]);
        std::size_t p = 0;
        for (const Chains::State& line : block.lines.states) {
          const std::size_t at = line.at;
          const Moments* moments = moments_[p++];
          for (const Chains::State& column : block.columns.states) {
            out[at][column.at] = moments->of[k][l];
            if (block.mirrored) out[column.at][at] = moments->of[l][k];
            ++moments;
          }
        }
      }
    }
  }

  [[nodiscard]] Number meet_hit(const Arithmetic& arithmetic, const Grid<Number> forward,
                                const Block& block) const {
    Number sum{};
    std::size_t p = 0;
    for (const Chains::State& line : block.lines.states) {
      const Moments* moments = moments_[p++];
      for (const Chains::State& column : block.columns.states)
        sum += forward[line.at][column.at] * (moments++)->of[0][0];
    }
    return arithmetic.reduce(sum) * (block.mirrored ? 2 : 1);
  }

  [[gnu::always_inline]] static Number ended(int over, int cards, int need, const Number& plain,
                                             const Number& times_twos) {
    const LowEnding ending = kLowEndings[over];
    const Number part = plain * (cards + ending.per_point * need);
    return ending.per_two == 0 ? part : ending.per_two > 0 ? part + times_twos : part - times_twos;
  }

  template <bool OnlyTies>
  void meet(const Arithmetic& shared, const Grid<Number> waiting, const Block& block, Cells& cells) const {
    const Arithmetic arithmetic = shared;
    Cells sums{};
    std::size_t p = 0;
    for (const Chains::State& line : block.lines.states) {
      const Moments* moments = moments_[p++];
      for (const Chains::State& column : block.columns.states) {
        REFAIT_UNROLL for (int over = 0; over < kLowestLevel; ++over) {
          const Number plain = ended(over, line.cards, line.need, moments->of[0][0], moments->of[1][0]);
          const Number times_twos = ended(over, line.cards, line.need, moments->of[0][1], moments->of[1][1]);
          REFAIT_UNROLL for (int other = 0; other < kLowestLevel; ++other) {
            if (OnlyTies && other != over) continue;
            sums.of[over][other] +=
                arithmetic.reduce(waiting[line.waiting[over]][column.waiting[other]] *
                                  ended(other, column.cards, column.need, plain, times_twos));
          }
        }
        ++moments;
      }
    }
    REFAIT_UNROLL for (int over = 0; over < kLowestLevel; ++over) {
      REFAIT_UNROLL for (int other = 0; other < kLowestLevel; ++other) {
        cells.of[over][other] +=
            block.mirrored ? sums.of[over][other] + sums.of[other][over] : sums.of[over][other];
      }
    }
  }

  Number two_ways_[kTwos][kTwos];
  Number two_ways_times_j_[kTwos][kTwos];
  Number with_aces_[kTwos][kTwos];
  const Number* aces_by_cards_[kTwos + kChainStates];
  Number zeros_[kTwos]{};
  Moments moments_[kChainStates][kChainStates];
  Number ace_ways_[kAces][kAces];
  Number weights_[kAces][kAces];
};

}  // namespace refait::by_value
