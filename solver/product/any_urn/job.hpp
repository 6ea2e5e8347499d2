// What one call of the loops does: some parts of a problem's sums, modulo a few primes. The sums are the
// chances times (s)_K.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "solver/product/any_urn/problem.hpp"
#include "solver/product/at_points/points.hpp"
#include "solver/product/in_layers/layers.hpp"
#include "solver/product/primes.hpp"
#include "solver/support/arena.hpp"

namespace refait::product {

// The loops reduce a sum before it outgrows this many products of reduced numbers. A test counts them.
inline constexpr int kProductsInASum = 8;
inline constexpr std::uint32_t kPrimeLimit = 67'000'000;
static_assert(sums_are_exact(kPrimeLimit, kProductsInASum));

struct Job {
  const Problem& problem;
  // The method: one of these is null.
  const Points* points;
  const Layers* layers;
  std::span<const std::uint32_t> primes;
  std::int64_t first_part;
  std::int64_t end_part;
  Arena& memory;
  bool same_primes;  // as the last job in this memory, whose weights still lie there
  // Told often of the parts done since the last call, or the share of one. It may throw.
  const std::function<void(double)>& advance;
  double* sums;  // all of the first prime's, then the next's
};

}  // namespace refait::product
