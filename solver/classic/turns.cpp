#include "solver/classic/turns.hpp"

#include <numeric>

#include "solver/support/absorbing_chain.hpp"

namespace refait::classic {

FirstSuccess solve_turns(const std::vector<mpq_class>& success, const TurnOrder& order) {
  std::vector<int> turns = order.prefix;
  turns.insert(turns.end(), order.cycle.begin(), order.cycle.end());
  std::vector<Move> misses;
  for (std::size_t turn = 0; turn < turns.size(); ++turn) {
    const std::size_t next = turn + 1 < turns.size() ? turn + 1 : order.prefix.size();
    misses.push_back({turn, next, 1 - success.at(turns[turn])});
  }
  const std::vector<mpq_class> visits = AbsorbingChain(turns.size(), misses).expected_visits(0);

  FirstSuccess result{std::vector<mpq_class>(success.size()), 0};
  for (std::size_t turn = 0; turn < turns.size(); ++turn) {
    result.win[turns[turn]] += visits[turn] * success[turns[turn]];
    result.mean_turns += visits[turn];
  }
  return result;
}

TurnOrder each_in_turn(int players) {
  TurnOrder order{{}, std::vector<int>(players)};
  std::iota(order.cycle.begin(), order.cycle.end(), 0);
  return order;
}

}  // namespace refait::classic
