// Dates and times as people and spreadsheets write them, as far as is needed to tell two tailles apart.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace refait {

struct Moment {
  std::optional<std::array<std::int64_t, 2>> day{};  // if 5/3 is in March, and if it is in May
  std::optional<std::int64_t> second{};              // of the day
  bool may_be_pm = false;

  // Takes what the cell gives and no earlier one did. A date that is not understood is far from any other.
  void read(std::u32string_view cell, bool of_time);

  // Whether this could come next in one taille: on the same day or past midnight, and within six hours. With
  // `any_hour`, the times on one day are not compared.
  [[nodiscard]] bool may_follow(const Moment& before, bool any_hour) const;
};

bool has_date(std::u32string_view text);

}  // namespace refait
