// What a column holds, by its heading.
#pragma once

#include <optional>

#include "io/notation/log_entries.hpp"
#include "io/sheets/sheet.hpp"

namespace refait {

struct SheetColumn {
  enum class Role {
    unnamed,
    unknown,
    remark,
    label,
    date,
    time,
    taille,
    shuffle,  // marks the first row of a taille
    coup,
    index,  // numbers the rows of the sheet, whatever they hold
    cards,
    rank,  // once the header is settled, of a card in another column
    suit,
    colour,  // a card's colour or suit, or else whether couleur won
    copies,
    side,  // says noir or rouge of the cards beside it
    total,
    result,
    tick,  // marks the coups that had the result in its heading
    burn,
    shoe_burn,  // the rest are of refait's own reports
    shoe_count,
    log_before,
    log_after,
    tracker_output,
  };

  Role role = Role::unnamed;
  SheetCell heading{};
  std::optional<Row> row{};      // of cards or a total
  std::optional<CardUse> use{};  // if the heading says `seen` or `left`
  bool single = false;           // `card`, which the unnamed columns after it do not continue
  bool ambiguous = false;        // `noir` may head totals or ticks, `n` copies and `points` a card's value
  bool numbered = false;         // `card 2`

  int value = 0;  // of a shoe_count

  // Whether it only says which row this is, or comments on it.
  [[nodiscard]] bool describes() const { return role >= Role::remark && role <= Role::index; }
};

SheetColumn parse_column(const SheetCell& heading, bool letters_name_rows = false);

}  // namespace refait
