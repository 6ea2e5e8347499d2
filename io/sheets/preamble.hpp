// What stands above the cards of a file: comments, titles, and a heading or a header of columns.
#pragma once

#include "io/sheets/log_columns.hpp"

namespace refait {

struct Preamble {
  std::size_t lines = 0;
  std::optional<LogColumns> header{};  // nothing for plain cards, with or without a heading
  bool only_cards = false;             // the heading says that no column holds anything else
};

// Only looks ahead. Throws InputError at a line that is neither cards nor above a header, since it may be
// mistyped cards.
Preamble find_preamble(TextSource& source, const CardReading& reading);

// Of a line that heads several columns, or totals or results.
std::optional<LogColumns> header_of_columns(std::u32string_view line, const Place& place);

}  // namespace refait
