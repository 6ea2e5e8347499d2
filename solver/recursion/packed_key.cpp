#include "solver/recursion/packed_key.hpp"

#include <algorithm>
#include <bit>

namespace refait {

KeyLayout::KeyLayout(const Urn& urn, int points) {
  std::size_t word = 0;
  int shift = 0;
  for (int value = 0; value <= urn.values(); ++value) {
    const std::int64_t most = value == 0 ? most_cards_within(urn, points)
                                         : std::min<std::int64_t>(urn.count(value), points / value);
    const int bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(most)));
    if (shift + bits > 64) {
      ++word;
      shift = 0;
    }
    fields_.push_back({word, shift, bits == 0 ? 0 : ((std::uint64_t{1} << bits) - 1) << shift});
    shift += bits;
  }
}

}  // namespace refait
