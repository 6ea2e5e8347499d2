#include "solver/counting/tags.hpp"

#include <algorithm>
#include <map>

#include "state/combinatorics.hpp"
#include "state/shoe.hpp"

namespace refait {
namespace {

int cards_of_value(std::size_t index) { return static_cast<int>(counts_of_each_colour(1)[index]); }

mpq_class rounded_multiple(const Tags& effects, const mpq_class& effect, int largest) {
  mpq_class most;
  for (std::size_t index = 0; index < kValues; ++index)
    most = std::max<mpq_class>({most, abs(effects.black[index]), abs(effects.red[index])});
  const mpq_class size = abs(effect) * largest / most + mpq_class(1, 2);
  return mpz_class(sgn(effect) * mpz_class(size));
}

}  // namespace

mpq_class mean_tag(const Tags& tags) {
  mpq_class sum;
  for (std::size_t index = 0; index < kValues; ++index)
    sum += (tags.black[index] + tags.red[index]) * cards_of_value(index);
  return sum / 52;
}

mpq_class covariance(const Tags& one, const Tags& other) {
  Tags products;
  for (std::size_t index = 0; index < kValues; ++index) {
    products.black[index] = one.black[index] * other.black[index];
    products.red[index] = one.red[index] * other.red[index];
  }
  return mean_tag(products) - mean_tag(one) * mean_tag(other);
}

Tags scaled_tags(const Tags& effects) {
  Tags tags;
  for (std::size_t index = 0; index < kValues; ++index) {
    tags.black[index] = rounded_multiple(effects, effects.black[index], 1000) / 1000;
    tags.red[index] = rounded_multiple(effects, effects.red[index], 1000) / 1000;
  }
  return tags;
}

// Among tags with the same sum and the same sum of squares, only those with the greatest Σ tag·effect can
// become best.
Tags best_whole_tags(const Tags& effects, int level) {
  struct Best {
    std::int64_t agreement = 0;
    std::array<std::int8_t, 2 * kValues> tags{};
  };
  const std::size_t kinds = effects.black == effects.red ? kValues : 2 * kValues;
  std::map<std::pair<int, int>, Best> by_sums{{{0, 0}, Best{}}};
  for (std::size_t kind = 0; kind < kinds; ++kind) {
    const int cards = cards_of_value(kind % kValues) / cards_of_value(0);
    const mpq_class& effect = (kind < kValues ? effects.black : effects.red)[kind % kValues];
    const std::int64_t size = to_int64(rounded_multiple(effects, effect, 1'000'000).get_num());
    std::map<std::pair<int, int>, Best> longer;
    for (const auto& [sums, before] : by_sums) {
      for (int tag = -level; tag <= level; ++tag) {
        Best best{before.agreement + size * tag * cards, before.tags};
        best.tags[kind] = static_cast<std::int8_t>(tag);
        Best& kept = longer.try_emplace({sums.first + tag * cards, sums.second + tag * tag * cards}, best)
                         .first->second;
        if (best.agreement > kept.agreement) kept = best;
      }
    }
    by_sums = std::move(longer);
  }
  Tags tags;
  mpq_class highest = -1;
  for (const auto& [sums, best] : by_sums) {
    if (sums.first != 0 || sums.second == 0 || best.agreement < 0) continue;
    const mpq_class square = ratio(big(best.agreement) * big(best.agreement), sums.second);
    if (square <= highest) continue;
    highest = square;
    for (std::size_t index = 0; index < kValues; ++index) {
      tags.black[index] = best.tags[index];
      tags.red[index] = best.tags[kinds - kValues + index];
    }
  }
  return tags;
}

}  // namespace refait
