// The counts of poker hands, and a showdown, as a report.
#pragma once

#include <vector>

#include "io/report/report.hpp"
#include "solver/poker/hand_counts.hpp"
#include "solver/poker/showdown.hpp"

namespace refait {

struct PokerQuestion {
  poker::Deck deck;
  int cards;
  std::vector<Card> held{};
  std::vector<Card> dead{};
};

Report poker_report(const PokerQuestion& question, const poker::HandCounts& counts);

void add_showdown(Report& report, int opponents, const poker::Showdown& showdown);

}  // namespace refait
