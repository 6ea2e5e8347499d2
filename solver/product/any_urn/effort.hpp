// What a method expects to take for one pass, which is as many primes as the lanes hold.
#pragma once

namespace refait::product {

inline constexpr double kLanesOfEffort = 4;

struct Effort {
  double seconds = 0;  // on that many lanes of a present-day core, as tests/bench/engine_choice.py checks
  double numbers = 0;  // in memory, at most, besides those of the Bench
  double parts = 1;    // which can be done apart
  double entries = 0;  // of the product
};

}  // namespace refait::product
