#include "io/report/odds/side_bet_report.hpp"

#include "io/notation/house_settings.hpp"
#include "io/report/formats/decimal.hpp"
#include "state/format.hpp"

namespace refait {

Value side_bets_data(std::size_t bets, const std::function<const SideBetId&(std::size_t)>& id,
                     const std::function<Value(std::size_t)>& data) {
  Value fields = Value::object();
  for (std::size_t index = 0; index < bets;) {
    const SideBetId& first = id(index);
    Value field = first.total == 0 ? data(index++) : Value::array();
    while (index < bets && id(index).name == first.name) field.push(data(index++));
    fields.set(first.name, std::move(field));
  }
  return fields;
}

Value rules_data(const Rules& rules) {
  Value own = Value::object();
  for (const SideBet& bet : rules.side_bets)
    own.set(bet.name, Value::array_of(bet.gains, [](const auto& row) { return Value::array_of(row); }));
  return Value::object({{"premium", rules.premium},
                        {"premium_returned", premium_returned(rules)},
                        {"any_tie_pays", rules.any_tie_pays},
                        {"any_tie_from", rules.any_tie_from},
                        {"named_tie_pays", rules.named_tie_pays},
                        {"prisons", rules.prisons ? Value(*rules.prisons) : Value("stays")},
                        {"side_bets", own}});
}

std::string tie_bets_words(const Rules& rules) {
  std::string words;
  if (rules.any_tie_pays) {
    words = fmt::format("any tie {}pays {} to 1",
                        rules.any_tie_from > kRowTarget ? fmt::format("from {} ", rules.any_tie_from) : "",
                        short_decimal(*rules.any_tie_pays));
  }
  if (rules.named_tie_pays)
    words += fmt::format("{}a named tie pays {} to 1", words.empty() ? "" : "; ",
                         short_decimal(*rules.named_tie_pays));
  return words;
}

Text side_bets_text(const std::vector<SideBetOdds>& bets, int places) {
  Text text;
  if (bets.empty()) return text;
  text.row({"side bet", "wins", "mean gain", "variance"});
  for (const auto& [bet, wins, ev, variance] : bets) {
    text.row({label(bet), Cell::decimal(wins, places), Cell::signed_decimal(ev, places),
              Cell::decimal(variance, places), ev > 0 ? "favourable" : ""});
  }
  return text;
}

}  // namespace refait
