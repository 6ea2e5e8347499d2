#include <cmath>

#include "io/notation/house_settings.hpp"
#include "io/report/counting/simulation_report.hpp"
#include "io/report/formats/decimal.hpp"
#include "io/report/odds/side_bet_report.hpp"
#include "io/text/plural.hpp"
#include "solver/counting/tags.hpp"
#include "state/combinatorics.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

class SimulationText {
 public:
  explicit SimulationText(const Style& style) : style_(style) {}

  Text of(const SimulationPlan& plan, const SimulationRun& run) {
    const Simulation& simulation = run.figures;
    const Simulation::Band& overall = simulation.overall;
    for (const std::string& line : simulation_heading(plan, run)) text_.line({line});
    text_.line(
        {counted(overall.coups, "coup"), " studied",
         plan.last ? fmt::format(": those begun with at most {} cards left", overall.most_cards) : ""});
    text_.line({run.tailles < kFewestTaillesForInterval
                    ? fmt::format("Confidence intervals need {} tailles or more.", kFewestTaillesForInterval)
                    : "Brackets hold 95% confidence intervals."});
    add_lengths(simulation, run.tailles);
    if (overall.coups == 0) return text_;
    add_refaits(run, plan.last.has_value());
    if (plan.solve) {
      add_choices(overall, plan.rules);
      add_bands(simulation.bands);
      add_side_bet_bands(simulation);
      add_steady_play(overall.every_coup);
    } else {
      add_dealt(simulation.dealt);
    }
    if (simulation.player) add_player(simulation, plan);
    return text_;
  }

 private:
  static constexpr int kShareDigits = 2;
  static constexpr int kGainDigits = 4;

  [[nodiscard]] std::string decimal(double number, int places) const {
    return std::isnan(number) ? "?" : rounded_decimal(number, style_.digits.value_or(places));
  }

  // An estimate takes two cells: its value, and its interval.
  [[nodiscard]] Cells with(Cells cells, const Estimate& estimate, int places, const char* unit = "") const {
    cells.push_back(Cell::figure(decimal(estimate.value, places) + (std::isnan(estimate.value) ? "" : unit)));
    const bool known = !std::isnan(estimate.high);
    cells.emplace_back(
        known ? fmt::format("[{}, {}]", decimal(estimate.low, places), decimal(estimate.high, places)) : "");
    return cells;
  }

  [[nodiscard]] Cells with_share(Cells cells, const Estimate& share, int places) const {
    return with(std::move(cells), scaled(share, 100), places, "%");
  }

  [[nodiscard]] Cells with(Cells cells, const Simulation::Choice& choice) const {
    cells = with_share(std::move(cells), choice.favourable, kShareDigits);
    return with(std::move(cells), choice.gain_per_100_coups, kGainDigits);
  }

  [[nodiscard]] Cell percent(double share, int places) const {
    return Cell::figure(std::isnan(share) ? "?" : decimal(100 * share, places) + '%');
  }

  void add_lengths(const Simulation& simulation, std::int64_t all_tailles) {
    text_.blank().line({"Complete coups in a taille, and the share of tailles that have so many"});
    text_.row(with({"mean"}, simulation.coups_per_taille, 3));
    for (const auto& [coups, tailles] : simulation.tailles_by_coups) {
      const mpq_class share = ratio(big(tailles), big(all_tailles));
      text_.row({std::to_string(coups), Cell::percent(share, kShareDigits), Cell::bar(share, 50)});
    }
  }

  void add_refaits(const SimulationRun& run, bool confined) {
    const Simulation::Refaits& rate = run.figures.refait;
    text_.blank().line({"Refaits, as a share of complete coups"});
    text_.row({"exact, for the first coup", percent(run.first_coup_refait.get_d(), 3)});
    text_.row(with_share({"dealt in whole tailles"}, rate.whole_tailles, 3));
    if (confined) text_.row(with_share({"dealt in the coups studied"}, rate.observed, 3));
    if (!std::isnan(rate.expected))
      text_.row({"expected from the odds before each coup studied", percent(rate.expected, 3)});
    if (rate.first_coup == run.first_coup_refait) return;
    text_.line({"The burn can make the first coup void. It is a refait in ",
                percent(rate.first_coup.get_d(), 3), " of all deals, void ones included."});
  }

  void add_choices(const Simulation::Band& overall, const Rules& rules) {
    text_.blank().line(
        {"Staking 1 only when it is favourable: the share of coups studied, and the gain per 100"});
    text_.row({"", "favourable", "", "gain", ""});
    for (const BetKind bet : kBets) text_.row(with({name(bet)}, overall.bets[bet]));
    text_.row(with({"counter (any of the four)"}, overall.counter));
    text_.row(with({"counter who may insure"}, overall.insured_counter));
    text_.row(with({"insuring a stake already made"}, overall.insurance));
    for (const auto& [name, choice] : overall.side_bets) text_.row(with({side_choice_words(name)}, choice));
    if (needs_main_bet(rules))
      text_.line({"A side bet's figures include its main bet, on the best of the four."});
    text_.blank().line({"What those coups earn in one taille"});
    text_.row(with({"counter"}, overall.counter.gain_per_taille, 6));
    text_.row(with({"counter who may insure"}, overall.insured_counter.gain_per_taille, 6));
    for (const auto& [name, choice] : overall.side_bets)
      text_.row(with({side_choice_words(name)}, choice.gain_per_taille, 6));
  }

  static std::string cards_left(const Simulation::Band& band) {
    if (band.fewest_cards == band.most_cards) return std::to_string(band.most_cards);
    return fmt::format("{}-{}", band.most_cards, band.fewest_cards);
  }

  void add_bands(const std::vector<Simulation::Band>& bands) {
    text_.blank().line(
        {"By cards left: the share of each row's coups that is favourable, and the gain per 100"});
    text_.row({"cards", "coups", "couleur", "inverse", "counter", "", "gain", ""});
    for (const Simulation::Band& band : bands) {
      const auto share = [&](BetKind bet) { return percent(band.bets[bet].favourable.value, kShareDigits); };
      text_.row(with({cards_left(band), band.coups, share(BetKind::couleur), share(BetKind::inverse)},
                     band.counter));
    }
    text_.blank().line({"The same with insurance"});
    text_.row({"cards", "insuring pays", "", "counter", "", "gain", ""});
    for (const Simulation::Band& band : bands) {
      text_.row(with(with_share({cards_left(band)}, band.insurance.favourable, kShareDigits),
                     band.insured_counter));
    }
  }

  void add_side_bet_bands(const Simulation& simulation) {
    for (std::size_t index = 0; index < simulation.overall.side_bets.size(); ++index) {
      text_.blank().line({"The same for ", side_choice_words(simulation.overall.side_bets[index].first)});
      text_.row({"cards", "favourable", "", "gain", ""});
      for (const Simulation::Band& band : simulation.bands)
        text_.row(with({cards_left(band)}, band.side_bets[index].second));
    }
  }

  void add_dealt(const Simulation::Dealt& dealt) {
    text_.blank().line({"Outcomes dealt, as a share of the coups studied"});
    for (const Outcome outcome : kOutcomes)
      text_.row(with_share({name(outcome)}, dealt.outcomes[outcome], 3));
    text_.blank().line({"What a stake of 1 on every coup won, per 100 coups. No odds were solved."});
    for (const BetKind bet : kBets) text_.row(with({name(bet)}, dealt.bets[bet], kGainDigits));
    for (const auto& [bet, won] : dealt.side_bets) text_.row(with({label(bet)}, won, kGainDigits));
  }

  void add_tags(const Tags& tags) {
    Cells values{"value"};
    for (int value = 1; value <= kValues; ++value) values.emplace_back(Card::bare(value).name());
    text_.row(values);
    const auto cell = [](const mpq_class& tag) {
      return tag.get_den() == 1 ? Cell::figure(tag.get_str()) : Cell::decimal(tag, 3);
    };
    text_.row(row_of({tags.black == tags.red ? "tag" : "black"}, tags.black, cell));
    if (tags.black != tags.red) text_.row(row_of({"red"}, tags.red, cell));
    if (const mpq_class mean = mean_tag(tags); mean != 0)
      text_.line({"The tags do not add up to 0, so the true count takes off ", Cell::decimal(mean, 4),
                  " for each card seen."});
  }

  void add_player(const Simulation& simulation, const SimulationPlan& plan) {
    const Simulation::Player& player = *simulation.player;
    text_.blank().line({"A point count for ", player.bet});
    if (needs_main_bet(plan.rules) && Offer(plan.rules).has_side_bet(player.bet))
      text_.line({"Its main bet goes on noir, and counts in every gain but not in what is staked."});
    add_tags(player.tags);
    text_.line({"Its correlation with the effects of removal is ", decimal(player.correlation, 3), "."});
    if (player.break_even) {
      text_.line({"By those, the bet is favourable ", player.better_above ? "above" : "below",
                  " a true count of ", decimal(player.break_even->get_d(), 2), "."});
    }
    text_.blank().line({"Staking 1 when the count says so: the share of coups, and ",
                        plan.solve ? "the gain" : "what it won", " per 100"});
    text_.row({"cards", "staked", "", "gain", ""});
    for (const Simulation::Band& band : simulation.bands) text_.row(with({cards_left(band)}, *band.count));
    text_.row(with({"all"}, *simulation.overall.count));
    if (plan.solve) {
      text_.row(with({"a perfect counter"}, player.perfect));
      text_.row(with_share({"share of that gain", "", ""}, player.share_of_perfect, 1));
    }
    const std::string steps = separated(plan.count->ramp, ", ", [](const PointCount::Step& step) {
      return short_decimal(step.stake) + (step.from ? " from " + short_decimal(*step.from) : " at any count");
    });
    text_.blank().line({steps.empty() ? "With those stakes" : "With the ramp: a stake of " + steps});
    text_.row({"staked per 100 coups", Cell::figure(decimal(player.staked_per_100_coups, kShareDigits))});
    text_.row(with({plan.solve ? "mean gain per 100 coups" : "won per 100 coups"}, player.gain_per_100_coups,
                   kGainDigits));
    text_.row({"standard deviation over 100 coups",
               Cell::figure(decimal(player.deviation_per_100_coups, kShareDigits))});
    if (const auto& bankroll = plan.count->bankroll)
      text_.row(
          with_share({"risk of ruin from " + short_decimal(*bankroll)}, player.risk_of_ruin, kShareDigits));
  }

  void add_steady_play(const Simulation::SteadyPlay& steady) {
    text_.blank().line({"Staking 1 on every coup studied: the gain per 100"});
    text_.row(with({"noir"}, steady.noir, kGainDigits));
    text_.row(with({"noir, always insured"}, steady.noir_insured, kGainDigits));
    text_.row(with({"noir, insured when it pays"}, steady.noir_insured_when_it_pays, kGainDigits));
    text_.row(with({"the best bet, insured when it pays"}, steady.best_bet, kGainDigits));
  }

  Style style_;
  Text text_;
};

}  // namespace

std::vector<std::string> simulation_heading(const SimulationPlan& plan, const SimulationRun& run) {
  std::vector<std::string> lines;
  if (run.tailles < plan.tailles)
    lines.push_back(
        fmt::format("Partial result: interrupted after {} of {} tailles.", run.tailles, plan.tailles));
  lines.push_back(
      fmt::format("{} of {}, {} burned, {}seed {}", counted(run.tailles, "taille"),
                  counted(plan.packs, "pack"), plan.burn == 0 ? "no card" : counted(plan.burn, "card"),
                  plan.cut == 0 ? "" : fmt::format("cut at {}, ", counted(plan.cut, "card")), plan.seed));
  if (const std::string terms = side_bet_terms(plan.rules); !terms.empty())
    lines.push_back("Side bets: " + terms);
  if (plan.rules.premium != Rules{}.premium || premium_returned(plan.rules) != premium_returned({})) {
    lines.push_back(fmt::format("Insurance: {}%, returned after {}", short_decimal(100 * plan.rules.premium),
                                premium_returned(plan.rules)));
  }
  return lines;
}

Text simulation_text(const SimulationPlan& plan, const SimulationRun& run, const Style& style) {
  return SimulationText(style).of(plan, run);
}

}  // namespace refait
