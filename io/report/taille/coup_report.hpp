// A dealt coup, as a replay and a tracker both show it.
#pragma once

#include "io/notation/card_words.hpp"
#include "io/report/formats/report.hpp"
#include "state/taille.hpp"

namespace refait {

// JSON, CSV and the library's records name cards in this notation, whichever one was read.
inline constexpr Language kDataLanguage = Language::english;

// "Kh 7s ?"
std::string row_words(const Coup& coup, Row row, Language language);

// "?" if a card was missed.
Cell row_total_cell(const Coup& coup, Row row);

// "couleur", "inverse", or empty if neither is known to have won.
std::string_view colour_result(const Coup& coup);

// "rouge and couleur win", "a tie" and so on.
std::string result_words(const Coup& coup);

// As the croupier calls it, in French at every table. Empty without a result.
std::string croupier_call(const Coup& coup);

// Every coup has the same fields, so that they make a CSV.
Value dealt_coup_data(const DealtCoup& coup);
Value coup_data(std::int64_t taille, std::int64_t number, const Coup& coup, std::optional<Outcome> result);

}  // namespace refait
