#include "io/report/odds/prison_report.hpp"

#include <algorithm>

#include "io/report/formats/decimal.hpp"
#include "io/report/odds/odds_data.hpp"
#include "io/report/odds/shoe_report.hpp"
#include "io/text/plural.hpp"

namespace refait {

Value prison_bets_data(const std::optional<PrisonAdvice>& advice) {
  return Value::object_of(kBets, [&advice](BetKind bet) {
    const auto& [worth, estimate, choice, proven] = advice ? advice->bets[bet] : PrisonAdvice::OfBet{};
    const auto known = [&advice](const Value& value) { return advice ? value : Value(); };
    return Value::object({{"worth", worth},
                          {"estimate", known(estimate)},
                          {"choice", known(name(choice))},
                          {"proven", known(proven)}});
  });
}

Value prison_data(const PrisonAdvice& advice, const Rules& rules) {
  return Value::object({{"prisons", rules.prisons ? Value(*rules.prisons) : Value("stays")},
                        {"bets", prison_bets_data(advice)}});
}

// Whatever the style, an estimate has four places, or as many as show its side of one half.
Cell worth_cell(const PrisonAdvice::OfBet& bet, int places) {
  if (bet.worth) return Cell::decimal(*bet.worth, places);
  int shown = 4;
  while (shown < places && fixed_decimal(bet.estimate, shown) == fixed_decimal(refund_on_refait(), shown))
    ++shown;
  return Cell::figure("about " + fixed_decimal(bet.estimate, shown));
}

Text prison_text(const PrisonAdvice& advice, int places) {
  Text text;
  if (!advice.offered) return text.line({"This house has no prison, so a refait takes half of the stake."});
  text.line({"Half the stake now, or prison? The mean share of the stake that comes back from prison:"});
  text.row({"bet", "worth", "choice"});
  for (const BetKind kind : kBets) {
    const PrisonAdvice::OfBet& bet = advice.bets[kind];
    text.row({name(kind), worth_cell(bet, places), name(bet.choice),
              bet.worth    ? "exact"
              : bet.proven ? "an estimate, but the choice is proven by symmetry"
                           : "an estimate, and the choice rests on it"});
  }
  return text;
}

Report prison_report(const GamePosition& position, const Solved<PrisonAdvice>& advice, const Rules& rules,
                     Language language) {
  Report report{prison_data(advice, rules), position_text(position, language)};
  report.data.set("shoe", shoe_data(position.shoe)).set("stats", stats_data(advice.stats));
  if (advice.offered) {
    report.text.line({"Rules: ", rules.prisons ? counted(*rules.prisons, "prison") +
                                                     "; a refait in the last forfeits the stake"
                                               : "a refait leaves the stake in its prison"});
  }
  report.text.blank().append(prison_text(advice, 9));
  if (advice.offered && std::ranges::any_of(kBets, [&](BetKind bet) { return !advice.bets[bet].worth; })) {
    report.text.blank().line({"This shoe is too large to solve exactly in the time and memory allowed."});
    report.text.line({"An estimate gives every later coup the exact odds of the next."});
  }
  return report;
}

}  // namespace refait
