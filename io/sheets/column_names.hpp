// What one heading over cards, totals or results means, in English, French or Italian.
#pragma once

#include <optional>

#include "io/notation/log_entries.hpp"
#include "io/sheets/sheet.hpp"

namespace refait {

struct LogColumn {
  enum class Role {
    unnamed,
    unknown,
    remark,
    taille,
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
    burn,
    shoe_burn,  // these two are of the shoe before the coup, in a replay's export
    shoe_count,
    tracker_output,
  };

  Role role = Role::unnamed;
  SheetCell heading{};
  std::optional<Row> row{};      // of cards or a total
  std::optional<CardUse> use{};  // if the heading says `seen` or `left`
  bool single = false;           // `card`, which the unnamed columns after it do not continue
  bool ambiguous = false;        // `noir` may head totals, `n` copies and `points` a card's value
  bool numbered = false;         // `card 2`
  bool first = false;            // `first card`, which may only repeat one of the cards beside it
  bool may_be_taille = false;    // `game`, beside another column of coups
  int value = 0;                 // of a shoe_count
};

// `N` is the noir row if `letters_name_rows`, and otherwise a number.
LogColumn parse_log_column(const SheetCell& heading, bool letters_name_rows);

}  // namespace refait
