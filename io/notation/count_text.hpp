// A point count and its ramp, as text or as lists. Each fault is an InputError.
#pragma once

#include <vector>

#include "io/text/given.hpp"
#include "solver/values.hpp"

namespace refait {

// Ten numbers, ace first; twenty, the black cards and then the red; or some by name, as in `A=-1,10r=2` or in
// a list of pairs. Nothing for `removal`.
std::optional<Tags> read_tags(const Given& given);

// `2:1,4:5`, or a list of such pairs, stakes 1 from a true count of 2, and 5 from 4. A first step `any:1` has
// no lower end.
std::vector<PointCount::Step> read_ramp(const Given& given);

}  // namespace refait
