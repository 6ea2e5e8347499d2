#include "io/report/odds/odds_data.hpp"
#include "io/report/odds/shoe_report.hpp"
#include "io/report/odds/side_bet_report.hpp"
#include "io/report/reports.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

Value removal_effect_data(const Removal& removal, const Removal::Effect& effect) {
  return Value::object(
      {{"card", card_of(effect).name()},
       {"chance", effect.chance},
       {"bets", Value::object_of(kBets, [&](BetKind bet) { return effect.bets[bet]; })},
       {"insurance", effect.insurance},
       {"side_bets", side_bets_data(removal.side_bets_before, [&](const SideBetOdds&, std::size_t index) {
          return Value(effect.side_bets.at(index));
        })}});
}

std::string colour_legend(Language language) {
  const auto letter = [language](Colour colour) {
    return card_word(Card::coloured(Card::kAce, colour), language).back();
  };
  return fmt::format("({} black, {} red)", letter(Colour::black), letter(Colour::red));
}

// The black and the red card of a value, where `part` is the same for both, are shown once, as that value.
template <class Part>
std::vector<std::pair<Card, const Removal::Effect*>> effects_that_differ(const Removal& removal,
                                                                         const Part& part) {
  std::vector<std::pair<Card, const Removal::Effect*>> shown;
  for (const Removal::Effect& effect : removal.effects) {
    if (!shown.empty() && shown.back().second->value == effect.value &&
        part(*shown.back().second) == part(effect)) {
      shown.back().first = Card::bare(effect.value);
    } else {
      shown.emplace_back(card_of(effect), &effect);
    }
  }
  return shown;
}

// Colours make no difference to a side bet.
Text side_removal_text(const Removal& removal, Language language) {
  const auto effects =
      effects_that_differ(removal, [](const Removal::Effect& effect) { return effect.side_bets; });
  Cells heading{"side bet", "now"};
  for (const auto& [card, effect] : effects) heading.emplace_back(card_word(card, language));
  Text text;
  text.row(heading);
  for (std::size_t index = 0; const SideBetOdds& before : removal.side_bets_before) {
    Cells cells{label(before.bet), Cell::signed_decimal(before.ev, 6)};
    for (const auto& [card, effect] : effects)
      cells.push_back(Cell::signed_decimal(effect->side_bets[index], 6));
    text.row(cells);
    ++index;
  }
  return text;
}

BarChart removal_chart(const GamePosition& position, const Removal& removal, Language language,
                       const std::vector<std::string>& labels,
                       const std::function<std::vector<mpq_class>(const Removal::Effect&)>& changes) {
  BarChart chart{{"Effect of taking one card out of the shoe", "card taken out",
                  "change in gain per 100 staked", position_caption(position, language)}};
  for (const std::string& name : labels) chart.series.push_back({name});
  bool has_colours = false;
  for (const auto& [card, effect] : effects_that_differ(removal, changes)) {
    chart.groups.push_back(card_word(card, language));
    has_colours = has_colours || card.colour != Colour::unknown;
    for (std::size_t index = 0; const mpq_class& change : changes(*effect))
      chart.series[index++].heights.push_back(100 * change.get_d());
  }
  if (has_colours) chart.captions.x += ' ' + colour_legend(language);
  return chart;
}

Text removal_text(const GamePosition& position, const Removal& removal, Language language) {
  Text text = position_text(position, language);
  text.blank().line(
      {"The mean gain on a stake of 1, and its change when one card leaves ", colour_legend(language)});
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
    Cells cells{card_word(card_of(effect), language)};
    for (const BetKind bet : kBets) cells.push_back(Cell::signed_decimal(effect.bets[bet]));
    cells.push_back(Cell::signed_decimal(effect.insurance));
    text.row(cells);
  }
  if (removal.effects.empty()) text.line({"No card is left to take out."});
  text.blank().line({"Insurance is what insuring adds to any of the four bets."});
  return removal.side_bets_before.empty() ? text : text.blank().append(side_removal_text(removal, language));
}

}  // namespace

Report removal_report(const GamePosition& position, const Solved<Removal>& removal, Language language) {
  const Value bets = Value::object_of(kBets, [&](BetKind bet) { return removal.before[bet].ev; });
  const Value effects = Value::array_of(
      removal.effects, [&](const auto& effect) { return removal_effect_data(removal, effect); });
  const Value side_bets = side_bets_data(removal.side_bets_before,
                                         [](const SideBetOdds& bet, std::size_t) { return Value(bet.ev); });
  return {
      Value::object({{"shoe", shoe_data(position.shoe)},
                     {"before", Value::object({{"bets", bets},
                                               {"insurance", insurance_gain(removal.before)},
                                               {"side_bets", side_bets}})},
                     {"effects", effects},
                     {"stats", stats_data(removal.stats)}}),
      removal_text(position, removal, language), "effects",
      removal_effect_data(removal, {.side_bets = std::vector<mpq_class>(removal.side_bets_before.size())})};
}

std::vector<Chart> removal_charts(const GamePosition& position, const Removal& removal, Language language) {
  std::vector<std::string> labels;
  labels.reserve(kBets.size());
  for (const BetKind bet : kBets) labels.emplace_back(name(bet));
  std::vector<Chart> charts{
      removal_chart(position, removal, language, labels, [](const Removal::Effect& effect) {
        return std::vector{effect.bets.noir, effect.bets.rouge, effect.bets.couleur, effect.bets.inverse};
      })};
  // A side bet moves much further, so those have charts of their own.
  constexpr std::size_t kBetsInAChart = 6;
  const std::vector<SideBetOdds>& sides = removal.side_bets_before;
  for (std::size_t first = 0; first < sides.size(); first += kBetsInAChart) {
    const std::size_t end = std::min(first + kBetsInAChart, sides.size());
    labels.clear();
    for (std::size_t index = first; index < end; ++index) labels.push_back(label(sides[index].bet));
    charts.emplace_back(
        removal_chart(position, removal, language, labels, [&](const Removal::Effect& effect) {
          return std::vector(effect.side_bets.begin() + first, effect.side_bets.begin() + end);
        }));
  }
  return charts;
}

}  // namespace refait
