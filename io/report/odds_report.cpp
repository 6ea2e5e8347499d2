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

Value row_data(const Coup& coup, Row row) {
  Value cards = Value::array();
  for (const Card& card : coup.cards(row)) cards.push(card.name());
  return Value::object({{"cards", cards}, {"total", coup.total(row)}});
}

Value bets_data(const BetValues& bets) {
  Value data = Value::object();
  for (const Bet bet : kBets)
    data.set(name(bet), Value::object({{"ev", bets[bet].ev}, {"insured_ev", bets[bet].insured_ev}}));
  return data;
}

std::string_view premium_returned(const Insurance& insurance) {
  if (insurance.returned_on_tie) return insurance.returned_on_refait ? "both" : "tie";
  return insurance.returned_on_refait ? "refait" : "none";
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
    const mpq_class blacks = chance * count;
    black.push_back(
        Cell::figure(blacks.get_den() == 1 ? blacks.get_str() : fmt::format("{:.1f}", blacks.get_d())));
    uneven = uneven || (count > 0 && chance != mpq_class(1, 2));
  }
  text.line({summary}).row(values).row(counts);
  return uneven ? text.row(black) : text;
}

Text outcomes_text(const OutcomeChances& outcomes) {
  static constexpr std::array kMeanings{
      "the noir row is lower", "the rouge row is lower", "equal at 32 to 40: stakes are returned",
      "31 and 31: half of each stake is lost", "the cards run out: stakes are returned"};
  Text text;
  text.row({"outcome", "chance", "of all deals"});
  for (const Outcome outcome : kOutcomes) {
    text.row({name(outcome), Cell::decimal(outcomes[outcome]), Cell::percent(outcomes[outcome]),
              kMeanings.at(static_cast<std::size_t>(outcome))});
  }
  return text;
}

Text bets_text(const BetValues& bets, const Insurance& insurance) {
  Text text;
  text.row({"bet", "mean gain", "of the stake", "insured", "of the stake"});
  for (const Bet bet : kBets) {
    const auto& [ev, insured] = bets[bet];
    text.row({name(bet), Cell::signed_decimal(ev), Cell::signed_percent(ev), Cell::signed_decimal(insured),
              Cell::signed_percent(insured), ev > 0 || insured > 0 ? "favourable" : ""});
  }
  const mpq_class& gain = bets.insurance_gain;
  text.blank();
  const Cell premium = Cell::percent(insurance.premium, 2);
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

Value outcome_data(const OutcomeChances& outcomes) {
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
  for (const Row row : {Row::noir, Row::rouge}) {
    if (position.coup.cards(row).empty()) continue;
    std::string line = row == Row::noir ? "Noir: " : "Rouge:";
    for (const Card& card : position.coup.cards(row)) line.append(" ").append(card.name());
    text.line({line, " = ", position.coup.total(row)});
  }
  return text;
}

Report odds_report(const Situation& position, const Odds& odds, const Insurance& insurance) {
  Report report;
  report.data.set("shoe", shoe_data(position.shoe.urn()))
      .set("rows", Value::object({{"noir", row_data(position.coup, Row::noir)},
                                  {"rouge", row_data(position.coup, Row::rouge)}}))
      .set("outcome", outcome_data(odds.outcomes))
      .set("bets", bets_data(odds.bets))
      .set("insurance", Value::object({{"premium", insurance.premium},
                                       {"returned", premium_returned(insurance)},
                                       {"gain", odds.bets.insurance_gain},
                                       {"pays", odds.bets.insurance_gain > 0}}));
  report.text.append(position_text(position)).blank();
  report.text.append(outcomes_text(odds.outcomes)).blank().append(bets_text(odds.bets, insurance));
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

}  // namespace refait
