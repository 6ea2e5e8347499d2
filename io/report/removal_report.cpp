#include "io/report/odds_report.hpp"
#include "io/report/reports.hpp"

namespace refait {
namespace {

Value removal_effect_data(const Removal::Effect& effect) {
  Value bets = Value::object();
  for (const BetKind bet : kBets) bets.set(name(bet), effect.bets[bet]);
  return Value::object({{"card", card_of(effect).name()},
                        {"chance", effect.chance},
                        {"bets", bets},
                        {"insurance", effect.insurance}});
}

Text removal_text(const Situation& position, const Removal& removal) {
  Text text = position_text(position);
  text.blank().line({"The mean gain on a stake of 1, and its change when one card leaves (b black, r red)"});
  Cells heading{"card"};
  Cells now{"now"};
  for (const BetKind bet : kBets) {
    heading.emplace_back(name(bet));
    now.push_back(Cell::signed_decimal(removal.before[bet].ev));
  }
  heading.emplace_back("insurance");
  now.push_back(Cell::signed_decimal(insurance_gain(removal.before)));
  text.row(heading).row(now).row({});
  for (const Removal::Effect& effect : removal.effects) {
    Cells cells{card_of(effect).name()};
    for (const BetKind bet : kBets) cells.push_back(Cell::signed_decimal(effect.bets[bet]));
    cells.push_back(Cell::signed_decimal(effect.insurance));
    text.row(cells);
  }
  if (removal.effects.empty()) text.line({"No card is left to take out."});
  return text.blank().line({"Insurance is what insuring adds to any of the four bets."});
}

}  // namespace

Report removal_report(const Situation& position, const Solved<Removal>& removal) {
  Value bets = Value::object();
  for (const BetKind bet : kBets) bets.set(name(bet), removal.before[bet].ev);
  Value effects = Value::array();
  for (const Removal::Effect& effect : removal.effects) effects.push(removal_effect_data(effect));
  return {Value::object(
              {{"shoe", shoe_data(position.shoe.urn())},
               {"before", Value::object({{"bets", bets}, {"insurance", insurance_gain(removal.before)}})},
               {"effects", effects},
               {"stats", stats_data(removal.stats)}}),
          removal_text(position, removal), "effects", removal_effect_data({})};
}

std::vector<Chart> removal_charts(const Removal& removal) {
  BarChart chart{{"Effect of taking one card out of the shoe", "card taken out (b black, r red)",
                  "change in gain per 100 staked"}};
  for (const BetKind bet : kBets) chart.series.push_back({std::string(name(bet))});
  for (const Removal::Effect& effect : removal.effects) {
    chart.groups.push_back(card_of(effect).name());
    for (std::size_t i = 0; i < kBets.size(); ++i)
      chart.series[i].heights.push_back(100 * effect.bets[kBets[i]].get_d());
  }
  return {chart};
}

}  // namespace refait
