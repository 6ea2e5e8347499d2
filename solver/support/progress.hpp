// How long work tells its caller how far it has come.
#pragma once

#include <cstdint>
#include <functional>

namespace refait {

// Called now and then with the share of the work done, 0 to 1. It may throw Cancelled to stop the work.
using Progress = std::function<void(double)>;

// For one piece of some work: `size` units, after `before` units, out of `total`. `whole` must outlive it.
inline Progress progress_of_part(const Progress& whole, std::int64_t before, std::int64_t total,
                                 std::int64_t size = 1) {
  return [&whole, before, total, size](double share) {
    const double done = static_cast<double>(before) + share * static_cast<double>(size);
    if (whole) whole(done / static_cast<double>(total));
  };
}

}  // namespace refait
