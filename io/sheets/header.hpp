// Finds the header of any sheet. It is the first line that names the columns needed, and the lines above it
// are titles. A line that could hold cards or counts is never a title, and ends the search.
#pragma once

#include "io/notation/tokens.hpp"
#include "io/sheets/sheet.hpp"
#include "io/values.hpp"

namespace refait {

struct SheetKind {
  std::function<bool(const SheetRow&, char32_t delimiter, bool in_comment)> is_header;
  std::optional<Language> language{};  // if it may hold cards
  bool live = false;                   // each line is answered as it comes, even one of JSON
};

struct SheetHead {
  SheetRow header{};  // empty if there is none
  char32_t delimiter = U' ';
  bool in_comment = false;
  std::vector<Token> titles{};
  SheetRow first_row{};        // if there is no header
  std::int64_t last_line = 0;  // that was looked at
};

// Reads up to the end of the header, and keeps its delimiter. Without one, the titles are left to be read.
SheetHead find_header(SheetReader& sheet, const SheetKind& kind);

SheetHead header_in_line(std::u32string_view line, const Place& place, const SheetKind& kind);

// A title has a real word or a date, no more numbers than words, and no card but a number, nor a burn.
bool may_be_title(std::u32string_view line, std::optional<Language> language);

}  // namespace refait
