#include "io/cli/taille/replay_report.hpp"

#include <cmath>
#include <utility>

#include "io/cli/taille/coup_report.hpp"
#include "io/notation/plural.hpp"
#include "io/report/odds_report.hpp"
#include "state/format.hpp"

namespace refait::cli {
namespace {

constexpr int kCoupsInATable = 50;
constexpr int kReplayPlaces = 5;

Cell sum_cell(double sum) { return Cell::figure(fmt::format("{:.2f}", sum)); }
Cell gain_cell(double gain) { return Cell::figure(fmt::format("{:+.2f}", gain)); }

void add_outcome_sums(const Tally& tally, Value& summary, Text& text) {
  Value outcomes = Value::object();
  text.row({"outcome", "observed", "expected", "standard deviation"});
  for (const Outcome outcome : kOutcomes) {
    if (outcome == Outcome::void_coup) continue;
    const auto& [observed, expected, variance] = tally.outcomes[static_cast<std::size_t>(outcome)];
    const double deviation = std::sqrt(variance);
    outcomes.set(name(outcome),
                 Value::object({{"observed", observed}, {"expected", expected}, {"deviation", deviation}}));
    text.row({name(outcome), observed, sum_cell(expected), sum_cell(deviation)});
  }
  summary.set("outcome", outcomes);
}

void add_bet_sums(const Tally& tally, Value& summary, Text& text) {
  Value bets = Value::object();
  text.row({"1 staked each coup on", "coups", "gained", "expected", "gained insured", "expected insured"});
  for (const Bet bet : kBets) {
    const Tally::OfBet& sums = tally.bets[static_cast<std::size_t>(bet)];
    bets.set(name(bet), Value::object({{"coups", sums.coups},
                                       {"observed", sums.observed.ev},
                                       {"expected", sums.expected},
                                       {"insured_observed", sums.observed.insured_ev},
                                       {"insured_expected", sums.insured_expected}}));
    text.row({name(bet), sums.coups, Cell::signed_decimal(sums.observed.ev, 2), gain_cell(sums.expected),
              Cell::signed_decimal(sums.observed.insured_ev, 2), gain_cell(sums.insured_expected)});
  }
  summary.set("bets", bets);
}

Value replay_record(const LoggedCoup& coup, const Odds& before, const Insurance& insurance) {
  Value record = logged_coup_data(coup);
  record.set("file", coup.place.source).set("line", coup.place.line);
  record.set("before", odds_report(coup.before, before, insurance).data);
  return record;
}

LineChart empty_taille_chart(const LoggedCoup& coup) {
  const bool by_cards_left = !coup.before.shoe.is_infinite();
  return {
      .captions = {fmt::format("Taille {}: the value of each bet before each coup", coup.taille),
                   by_cards_left ? "cards left" : "coup", "mean gain, % of the stake"},
      .lines = {{"noir or rouge"}, {"couleur"}, {"inverse"}, {"noir or rouge, insured"}},
      .x_descends = by_cards_left,
      .zero_line = true,
  };
}

}  // namespace

ReplayReport::ReplayReport(const Style& style, WriteOutput write, Language language, Insurance insurance)
    : stream_("coups", style, std::move(write)),
      as_text_(style.format == Format::text),
      language_(language),
      insurance_(std::move(insurance)) {}

void ReplayReport::add_coup(const LoggedCoup& coup, const Odds& before) {
  tally_.add(coup, before, insurance_);
  if (as_text_) return add_rows(coup, before);
  stream_.add_record(replay_record(coup, before, insurance_));
}

void ReplayReport::announce_taille(const LoggedCoup& coup) {
  if (coup.taille == taille_) return;
  flush();
  if (std::exchange(taille_, coup.taille) == 0) {
    waiting_.line(
        {"Before each coup: the cards left, the chance of a refait, and the mean gain on a stake of 1."});
    waiting_.line({"'insure' marks where insurance pays. The noir row stands above the rouge row."});
  }
  waiting_.blank().line({"Taille ", coup.taille, ", from ", coup.place.source, ", line ", coup.place.line});
}

void ReplayReport::add_rows(const LoggedCoup& coup, const Odds& before) {
  announce_taille(coup);
  if (coups_waiting_ == 0) {
    waiting_.row({"coup", "left", "refait", "noir/rouge", "couleur", "inverse", "result", "total", "cards"});
  }
  const auto value = [&](Bet bet) { return Cell::signed_decimal(before.bets[bet].ev, kReplayPlaces); };
  const Shoe& shoe = coup.before.shoe;
  const LoggedRow& noir = coup.row(Row::noir);
  const LoggedRow& rouge = coup.row(Row::rouge);
  waiting_.row({coup.number, shoe.is_infinite() ? Cell::figure("inf") : Cell(shoe.size()),
                Cell::decimal(before.outcomes[Outcome::refait], kReplayPlaces), value(Bet::noir),
                value(Bet::couleur), value(Bet::inverse), coup.result() ? name(*coup.result()) : "unknown",
                row_total_cell(noir), row_words(noir, language_)});
  waiting_.row({"", shoe.burn() > 0 ? fmt::format("{} burned", shoe.burn()) : "",
                before.bets.insurance_gain > 0 ? "insure" : "", "", "", "", colour_result(coup),
                row_total_cell(rouge), row_words(rouge, language_)});
  if (++coups_waiting_ == kCoupsInATable) flush();
}

void ReplayReport::add_left_over(const LoggedCoup& unfinished) {
  cards_left_over_ += unfinished.size();
  announce_taille(unfinished);
  const std::string rouge = row_words(unfinished.row(Row::rouge), language_);
  waiting_.line({"  ", counted(unfinished.size(), "card"), " left over: ",
                 row_words(unfinished.row(Row::noir), language_), rouge.empty() ? "" : " / ", rouge});
  flush();
}

void ReplayReport::flush() {
  coups_waiting_ = 0;
  stream_.add_text(std::exchange(waiting_, {}));
}

void ReplayReport::finish(std::int64_t tailles, const Shoe& fresh) {
  flush();
  const std::int64_t coups = tally_.coups + tally_.not_counted;
  Value summary = Value::object({{"tailles", tailles},
                                 {"coups", coups},
                                 {"coups_not_counted", tally_.not_counted},
                                 {"cards_left_over", cards_left_over_}});
  Report rest;
  if (taille_ > 0) rest.text.blank();
  rest.text.line({counted(coups, "coup"), " in ", counted(tailles, "taille"), "."});
  if (tally_.not_counted > 0) {
    rest.text.line({"The sums leave out ", counted(tally_.not_counted, "coup"),
                    " with a card missed, or that the burn rules out."});
  }
  add_outcome_sums(tally_, summary, rest.text.blank());
  add_bet_sums(tally_, summary, rest.text.blank());
  rest.data.set("summary", summary);
  rest.csv_blank = replay_record({.before = {fresh}}, {}, insurance_);
  stream_.finish(rest);
}

void ReplayCharts::add_coup(const LoggedCoup& coup, const Odds& before) {
  if (coup.taille != taille_ && charts_.size() < kPlottedTailles) {
    taille_ = coup.taille;
    charts_.emplace_back(empty_taille_chart(coup));
  }
  auto& chart = std::get<LineChart>(charts_.back());
  if (coup.taille != taille_ || chart.lines[0].points.size() == kPlottedCoups) {
    cut_short_ = true;
    return;
  }
  const auto x = static_cast<double>(chart.x_descends ? coup.before.shoe.size() : coup.number);
  const BetValues& bets = before.bets;
  const std::array values{bets[Bet::noir].ev, bets[Bet::couleur].ev, bets[Bet::inverse].ev,
                          bets[Bet::noir].insured_ev};
  for (std::size_t line = 0; line < values.size(); ++line) {
    chart.lines[line].points.push_back({x, 100 * values[line].get_d()});
  }
}

}  // namespace refait::cli
