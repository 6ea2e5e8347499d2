// Tells people which cards a result is about.
#pragma once

#include <string>

#include "io/report/formats/text.hpp"
#include "io/values.hpp"
#include "state/position.hpp"

namespace refait {

// The shoe as it was understood, and the rows if a coup has begun.
Text position_text(const GamePosition& position, Language language);

// These are one line each, for a chart or a heading.
std::string position_caption(const GamePosition& position, Language language);
std::string shoe_caption(const Shoe& shoe);
std::string urn_caption(const Urn& urn);

}  // namespace refait
