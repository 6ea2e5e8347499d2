// Ranks as headings name them. No rank's name is another's in any of the languages, so none need be given.
#pragma once

#include <string_view>
#include <vector>

namespace refait {

// Of `K`, `kings` or `Roi`; 0 for a number or any other text.
int rank_of_name(std::u32string_view text);

// Of `J/Q/K`, `10-K` or `face cards`, in rising order. Empty unless they are all worth ten.
std::vector<int> ranks_worth_ten(std::u32string_view text);

}  // namespace refait
