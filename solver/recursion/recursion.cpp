#include "solver/recursion/recursion.hpp"

#include <numeric>

#include "solver/recursion/equation.hpp"
#include "solver/recursion/estimate.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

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

Plan plan_for(const Urn& urn, int points, const Workload& workload, const Work& work) {
  work.memory.expect(workload.cost.bytes);
#ifdef __EMSCRIPTEN__
  // Each card takes a frame of the JavaScript engine's own stack, which a page cannot enlarge.
  constexpr int kMostCardsDeep = 2000;
  if (most_cards_within(urn, points) > kMostCardsDeep)
    throw LimitError(
        fmt::format("in WebAssembly the recursion is limited to deals of {} cards", kMostCardsDeep));
#endif
  return {points, cards_worth_keeping(urn, workload, work), workload.states};
}

// Calls `use` with an equation whose keys are wide enough.
template <class Use>
void with_equation(const Urn& urn, const Plan& plan, Work& work, const Use& use) {
  const std::size_t words = KeyLayout(urn, plan.points).words();
  if (words == 1) return use(Equation<1>(urn, plan, work));
  if (words <= 3) return use(Equation<3>(urn, plan, work));
  use(Equation<kMaxKeyWords>(urn, plan, work));
}

// A row passes its target x by o > 0 when its last card is some v > o and the cards before it hit
// x + o − v. All orders are equally likely, so the last cards may as well be drawn first.
template <class Visit>
void for_each_ending(const Urn& urn, std::size_t row, int over_left, std::size_t cell,
                     std::vector<int>& cards, Targets& targets, const Visit& visit) {
  if (row == targets.size()) return visit(cell);
  const int target = targets[row];
  const int later_room = static_cast<int>(targets.size() - 1 - row) * (urn.values() - 1);
  for (int over = std::max(over_left - later_room, 0); over <= std::min(over_left, urn.values() - 1);
       ++over) {
    const auto next_row = [&] {
      for_each_ending(urn, row + 1, over_left - over, cell * urn.values() + over, cards, targets, visit);
    };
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

// One law for each opening, which is the value of the first card, or 0 for any.
std::vector<Law> laws_after(const std::vector<int>& openings, const Urn& urn, const Targets& targets,
                            Work& work) {
  const Workload workload = estimate_totals(urn, targets, openings.size() > 1);
  if (workload.questions > kMaxQuestions) {
    throw LimitError(fmt::format("these rows can end in {:.3g} ways; the recursion's limit is {:.0f}",
                                 workload.questions, kMaxQuestions));
  }
  const int points = std::accumulate(targets.begin(), targets.end(), 0);
  const int most_over = static_cast<int>(targets.size()) * (urn.values() - 1);
  Plan plan = plan_for(urn, points + most_over, workload, work);
  std::vector<Law> laws(openings.size(), Law(law_size(urn, targets)));
  // Cells share states only if their totals have the same sum, so one sum at a time bounds the memory.
  // The largest goes first: if the memory is too small, that shows at once.
  for (int over = most_over; over >= 0; --over) {
    plan.points = points + over;
    with_equation(urn, plan, work, [&](auto&& equation) {
      for (std::size_t i = 0; i < openings.size(); ++i) {
        std::vector<int> cards(openings[i] > 0 ? 1 : 0, openings[i]);
        Targets rest = targets;
        rest[0] -= openings[i];
        std::map<std::size_t, mpz_class> ways;
        for_each_ending(urn, 0, over, 0, cards, rest,
                        [&](std::size_t cell) { ways[cell] += equation.ways(cards, rest); });
        for (const auto& [cell, count] : ways) laws[i][cell] = ratio(count, equation.orderings());
      }
    });
  }
  return laws;
}

}  // namespace

mpq_class hit(const Urn& urn, const Targets& targets, Work& work) {
  const int points = std::accumulate(targets.begin(), targets.end(), 0);
  mpq_class chance;
  with_equation(urn, plan_for(urn, points, estimate_hit(urn, targets), work), work,
                [&](auto&& equation) { chance = ratio(equation.ways({}, targets), equation.orderings()); });
  return chance;
}

Law totals(const Urn& urn, const Targets& targets, Work& work) {
  return std::move(laws_after({0}, urn, targets, work).front());
}

std::vector<Law> totals_by_first_card(const Urn& urn, const Targets& targets, Work& work) {
  std::vector<int> values(urn.values());
  std::iota(values.begin(), values.end(), 1);
  return laws_after(values, urn, targets, work);
}

}  // namespace refait::recursion
