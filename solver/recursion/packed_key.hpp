// The recursion's key in memory: the cards drawn since the starting urn, as bit fields.
//
//   bit 0 ──────────────────────────────────────────────────────────▶
//   | cards drawn in all | aces drawn | twos drawn | … | V's drawn |
//
// A field is as wide as its largest possible count and never straddles two words. Values above every
// open target matter only through the first field, so their own fields are cleared.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "state/urn.hpp"

namespace refait {

template <std::size_t Words>
using PackedKey = std::array<std::uint64_t, Words>;

// 101 fields of at most 14 bits, four to a word.
inline constexpr std::size_t kMaxKeyWords = 26;

class KeyLayout {
 public:
  // For deals of at most `points` in all.
  KeyLayout(const Urn& urn, int points);

  [[nodiscard]] std::size_t words() const { return fields_.back().word + 1; }

  // What drawing a card of this value adds to a key.
  template <std::size_t Words>
  [[nodiscard]] PackedKey<Words> step(int value) const {
    PackedKey<Words> key{1};
    if (fields_[value].mask != 0) key[fields_[value].word] += std::uint64_t{1} << fields_[value].shift;
    return key;
  }

  // The bits that still matter when no open target is above `value`.
  template <std::size_t Words>
  [[nodiscard]] PackedKey<Words> mask_up_to(int value) const {
    PackedKey<Words> key{};
    for (int field = 0; field <= value; ++field) key[fields_[field].word] |= fields_[field].mask;
    return key;
  }

 private:
  struct Field {
    std::size_t word;
    int shift;
    std::uint64_t mask;
  };
  std::vector<Field> fields_;
};

}  // namespace refait
