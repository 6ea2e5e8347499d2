// The asks that solve. Their results are the program's own JSON.
#include "io/notation/numbers.hpp"
#include "io/report/odds_data.hpp"
#include "io/report/prison_report.hpp"
#include "io/report/reports.hpp"
#include "io/web/bridge/asks.hpp"
#include "state/format.hpp"

namespace refait::web {
namespace {

SolveOptions page_options() { return {.max_memory = kMaxPageMemory, .max_seconds = kMaxPageSeconds}; }

Targets read_targets(const Fields& request) {
  const auto targets = parse_integers("targets", request.required("targets"), 0, kMaxPageTarget);
  if (targets.size() > kMaxPageTargets)
    throw LimitError(fmt::format("targets: past the page's limit of {} targets", kMaxPageTargets));
  return {targets.begin(), targets.end()};
}

}  // namespace

Value answer_odds(const Fields& request, const Warn& warn) {
  const Rules rules = read_rules(request.object("rules"));
  const Situation position = read_position(request.object("position"), warn);
  return odds_data(position, solve_odds(position, rules, page_options(), {request.is_true("joint")}), rules);
}

Value answer_prison(const Fields& request, const Warn& warn) {
  const Rules rules = read_rules(request.object("rules"));
  const Situation position = read_position(request.object("position"), warn);
  return prison_data(advise_on_prison(position, rules, page_options(), kQuickPrisonSeconds), rules);
}

Value answer_hit(const Fields& request, const Warn& warn) {
  const Targets targets = read_targets(request);
  const Urn urn = read_urn(request.object("position"), warn);
  return hit_report(urn, targets, solve_hit(urn, targets, page_options())).data;
}

Value answer_series(const Fields& request, const Warn& warn) {
  const Targets targets = read_targets(request);
  const auto order = static_cast<int>(parse_integer("order", request.required("order"), 1, kMaxPageOrder));
  const Urn urn = read_urn(request.object("position"), warn);
  const SeriesStudy study = solve_study({urn}, targets, order, page_options());
  if (!study.has_every_exact_chance()) throw LimitError(no_exact_chance_words());
  return series_report(study, targets).data;
}

}  // namespace refait::web
