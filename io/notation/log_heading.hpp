#pragma once

#include "io/notation/tokens.hpp"
#include "state/shoe.hpp"

namespace refait {

// The comment that heads a tracker's log, since 7C or a seventh ace means nothing without it. Its words are
// part of the stored format.
std::string log_heading(const Shoe& fresh, Language language);

// If the comment is such a heading: refuses another language or starting shoe, and warns of another burn.
void check_log_heading(const Token& comment, const Shoe& fresh, Language language, const Warn& warn);

}  // namespace refait
