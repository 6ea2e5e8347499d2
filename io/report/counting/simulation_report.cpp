#include "io/report/counting/simulation_report.hpp"

#include <cmath>

#include "io/report/formats/decimal.hpp"
#include "io/report/odds/side_bet_report.hpp"

namespace refait {
namespace {

class SimulationData {
 public:
  SimulationData(const SimulationPlan& plan, const SimulationRun& run, const Style& style)
      : plan_(plan), run_(run), style_(style) {}

  [[nodiscard]] Value whole() const {
    const Simulation& simulation = run_.figures;
    Value lengths = Value::array();
    for (const auto& [coups, tailles] : simulation.tailles_by_coups) {
      lengths.push(Value::object({{"coups", coups}, {"tailles", tailles}}));
    }
    const Value bands =
        Value::array_of(simulation.bands, [this](const auto& band) { return record_of(band); });
    const Simulation::Refaits& rate = simulation.refait;
    return Value::object({{"tailles", run_.tailles},
                          {"tailles_planned", plan_.tailles},
                          {"partial", run_.tailles < plan_.tailles},
                          {"seed", plan_.seed},
                          {"packs", plan_.packs},
                          {"burn", plan_.burn},
                          {"last", plan_.last},
                          {"cut", plan_.cut},
                          {"solved", plan_.solve},
                          {"rules", rules_data(plan_.rules)},
                          {"confidence", kEstimateConfidence},
                          {"coups_per_taille", of(simulation.coups_per_taille)},
                          {"tailles_by_coups", lengths},
                          {"refait", Value::object({{"refaits", rate.refaits},
                                                    {"complete_coups", rate.complete_coups},
                                                    {"observed", of(rate.observed)},
                                                    {"expected", of(rate.expected)},
                                                    {"whole_tailles", of(rate.whole_tailles)},
                                                    {"first_coup", rate.first_coup},
                                                    {"first_coup_if_complete", run_.first_coup_refait}})},
                          {"overall", of(simulation.overall)},
                          {"bands", bands},
                          {"dealt", of(simulation.dealt)},
                          {"count", simulation.player ? of(*simulation.player) : Value()}});
  }

  // CSV has the bands alone, so each of its rows says how much of the run it stands for, and repeats the
  // figures that only the whole run has.
  [[nodiscard]] Value record_of(const Simulation::Band& band) const {
    Value record = of(band);
    if (style_.format != Format::csv) return record;
    Value whole = Value::object();
    if (!plan_.solve) whole.set("dealt", of(run_.figures.dealt));
    if (run_.figures.player) whole.set("count", of(*run_.figures.player));
    return record.set("tailles", run_.tailles).set("partial", run_.tailles < plan_.tailles).set("run", whole);
  }

 private:
  [[nodiscard]] Value of(double number) const {
    if (!style_.digits || std::isnan(number)) return number;
    return Value::number(rounded_decimal(number, *style_.digits));
  }

  [[nodiscard]] Value of(const Estimate& estimate) const {
    return Value::object(
        {{"value", of(estimate.value)}, {"low", of(estimate.low)}, {"high", of(estimate.high)}});
  }

  [[nodiscard]] Value of(const auto& keys, const auto& by_key) const {
    return Value::object_of(keys, [&](auto key) { return of(by_key[key]); });
  }

  [[nodiscard]] Value of(const Simulation::Choice& choice) const {
    return Value::object({{"coups", choice.coups},
                          {"favourable", of(choice.favourable)},
                          {"gain_per_100_coups", of(choice.gain_per_100_coups)},
                          {"gain_per_taille", of(choice.gain_per_taille)}});
  }

  [[nodiscard]] Value of(const Simulation::Band& band) const {
    Value data = Value::object(
        {{"fewest_cards", band.fewest_cards}, {"most_cards", band.most_cards}, {"coups", band.coups}});
    if (plan_.solve) {
      Value side_bets = Value::object();
      for (const auto& [name, choice] : band.side_bets) side_bets.set(name, of(choice));
      const Simulation::SteadyPlay& steady = band.every_coup;
      data.set("bets", of(kBets, band.bets))
          .set("counter", of(band.counter))
          .set("insured_counter", of(band.insured_counter))
          .set("insurance", of(band.insurance))
          .set("every_coup",
               Value::object({{"noir", of(steady.noir)},
                              {"noir_insured", of(steady.noir_insured)},
                              {"noir_insured_when_it_pays", of(steady.noir_insured_when_it_pays)},
                              {"best_bet", of(steady.best_bet)}}))
          .set("side_bets", side_bets);
    }
    if (band.count) data.set("count", of(*band.count));
    return data;
  }

  [[nodiscard]] Value of(const Simulation::Dealt& dealt) const {
    return Value::object({{"outcome", of(kOutcomes, dealt.outcomes)},
                          {"bets", of(kBets, dealt.bets)},
                          {"side_bets", side_bets_data(dealt.side_bets, [this](const auto& bet, std::size_t) {
                             return of(bet.won);
                           })}});
  }

  [[nodiscard]] Value of(const Simulation::Player& player) const {
    Value steps = Value::array();
    for (const auto& [from, stake] : plan_.count->ramp)
      steps.push(Value::object({{"from", from}, {"stake", stake}}));
    const Value ramp = Value::object({{"steps", steps},
                                      {"coups", player.coups_staked},
                                      {"staked_per_100_coups", of(player.staked_per_100_coups)},
                                      {"gain_per_100_coups", of(player.gain_per_100_coups)},
                                      {"gain_per_taille", of(player.gain_per_taille)},
                                      {"deviation_per_100_coups", of(player.deviation_per_100_coups)},
                                      {"bankroll", plan_.count->bankroll},
                                      {"risk_of_ruin", of(player.risk_of_ruin)}});
    return Value::object({{"bet", player.bet},
                          {"tags", Value::object({{"black", Value::array_of(player.tags.black)},
                                                  {"red", Value::array_of(player.tags.red)}})},
                          {"correlation", of(player.correlation)},
                          {"break_even", player.break_even ? of(player.break_even->get_d()) : Value()},
                          {"better_above", player.better_above},
                          {"perfect", plan_.solve ? of(player.perfect) : Value()},
                          {"share_of_perfect", of(player.share_of_perfect)},
                          {"ramp", ramp}});
  }

  const SimulationPlan& plan_;
  const SimulationRun& run_;
  Style style_;
};

}  // namespace

std::optional<Message> doubt_about_ramp(const SimulationPlan& plan, const Simulation& simulation) {
  if (!simulation.player || simulation.player->better_above) return std::nullopt;
  const std::vector<PointCount::Step>& ramp = plan.count->ramp;
  if (ramp.empty() || ramp.back().stake <= (ramp.front().from ? 0 : ramp.front().stake)) return std::nullopt;
  return "this bet gets worse as the count rises, but the ramp stakes more; the tags may have the wrong "
         "signs";
}

Report simulation_report(const SimulationPlan& plan, const SimulationRun& run, const Style& style) {
  const SimulationData data(plan, run, style);
  return {data.whole(), simulation_text(plan, run, style), "bands", data.record_of(run.figures.overall)};
}

}  // namespace refait
