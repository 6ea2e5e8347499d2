// The loops of a HandfulSum, for lanes of doubles and for whole numbers.
#pragma once

#include "solver/product/paths/prelude.hpp"

namespace refait::product {

template <class Number, class Weight>
void add_handfuls(const HandfulSum& handfuls, const Weight* weights, const HandfulTables& at,
                  Number* memory) {
  Number* const halves = memory + at.halves;
  for (std::size_t half = 1; half < handfuls.halves.size(); ++half)
    halves[half] = halves[handfuls.halves[half].less] * memory[handfuls.halves[half].factor];
  const std::uint32_t* const highs = handfuls.highs.data();
  std::size_t run = 0;
  std::size_t handful = 0;
  for (const HandfulSum::Group& group : handfuls.groups) {
    Number of_group{};
    for (; run < group.end; ++run) {
      const HandfulSum::Run same_low = handfuls.runs[run];
      Number of_run{};
      for (; handful < same_low.end; ++handful) of_run += halves[highs[handful]] * weights[handful];
      of_group += of_run * halves[same_low.low];
    }
    memory[at.sums + group.outcome] += of_group * memory[at.by_size + group.cards];
  }
}

}  // namespace refait::product
