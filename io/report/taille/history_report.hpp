// The cards of a taille so far, by coup, with the numbers that a repair uses.
#pragma once

#include "io/report/formats/report.hpp"
#include "io/taille/taille_entries.hpp"

namespace refait {

// In English notation, like the other records.
Value history_data(const std::vector<PlacedCoup>& coups);
Text history_text(const std::vector<PlacedCoup>& coups, Language language);

// In the notation of the log.
Value fixed_data(const std::vector<Repaired>& repairs);

}  // namespace refait
