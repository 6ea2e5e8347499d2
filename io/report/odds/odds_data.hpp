// The data of `odds`, and the pieces of it that other commands show.
#pragma once

#include "io/report/formats/style.hpp"
#include "io/report/formats/value.hpp"
#include "solver/odds.hpp"

namespace refait {

enum class OddsFields {
  all,

  // All, with each approximate quantity as its decimal alone.
  all_bare,
  // For a row of a batch's CSV: the same columns whatever the shoe and the rows hold.
  in_a_batch
};

Value odds_data(const GamePosition& position, const Solved<Odds>& odds, const Rules& rules);
Value odds_data(const GamePosition& position, const Odds& odds, const Stats& stats, const Rules& rules,
                OddsFields fields, const Style& style);

// Each quantity has no exact form, and a bound that holds for its decimal as the style writes it. In a row of
// CSV it is that decimal alone. The last field, `error_bound`, is the largest of the bounds.
Value odds_data(const GamePosition& position, const ApproximateAnalysis& odds, const Stats& stats,
                const Rules& rules, OddsFields fields, const Style& style);

// How far the figure may be from the truth once it is written with so many places, or else in full.
double written_error(const Approximate& figure, std::optional<int> places);

Value shoe_data(const Shoe& shoe);
Value shoe_data(const Urn& urn);
Value rows_data(const Coup& coup, bool cards_as_text);
Value stats_data(const Stats& stats);

// The chance that the coup finishes with each total in this row.
template <class Number>
std::array<Number, kValues> law_of_row(const ByTotals<Number>& joint, Row row) {
  std::array<Number, kValues> law;
  for (int noir = 0; noir < kValues; ++noir) {
    for (int rouge = 0; rouge < kValues; ++rouge) law[row == Row::noir ? noir : rouge] += joint[noir][rouge];
  }
  return law;
}

}  // namespace refait
