#include "solver/recursion/recursion.hpp"

#include <limits>
#include <map>
#include <numeric>

#include "solver/recursion/equation.hpp"
#include "solver/recursion/estimate.hpp"
#include "solver/recursion/target_rule.hpp"
#include "state/say.hpp"

namespace refait::recursion {
namespace {

// Writing a state to the store costs as much as solving some tens, and saving must stay a small part of a
// solve.
constexpr double kStatesSolvedPerStateKept = 200;
constexpr double kMostStatesKept = 30'000;
constexpr double kMaxQuestions = 100e6;

// The states nearest the question are the slowest to solve, and the ones that the next card asks for.
int cards_worth_keeping(const Urn& urn, const Workload& workload, const Work& work) {
  if (work.store == nullptr) return -1;
  const double room = std::min(workload.states / kStatesSolvedPerStateKept, kMostStatesKept);
  const auto values =
      static_cast<double>(std::ranges::count_if(urn.counts, [](std::int64_t n) { return n > 0; }));
  int cards = -1;
  // C(cards + values, values) hands have at most that many cards.
  for (double hands = 1; hands * workload.questions <= room && cards < urn.size();
       hands *= (cards + 1 + values) / (cards + 1))
    ++cards;
  return cards;
}

Plan plan_for(const Urn& urn, [[maybe_unused]] int points, const Workload& workload, const Work& work) {
  work.memory.expect(workload.cost.bytes);
  work.expect_seconds(workload.cost.seconds);
#ifdef __EMSCRIPTEN__
  // Each card takes a frame of the JavaScript engine's own stack, which a page cannot enlarge.
  constexpr int kMostCardsDeep = 2000;
  if (most_cards_within(urn, points) > kMostCardsDeep)
    throw LimitError(say("in WebAssembly the recursion is limited to deals of {} cards", kMostCardsDeep));
#endif
  return {cards_worth_keeping(urn, workload, work), workload.states};
}

mpq_class chance_of(const Urn& urn, Rule& rule, int goal, const Plan& plan, Work& work) {
  mpq_class chance;
  with_equation(urn, rule, plan, work,
                [&](auto&& equation) { chance = ratio(equation.ways({}, goal), equation.orderings()); });
  return chance;
}

std::size_t cell_of_overs(const Urn& urn, const std::vector<int>& overs) {
  std::size_t cell = 0;
  for (const int over : overs) cell = cell * urn.values() + over;
  return cell;
}

// Rows with the same target can change places, so cells that differ only in the order of their totals are
// equal, and only the one whose totals rise is solved. With one or two rows every cell is, since they are
// few, and the check of the other engine then assumes nothing.
class AlikeRows {
 public:
  explicit AlikeRows(const Targets& targets) : previous_(targets.size(), kNone) {
    for (std::size_t row = 0; targets.size() > 2 && row < targets.size(); ++row) {
      for (std::size_t earlier = 0; earlier < row; ++earlier) {
        if (targets[earlier] == targets[row]) previous_[row] = earlier;
      }
    }
  }

  [[nodiscard]] int least_over(std::size_t row, const std::vector<int>& overs) const {
    return previous_[row] == kNone ? 0 : overs[previous_[row]];
  }

  // Swapping a pair that falls gives an earlier cell, which is already filled.
  void fill_in(Law& law, const Urn& urn) const {
    const Targets zeros(previous_.size());
    for (std::size_t cell = 0; cell < law.size(); ++cell) {
      std::vector<int> overs = totals_of_cell(urn, zeros, cell);
      std::size_t row = 0;
      while (row < overs.size() && overs[row] >= least_over(row, overs)) ++row;
      if (row == overs.size()) continue;
      std::swap(overs[row], overs[previous_[row]]);
      law[cell] = law[cell_of_overs(urn, overs)];
    }
  }

 private:
  static constexpr std::size_t kNone = SIZE_MAX;

  std::vector<std::size_t> previous_;  // the last row before each that has its target
};

struct Ending {
  std::vector<int> cards;  // drawn first
  Targets targets;         // for the other cards to hit
  std::vector<int> overs;  // by how much each row passes its own target
};

// A row passes its target x by o > 0 when its last card is some v > o and the cards before it hit
// x + o − v. All orders are equally likely, so the last cards may as well be drawn first.
template <class Visit>
void for_each_ending(const Urn& urn, const AlikeRows& alike, std::size_t row, int over_left, Ending& ending,
                     const Visit& visit) {
  auto& [cards, targets, overs] = ending;
  if (row == targets.size()) return visit();
  const int target = targets[row];
  const int later_room = static_cast<int>(targets.size() - 1 - row) * (urn.values() - 1);
  for (int over = std::max(over_left - later_room, alike.least_over(row, overs));
       over <= std::min(over_left, urn.values() - 1); ++over) {
    overs[row] = over;
    const auto next_row = [&] { for_each_ending(urn, alike, row + 1, over_left - over, ending, visit); };
    if (over == 0) next_row();
    for (int last = over + 1; over > 0 && last <= std::min(urn.values(), target + over); ++last) {
      if (urn.count(last) == 0) continue;
      cards.push_back(last);
      targets[row] = target + over - last;
      next_row();
      cards.pop_back();
    }
    targets[row] = target;
  }
}

// One law for each opening, which is 0 for any first card or, with at most two rows, that card's value.
std::vector<Law> laws_after(const std::vector<int>& openings, const Urn& urn, const Targets& targets,
                            Work& work) {
  const Workload workload = estimate_totals(urn, targets, openings.size() > 1);
  if (workload.questions > kMaxQuestions) {
    throw LimitError(say("these rows can end in {} ways; the recursion's limit is {}",
                         fmt::format("{:.3g}", workload.questions), kMaxQuestions));
  }
  const int points = sum_of(targets);
  const int most_over = static_cast<int>(targets.size()) * (urn.values() - 1);
  const Plan plan = plan_for(urn, points + most_over, workload, work);
  std::vector<Law> laws(openings.size());
  for (Law& law : laws) law.resize(law_size(urn, targets));
  const AlikeRows alike(targets);
  // Cells share states only if their totals have the same sum, so one sum at a time bounds the memory.
  // The largest goes first: if the memory is too small, that shows at once.
  for (int over = most_over; over >= 0; --over) {
    TargetRule rule(urn, points + over);
    with_equation(urn, rule, plan, work, [&](auto&& equation) {
      for (std::size_t i = 0; i < openings.size(); ++i) {
        Ending ending{std::vector<int>(openings[i] > 0 ? 1 : 0, openings[i]), targets,
                      std::vector<int>(targets.size())};
        ending.targets[0] -= openings[i];
        std::map<std::size_t, mpz_class> ways;
        for_each_ending(urn, alike, 0, over, ending, [&] {
          ways[cell_of_overs(urn, ending.overs)] +=
              equation.ways(ending.cards, rule.goal_for(ending.targets));
        });
        for (const auto& [cell, count] : ways) laws[i][cell] = ratio(count, equation.orderings());
      }
    });
  }
  for (Law& law : laws) alike.fill_in(law, urn);
  return laws;
}

}  // namespace

mpq_class hit(const Urn& urn, const Targets& targets, Work& work) {
  const int points = sum_of(targets);
  const Plan plan = plan_for(urn, points, estimate_hit(urn, targets), work);
  TargetRule rule(urn, points);
  return chance_of(urn, rule, rule.goal_for(targets), plan, work);
}

mpq_class hit(const Urn& urn, Rule& rule, int goal, Work& work) {
  return chance_of(urn, rule, goal, {-1, std::numeric_limits<double>::infinity()}, work);
}

Law totals(const Urn& urn, const Targets& targets, Work& work) {
  return std::move(laws_after({0}, urn, targets, work).front());
}

GridCells grid(const Urn& urn, const GridShape& shape, Work& work) {
  const Plan plan = plan_for(urn, shape.first + shape.second, estimate_grid(urn, shape), work);
  GridCells chances(shape.cells());
  TargetRule rule(urn, shape.first + shape.second);
  with_equation(urn, rule, plan, work, [&](auto&& equation) {
    for (int target = 0; target <= shape.first; ++target) {
      for (int second = 0; second <= shape.second; ++second) {
        chances[shape.cell(target, second)] =
            ratio(equation.ways({}, rule.goal_for({target, second})), equation.orderings());
        work.allow_cancel();
      }
    }
  });
  return chances;
}

std::vector<Law> totals_by_first_card(const Urn& urn, const Targets& targets, Work& work) {
  std::vector<int> values(urn.values());
  std::iota(values.begin(), values.end(), 1);
  return laws_after(values, urn, targets, work);
}

}  // namespace refait::recursion
