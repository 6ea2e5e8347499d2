// A plan's inputs in any kind of number that can be divided.
#pragma once

#include <algorithm>

#include "solver/product/by_value/plan.hpp"

namespace refait::by_value {

template <class Number>
Inputs<Number> plain_inputs(const Problem& problem) {
  using In = Inputs<Number>;
  const auto number = [](std::int64_t whole) { return Number(static_cast<double>(whole)); };
  In inputs{};
  for (const Stock stock : kStocks) {
    for (int value = 1; value <= kValues; ++value)
      inputs.all[In::count(stock, value)] = number(cards_in(stock, problem.counts[value - 1]));
  }
  Number factorial = number(1);
  for (int n = 0; n < In::kFactorials; factorial = factorial * number(++n)) {
    inputs.all[In::factorial(n)] = factorial;
    inputs.all[In::inverse_factorial(n)] = number(1) / factorial;
  }
  for (const Deal deal : kDeals) {
    const std::int64_t cards = problem.cards() - cards_before(deal);
    const std::int64_t most = std::min<std::int64_t>(cards - problem.burn, 2 * kMostTarget);
    Number chance = number(1);
    for (int dealt = 1; dealt <= most; ++dealt)
      inputs.all[In::order_chance(deal, dealt)] = chance = chance / number(cards - dealt + 1);
  }
  return inputs;
}

}  // namespace refait::by_value
