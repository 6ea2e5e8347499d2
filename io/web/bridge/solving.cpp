// The asks that solve. Their results are the program's own JSON.
#include "io/report/reports.hpp"
#include "io/requests/cross_check_requests.hpp"
#include "io/requests/odds_requests.hpp"
#include "io/web/bridge/asks.hpp"

namespace refait::web {
namespace {

// With the position, the other fields named, and the page's limits.
template <class Asked>
Asked request_of(Ask& ask, std::string_view others) {
  Asked request;
  Fields own = only(request.own_fields(), others);
  for (Field& field : own) field.type.most = field.name == "order" ? kMaxPageOrder : kMaxPageTarget;
  ask.fill(own);
  ask.fill(request.game.position_fields(), "position");
  request.game.house.house.rules = ask.rules();
  request.solving.max_memory = kMaxPageMemory;
  request.solving.max_seconds = kMaxPageSeconds;
  return request;
}

void check_rows(const Targets& targets) {
  if (targets.size() > kMaxPageTargets)
    throw LimitError(about("targets", say("past the page's limit of {} targets", kMaxPageTargets)));
}

}  // namespace

Value answer_odds(Ask& ask) {
  auto request = request_of<requests::OddsRequest>(ask, "joint");
  return ask.report_of(request);
}

Value answer_prison(Ask& ask) {
  auto request = request_of<requests::PrisonRequest>(ask, "");
  request.solving.max_seconds = kQuickPrisonSeconds;
  return ask.report_of(request);
}

Value answer_hit(Ask& ask) {
  auto request = request_of<requests::UrnRequest>(ask, "targets");
  check_rows(request.targets);
  return ask.report_of(request);
}

Value answer_series(Ask& ask) {
  auto request = request_of<requests::SeriesRequest>(ask, "targets order");
  check_rows(request.targets);
  request.max_seconds = kMaxPageSeconds;
  request.needs_exact = true;
  return ask.report_of(request);
}

}  // namespace refait::web
