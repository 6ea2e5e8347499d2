#include "io/report/odds_report.hpp"

#include <algorithm>

#include "io/notation/plural.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

constexpr int kBarColumns = 18;

ByValue law_of_row(const Joint& joint, Row row) {
  ByValue law;
  for (int noir = 0; noir < kValues; ++noir) {
    for (int rouge = 0; rouge < kValues; ++rouge) law[row == Row::noir ? noir : rouge] += joint[noir][rouge];
  }
  return law;
}

Value bets_data(const Bets& bets) {
  Value data = Value::object();
  for (const BetKind bet : kBets)
    data.set(name(bet), Value::object({{"ev", bets[bet].ev}, {"insured_ev", bets[bet].insured_ev}}));
  return data;
}

std::string_view premium_returned(const Rules& rules) {
  if (rules.premium_returned_on_tie) return rules.premium_returned_on_refait ? "both" : "tie";
  return rules.premium_returned_on_refait ? "refait" : "none";
}

Text shoe_text(const Shoe& shoe) {
  Text text;
  if (shoe.is_infinite()) return text.line({"Shoe: endless packs, drawn with replacement"});
  std::string summary = "Shoe: " + counted(shoe.size(), "card");
  if (shoe.packs()) summary += " left of " + counted(*shoe.packs(), "pack");
  if (shoe.burn() > 0) summary += fmt::format(", of which {} unseen will not be dealt", shoe.burn());
  Cells values{"value", "A"};
  Cells counts{"cards"};
  Cells black{"black"};
  bool uneven = false;
  for (int value = 1; value <= kValues; ++value) {
    const std::int64_t count = shoe.counts()[value - 1];
    const mpq_class chance = shoe.black_chance(value);
    if (value > 1) values.emplace_back(value);
    counts.emplace_back(count);
    const mpq_class blacks = chance * big(count);
    black.push_back(
        Cell::figure(blacks.get_den() == 1 ? blacks.get_str() : fmt::format("{:.1f}", blacks.get_d())));
    uneven = uneven || (count > 0 && chance != mpq_class(1, 2));
  }
  text.line({summary}).row(values).row(counts);
  return uneven ? text.row(black) : text;
}

Text outcomes_text(const Outcomes& outcomes) {
  Text text;
  text.row({"outcome", "chance", "of all deals"});
  for (const Outcome outcome : kOutcomes) {
    text.row({name(outcome), Cell::decimal(outcomes[outcome]), Cell::percent(outcomes[outcome]),
              meaning(outcome)});
  }
  return text;
}

Text bets_text(const Bets& bets, const Rules& rules) {
  Text text;
  text.row({"bet", "mean gain", "of the stake", "insured", "of the stake"});
  for (const BetKind bet : kBets) {
    const auto& [ev, insured] = bets[bet];
    text.row({name(bet), Cell::signed_decimal(ev), Cell::signed_percent(ev), Cell::signed_decimal(insured),
              Cell::signed_percent(insured), ev > 0 || insured > 0 ? "favourable" : ""});
  }
  const mpq_class gain = insurance_gain(bets);
  text.blank();
  const Cell premium = Cell::percent(rules.premium, 2);
  if (gain == 0) return text.line({"Insurance at ", premium, " makes no difference."});
  return text.line({"Insurance at ", premium, gain > 0 ? " pays: it gains " : " does not pay: it loses ",
                    Cell::percent(abs(gain)), " of the stake on any bet."});
}

Text joint_text(const Joint& joint, const ByValue& noir_law, const ByValue& rouge_law) {
  Text text;
  text.line({"Chance of each pair of totals, noir down and rouge across"});
  Cells heading{""};
  for (int rouge = 0; rouge < kValues; ++rouge) heading.emplace_back(kRowTarget + rouge);
  text.row(heading);
  for (int noir = 0; noir < kValues; ++noir) {
    Cells cells{kRowTarget + noir};
    for (const mpq_class& cell : joint[noir]) cells.push_back(Cell::decimal(cell, 5));
    text.row(cells);
  }
  const mpq_class tallest =
      std::max(*std::ranges::max_element(noir_law), *std::ranges::max_element(rouge_law));
  const auto bar = [&](const mpq_class& chance) {
    return Cell::bar(chance == 0 ? chance : mpq_class(chance / tallest), kBarColumns);
  };
  text.blank().line({"Chance that the coup finishes with each total"}).row({"total", "noir", "", "rouge"});
  for (int over = 0; over < kValues; ++over) {
    text.row({kRowTarget + over, Cell::decimal(noir_law[over]), bar(noir_law[over]),
              Cell::decimal(rouge_law[over]), bar(rouge_law[over])});
  }
  return text;
}

}  // namespace

Value shoe_data(const Urn& urn) {
  return Value::object({{"counts", urn.replacement ? Value() : Value::array_of(urn.counts)},
                        {"cards", urn.replacement ? Value() : Value(urn.size())},
                        {"burn", urn.burn}});
}

Value rows_data(const Coup& coup) {
  Value rows = Value::object();
  for (const Row row : kRows) {
    Value cards = Value::array();
    for (const Card& card : coup.cards(row)) cards.push(card.name());
    rows.set(name(row), Value::object({{"cards", cards}, {"total", coup.total(row)}}));
  }
  return rows;
}

Value outcome_data(const Outcomes& outcomes) {
  Value data = Value::object();
  for (const Outcome outcome : kOutcomes) data.set(name(outcome), outcomes[outcome]);
  return data;
}

Value joint_data(const Joint& joint) {
  Value rows = Value::array();
  for (const auto& row : joint) rows.push(Value::array_of(row));
  return rows;
}

Value stats_data(const Stats& stats) {
  return Value::object({{"engine", name(stats.engine)},
                        {"source", name(stats.source)},
                        {"states_solved", stats.states_solved},
                        {"seconds", Value::number(fmt::format("{:.7f}", stats.seconds))}});
}

Text position_text(const Situation& position) {
  Text text = shoe_text(position.shoe);
  for (const Row row : kRows) {
    if (position.coup.cards(row).empty()) continue;
    std::string line = row == Row::noir ? "Noir: " : "Rouge:";
    for (const Card& card : position.coup.cards(row)) line.append(" ").append(card.name());
    text.line({line, " = ", position.coup.points_seen(row)});
  }
  return text;
}

Report odds_report(const Situation& position, const Solved<Odds>& odds, const Rules& rules) {
  Report report;
  report.data.set("shoe", shoe_data(position.shoe.urn()))
      .set("rows", rows_data(position.coup))
      .set("outcome", outcome_data(odds.outcome))
      .set("bets", bets_data(odds.bets))
      .set("insurance", Value::object({{"premium", rules.premium},
                                       {"returned", premium_returned(rules)},
                                       {"gain", insurance_gain(odds.bets)},
                                       {"pays", insurance_gain(odds.bets) > 0}}));
  report.text.append(position_text(position)).blank();
  report.text.append(outcomes_text(odds.outcome)).blank().append(bets_text(odds.bets, rules));
  if (odds.joint) {
    const ByValue noir = law_of_row(*odds.joint, Row::noir);
    const ByValue rouge = law_of_row(*odds.joint, Row::rouge);
    report.data.set("joint", joint_data(*odds.joint));
    report.data.set("totals",
                    Value::object({{"noir", Value::array_of(noir)}, {"rouge", Value::array_of(rouge)}}));
    report.text.blank().append(joint_text(*odds.joint, noir, rouge));
  }
  report.data.set("stats", stats_data(odds.stats));
  return report;
}

HeatMap joint_chart(const Joint& joint) {
  HeatMap chart{{"Chance of each pair of totals", "rouge total", "noir total"}, "% of all deals"};
  for (int over = 0; over < kValues; ++over) {
    chart.columns.push_back(std::to_string(kRowTarget + over));
    auto& percents = chart.cells.emplace_back();
    for (const mpq_class& cell : joint[over]) percents.push_back(100 * cell.get_d());
  }
  chart.rows = chart.columns;
  return chart;
}

}  // namespace refait
