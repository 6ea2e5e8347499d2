// Counts of cards by value: one shoe, one urn, or a sheet of many shoes.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "io/text/text_source.hpp"
#include "state/shoe.hpp"

namespace refait {

// Throws InputError unless there are ten.
Counts ten_counts(const std::vector<std::int64_t>& counts);

// Ten counts, ace first, or under a header of ranks in any order; across the page or down it. A sheet that
// gives another burn is refused.
Counts read_counts(TextSource source, const Warn& warn = {}, std::int64_t burn = 0);

// The same for 1 to kMaxUrnValue values.
std::vector<std::int64_t> read_urn_counts(TextSource source, const Warn& warn = {}, std::int64_t burn = 0);

struct ListedShoe {
  std::string label;  // UTF-8; empty if the sheet has none
  Counts counts;
  Place place;
};

// A shoe on each row, at least one, read a row at a time.
void for_each_listed_shoe(TextSource source, const std::function<void(const ListedShoe&)>& use,
                          const Warn& warn = {});

}  // namespace refait
