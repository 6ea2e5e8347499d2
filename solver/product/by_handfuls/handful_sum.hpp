// For each outcome, a sum over handfuls c of weight(c) · by_size(|c|) · Π_v factor(v, 1)···factor(v, c_v).
// A handful is a low and a high half, by its sorts of card. Halves are few, so their products are made first,
// and each handful then costs one multiplication.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace refait::product {

struct HandfulSum {
  // An earlier half with one more card. The first is empty.
  struct Half {
    std::uint32_t less;
    std::uint32_t factor;
  };
  // The handfuls with the same low half, up to this end in `highs`.
  struct Run {
    std::uint32_t low;
    std::uint32_t end;
  };
  // The handfuls with the same outcome and size, up to this end in `runs`.
  struct Group {
    std::uint32_t outcome;
    std::uint32_t cards;
    std::uint32_t end;
  };

  std::vector<Half> halves{Half{}};
  std::vector<std::uint32_t> highs;
  std::vector<Run> runs;
  std::vector<Group> groups;
};

// One after another in memory, behind the factors. The caller sets all but the later halves.
struct HandfulTables {
  std::size_t by_size, halves, sums;  // where each begins
};

// The loops take this many of a kernel's numbers at once, so that no sum waits for the one before.
inline constexpr int kNumbersWeighedAtOnce = 4;

}  // namespace refait::product
