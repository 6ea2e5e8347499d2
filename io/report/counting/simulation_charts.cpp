#include <functional>

#include "io/report/counting/simulation_report.hpp"
#include "io/report/odds/side_bet_report.hpp"

namespace refait {
namespace {

using BandPick = std::function<const Simulation::Choice&(const Simulation::Band&)>;
using BandPicks = std::vector<std::pair<std::string, BandPick>>;

LineChart band_chart(const Simulation& simulation, Captions captions, const BandPicks& picks,
                     Estimate (*figure)(const Simulation::Choice&)) {
  LineChart chart{
      .captions = std::move(captions), .x_descends = true, .zero_line = true, .x_is_logarithmic = true};
  for (const auto& [name, pick] : picks) {
    Line& line = chart.lines.emplace_back(Line{name});
    for (const Simulation::Band& band : simulation.bands) {
      const auto [value, low, high] = figure(pick(band));
      line.points.push_back({static_cast<double>(band.fewest_cards + band.most_cards) / 2, value});
      line.band.push_back({low, high});
    }
  }
  return chart;
}

BarChart taille_lengths_chart(const SimulationRun& run, const std::string& shoe) {
  BarChart chart{.captions = {"Complete coups in a taille", "coups", "% of tailles", shoe}, .series = {{}}};
  for (const auto& [coups, tailles] : run.figures.tailles_by_coups) {
    chart.groups.push_back(std::to_string(coups));
    chart.series[0].heights.push_back(100.0 * static_cast<double>(tailles) /
                                      static_cast<double>(run.tailles));
  }
  return chart;
}

}  // namespace

std::vector<Chart> simulation_charts(const SimulationPlan& plan, const SimulationRun& run) {
  using Band = Simulation::Band;
  const Simulation& simulation = run.figures;
  std::string shoe;
  for (const std::string& line : simulation_heading(plan, run))
    shoe += (shoe.empty() ? "" : shoe.ends_with('.') ? " " : ". ") + line;
  const char* const x = "cards left (middle of each band; 95% intervals shaded)";
  const auto shares = [&](const std::string& title, const BandPicks& picks) {
    return band_chart(simulation, {title, x, "% of coups", shoe}, picks,
                      [](const Simulation::Choice& choice) { return scaled(choice.favourable, 100); });
  };
  const auto gains = [&](const std::string& title, const BandPicks& picks) {
    return band_chart(simulation, {title, x, "gain per 100 coups", shoe}, picks,
                      [](const Simulation::Choice& choice) { return choice.gain_per_100_coups; });
  };
  std::vector<Chart> charts;
  if (plan.solve) {
    const BandPicks counters{{"uninsured", &Band::counter}, {"insured when it pays", &Band::insured_counter}};
    charts = {shares("How often one of the four bets is favourable", counters),
              gains("What a perfect counter gains by staking 1 on those coups alone", counters),
              shares("How often insurance pays", {{"", &Band::insurance}})};
  } else {
    charts = {taille_lengths_chart(run, shoe)};
  }
  BandPicks side_bets;
  for (std::size_t index = 0; index < simulation.overall.side_bets.size(); ++index) {
    side_bets.emplace_back(side_choice_words(simulation.overall.side_bets[index].first),
                           [index](const Band& band) -> const auto& { return band.side_bets[index].second; });
  }
  if (!side_bets.empty()) {
    charts.insert(charts.begin(), {shares("How often a side bet is favourable", side_bets),
                                   gains("What a perfect counter gains on a side bet", side_bets)});
  }
  if (simulation.player) {
    charts.emplace_back(gains("What the point count gains on " + simulation.player->bet,
                              {{"", [](const Band& band) -> const auto& { return *band.count; }}}));
  }
  return charts;
}

}  // namespace refait
