#include "io/report/odds/odds_data.hpp"

#include <algorithm>
#include <cmath>

#include "io/notation/house_settings.hpp"
#include "io/report/formats/decimal.hpp"
#include "io/report/odds/side_bet_report.hpp"
#include "io/report/taille/coup_report.hpp"
#include "solver/batch/in_doubles.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

// These two turn each kind of quantity into data.
struct ExactFigures {
  Value operator()(const mpq_class& quantity) const { return quantity; }
  static Value none() { return Value::no_quantity(); }
  static ByValue row_law(const Joint& joint, Row row) { return law_of_row(joint, row); }
  static std::pair<Value, bool> insurance(const Odds& odds) {
    const mpq_class gain = insurance_gain(odds.bets);
    return {gain, gain > 0};
  }
  static void add_bound(Value& /*data*/) {}
};

class ApproximateFigures {
 public:
  ApproximateFigures(const Style& style, bool bare) : style_(style), bare_(bare) {}

  Value operator()(const Approximate& figure) {
    const double bound = written_error(figure, style_.digits);
    largest_bound_ = std::max(largest_bound_, bound);
    // Adding 0 takes the sign off a zero.
    Value value = style_.digits ? Value::number(rounded_decimal(figure.value, *style_.digits))
                                : Value(figure.value + 0.0);
    if (bare_) return value;
    Value data = Value::object();
    data.set("exact", {}).set("value", std::move(value)).set("error_bound", bound);
    return data;
  }
  Value operator()(const mpq_class& quantity) { return (*this)(approximate_of(quantity)); }
  Value operator()(const Bounded& bounded) { return (*this)(approximate_of(bounded)); }
  static Value none() { return {}; }

  static std::array<Bounded, kValues> row_law(const ByTotals<Approximate>& joint, Row row) {
    ByTotals<Bounded> cells;
    for (int noir = 0; noir < kValues; ++noir)
      std::ranges::transform(joint[noir], cells[noir].begin(), bounded_of);
    return law_of_row(cells, row);
  }
  std::pair<Value, bool> insurance(const ApproximateAnalysis& odds) {
    return {(*this)(odds.insurance_gain), odds.insurance_gain.value > 0};
  }

  void add_bound(Value& data) const { data.set("error_bound", largest_bound_); }

 private:
  const Style& style_;
  bool bare_;
  double largest_bound_ = 0;
};

template <class Figures>
Value shoe_figures(const Shoe& shoe, Figures& figures) {
  Value blacks = Value::array();
  Value reds = Value::array();
  Value chances = Value::array();
  for (int value = 1; value <= kValues; ++value) {
    const std::int64_t cards = shoe.counts()[value - 1];
    const std::optional<std::int64_t> black = shoe.black_cards(value);
    blacks.push(black);
    reds.push(black ? Value(cards - *black) : Value());
    chances.push(cards > 0 ? figures(shoe.black_chance(value)) : Figures::none());
  }
  Value data = shoe_data(shoe.urn());
  data.set("black", std::move(blacks)).set("red", std::move(reds)).set("black_chance", std::move(chances));
  return data;
}

Value shoe_columns(const Shoe& shoe) {
  if (!shoe.is_infinite()) return shoe_data(shoe.urn());
  return Value::object(
      {{"counts", Value::array_of(std::array<Value, kValues>())}, {"cards", {}}, {"burn", shoe.burn()}});
}

template <class Result, class Figures>
Value bet_figures(const Result& odds, BetKind bet, Figures& figures) {
  const auto& decided = odds.ev_per_decided_coup[bet];
  Value data = Value::object();
  data.set("ev", figures(odds.bets[bet].ev))
      .set("insured_ev", figures(odds.bets[bet].insured_ev))
      .set("variance", figures(odds.variance[bet]))
      .set("ev_per_decided_coup", decided ? figures(*decided) : Figures::none());
  return data;
}

template <class Figures>
Value lengths_figures(const Lengths& lengths, Figures& figures) {
  const auto law_data = [&figures](const std::map<int, mpq_class>& law) {
    Value data = Value::object();
    for (const auto& [cards, chance] : law) data.set(std::to_string(cards), figures(chance));
    return data;
  };
  return Value::object({{"noir", law_data(lengths.noir)},
                        {"rouge", law_data(lengths.rouge)},
                        {"coup", law_data(lengths.coup)}});
}

template <class Result, class Figures>
Value odds_figures(const GamePosition& position, const Result& odds, const Stats& stats, const Rules& rules,
                   OddsFields fields, Figures& figures) {
  const Shoe& shoe = position.shoe;
  const bool in_a_batch = fields == OddsFields::in_a_batch;
  auto [gain, pays] = figures.insurance(odds);
  Value insurance = Value::object();
  insurance.set("premium", figures(rules.premium))
      .set("returned", premium_returned(rules))
      .set("gain", std::move(gain))
      .set("pays", pays);
  Value data = Value::object();
  data.set("shoe", in_a_batch ? shoe_columns(shoe) : shoe_figures(shoe, figures))
      .set("rows", rows_data(position.coup, in_a_batch))
      .set("outcome",
           Value::object_of(kOutcomes, [&](Outcome outcome) { return figures(odds.outcome[outcome]); }))
      .set("bets", Value::object_of(kBets, [&](BetKind bet) { return bet_figures(odds, bet, figures); }))
      .set("insurance", std::move(insurance));
  if (odds.joint) {
    const auto law = [&](Row row) { return Value::array_of(Figures::row_law(*odds.joint, row), figures); };
    const auto cells = [&](const auto& row) { return Value::array_of(row, figures); };
    data.set("joint", Value::array_of(*odds.joint, cells)).set("totals", Value::object_of(kRows, law));
  }
  if (odds.lengths) data.set("lengths", lengths_figures(*odds.lengths, figures));
  data.set("stats", stats_data(stats));
  data.set("side_bets", side_bets_data(odds.side_bets, [&](const auto& bet, std::size_t) {
             Value of_bet = Value::object(
                 {{"ev", figures(bet.ev)}, {"variance", figures(bet.variance)}, {"wins", figures(bet.wins)}});
             if (!in_a_batch) of_bet.set("ev_with_main_bet", figures(bet.ev_with_main_bet));
             return of_bet;
           }));
  if (!in_a_batch) {
    figures.add_bound(data);
    return data;
  }
  // These columns come after all the others, which so keep their places. The bound covers them too.
  Value last_columns = side_bets_data(odds.side_bets, [&figures](const auto& bet, std::size_t) {
    return Value::object({{"ev_with_main_bet", figures(bet.ev_with_main_bet)}});
  });
  figures.add_bound(data);
  data.set("side_bets", std::move(last_columns));
  return data;
}

constexpr ExactFigures kExactFigures;

}  // namespace

Value shoe_data(const Urn& urn) {
  Value data = Value::object();
  data.set("counts", urn.replacement ? Value() : Value::array_of(urn.counts))
      .set("cards", urn.replacement ? Value() : Value(urn.size()))
      .set("burn", urn.burn);
  return data;
}

Value shoe_data(const Shoe& shoe) { return shoe_figures(shoe, kExactFigures); }

Value rows_data(const Coup& coup, bool cards_as_text) {
  return Value::object_of(kRows, [&](Row row) {
    Value data = Value::object();
    data.set("cards", cards_as_text ? row_words(coup, row, kDataLanguage)
                                    : Value::array_of(coup.cards(row), &Card::name))
        .set("total", coup.total(row));
    return data;
  });
}

Value stats_data(const Stats& stats) {
  // Whole numbers are written several times faster than a double is.
  constexpr long long kTicksInASecond = 10'000'000;
  const long long ticks = std::llround(stats.seconds * kTicksInASecond);
  Value data = Value::object();
  data.set("engine", name(stats.engine))
      .set("source", name(stats.source))
      .set("states_solved", stats.states_solved)
      .set("seconds",
           Value::number(fmt::format("{}.{:07}", ticks / kTicksInASecond, ticks % kTicksInASecond)));
  return data;
}

Value odds_data(const GamePosition& position, const Solved<Odds>& odds, const Rules& rules) {
  return odds_data(position, odds, odds.stats, rules, OddsFields::all, {});
}

Value odds_data(const GamePosition& position, const Odds& odds, const Stats& stats, const Rules& rules,
                OddsFields fields, const Style& /*style*/) {
  return odds_figures(position, odds, stats, rules, fields, kExactFigures);
}

Value odds_data(const GamePosition& position, const ApproximateAnalysis& odds, const Stats& stats,
                const Rules& rules, OddsFields fields, const Style& style) {
  ApproximateFigures figures(style, fields != OddsFields::all);
  return odds_figures(position, odds, stats, rules, fields, figures);
}

double written_error(const Approximate& figure, std::optional<int> places) {
  if (figure.error_bound == 0 && figure.value == std::trunc(figure.value)) return 0;
  // The shortest decimal of a double is within one rounding of it, for which Bounded's sum allows. The same
  // sum covers the writing of the bound itself.
  const double last_place = places ? std::pow(10.0, -std::min(*places, 300)) : 0;
  return (bounded_of(figure) + Bounded(0, last_place / 2)).error();
}

}  // namespace refait
