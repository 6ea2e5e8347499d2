#include "solver/tables/shoe_family.hpp"

#include <algorithm>

#include "state/say.hpp"

namespace refait {
namespace {

constexpr std::int64_t kStripesInAShard = 256;

}  // namespace

std::string_view name(Family kind) {
  constexpr std::array<std::string_view, 3> kNames{"removed-up-to", "left-up-to", "from"};
  return kNames[static_cast<std::size_t>(kind)];
}

ShoeFamily ShoeFamily::up_to(Family kind, std::int64_t cards, std::int64_t packs) {
  if (kind == Family::listed) throw InputError("a list of shoes is not given by a number of cards");
  if (cards < 0) throw InputError(say("the number of cards {} is negative", cards));
  ShoeFamily family;
  family.kind_ = kind;
  family.packs_ = packs;
  family.full_ = counts_of_packs(packs);
  family.cards_ = std::min(cards, sum_of(family.full_));
  family.fewer_.emplace_back();
  for (std::int64_t n = 0; n <= family.cards_; ++n) {
    auto& ways = family.ways_.emplace_back();
    ways[kValues] = n == 0 ? 1 : 0;
    for (int i = kValues - 1; i >= 0; --i) {
      for (std::int64_t j = 0; j <= std::min(n, family.full_[i]); ++j) ways[i] += family.ways_[n - j][i + 1];
    }
    auto fewer = family.fewer_.back();
    std::ranges::transform(fewer, ways, fewer.begin(), std::plus());
    family.fewer_.push_back(fewer);
    family.size_ += ways[0];
    if (family.size_ > kMaxFamilyShoes) {
      throw LimitError(
          say("a table of up to {} cards is past the limit of 10^15 shoes; give at most {}", cards, n - 1));
    }
  }
  return family;
}

ShoeFamily ShoeFamily::listed(std::vector<TableShoe> members) {
  if (members.empty()) throw InputError("the list holds no shoe");
  for (const TableShoe& member : members) {
    if (std::ranges::min(member.counts) < 0) throw InputError("a listed shoe has a negative count");
    if (std::ranges::max(member.counts) > kMaxCards || sum_of(member.counts) > kMaxCards) {
      throw LimitError(say("a listed shoe is past the limit of {} cards", kMaxCards));
    }
  }
  ShoeFamily family;
  family.size_ = std::ssize(members);
  family.members_ = std::move(members);
  return family;
}

Counts ShoeFamily::flipped(Counts counts) const {
  if (kind_ == Family::removed_up_to) {
    for (int i = 0; i < kValues; ++i) counts[i] = full_[i] - counts[i];
  }
  return counts;
}

Counts ShoeFamily::shoe(std::int64_t rank) const {
  if (kind_ == Family::listed) return members_[rank].counts;
  std::int64_t n = 0;
  for (; rank >= ways_[n][0]; ++n) rank -= ways_[n][0];
  Counts counts{};
  for (int i = 0; i < kValues; ++i) {
    for (; rank >= ways_[n][i + 1]; --n, ++counts[i]) rank -= ways_[n][i + 1];
  }
  return flipped(counts);
}

std::string_view ShoeFamily::label(std::int64_t rank) const {
  if (kind_ != Family::listed) return {};
  return members_[rank].label;
}

std::optional<std::int64_t> ShoeFamily::rank(const Counts& shoe) const {
  if (kind_ == Family::listed) return std::nullopt;
  for (int i = 0; i < kValues; ++i) {
    if (shoe[i] < 0 || shoe[i] > full_[i]) return std::nullopt;
  }
  const Counts counts = flipped(shoe);
  std::int64_t n = sum_of(counts);
  if (n > cards_) return std::nullopt;
  // Before it come the shoes with fewer cards, and then those that first differ by having fewer of a value.
  std::int64_t rank = fewer_[n][0];
  for (int i = 0; i < kValues; n -= counts[i++])
    rank += fewer_[n + 1][i + 1] - fewer_[n + 1 - counts[i]][i + 1];
  return rank;
}

std::int64_t Shard::stripe(std::int64_t family_size) const {
  return std::max<std::int64_t>(1, family_size / (kStripesInAShard * count));
}

std::int64_t Shard::rows(std::int64_t family_size) const {
  const std::int64_t length = stripe(family_size);
  const std::int64_t round = length * count;
  return family_size / round * length +
         std::clamp<std::int64_t>(family_size % round - index * length, 0, length);
}

std::int64_t Shard::rank(std::int64_t row, std::int64_t family_size) const {
  const std::int64_t length = stripe(family_size);
  return (row / length * count + index) * length + row % length;
}

std::int64_t Shard::row(std::int64_t rank, std::int64_t family_size) const {
  const std::int64_t length = stripe(family_size);
  return rank / length / count * length + rank % length;
}

}  // namespace refait
