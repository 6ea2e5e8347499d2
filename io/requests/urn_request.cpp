#include "io/requests/urn_request.hpp"

#include "io/report/reports.hpp"

namespace refait::requests {

Field targets_field(Targets& targets, const char* help) {
  return {"targets", targets, types::Wholes("X[,X',...]", 0, kMaxTargetSum), help};
}

Fields UrnRequest::own_fields() {
  Fields of_plot = plot.fields();
  row_of(of_plot, "plot").needs = "up-to";
  return join({{targets_field(targets, "The total that each successive row must hit; up to eight rows")
                    .excluding("up-to"),
                {"up-to", up_to, types::Wholes("X[,X']", 0, kMaxTargetSum),
                 "Instead, the grid of chances for all targets from 0 up to these"},
                Field("overshoot", overshoot, types::Flag(),
                      "The whole law of the totals when each row stops at or past its target")
                    .excluding("up-to")},
               game.position_fields(),
               of_plot,
               solving.urn_fields()});
}

const Urn& UrnRequest::read(Context& context) {
  if (targets.empty() && up_to.empty())
    throw InputError(
        about("targets", say("{} is required, or {} for a grid", mention("targets"), mention("up-to"))));
  if (!urn) urn = game.read_urn(context);
  blame_field(urn->burn < 0 ? "burn" : "counts", [this] { validate(*urn, {0}); });
  if (up_to.empty()) {
    blame_field("targets", [this] { validate(*urn, targets); });
  } else {
    blame_field("up-to", [this] { grid_shape(*urn, up_to); });
  }
  return *urn;
}

UrnRequest::Answer UrnRequest::solve(Context& context) {
  const Urn& cards = read(context);
  return solve_for(cards, solving.open(context));
}

UrnRequest::Answer UrnRequest::solve_for(const Urn& cards, const SolveOptions& options) const {
  if (!up_to.empty()) return solve_grid(cards, up_to, options);
  if (overshoot) return solve_totals(cards, targets, options);
  return solve_hit(cards, targets, options);
}

Ending UrnRequest::show(Context& context) {
  const Urn& cards = read(context);
  const Style& style = context.manner.style;
  const Draw draw = plot.open(context);
  const OpenOptions options = solving.open(context);
  if (!up_to.empty()) check_room_for_grid(cards, up_to, style, options);
  if (overshoot) check_room_for_totals(cards, targets, style, options);
  const Answer solved = solve_for(cards, options);
  std::visit([&context](const auto& answer) { tell_stats(context, answer.stats); }, solved);
  const bool dealt = game.log || game.noir || game.rouge;
  // A list's CSV has no room to say it.
  if (dealt && style.format == Format::csv && (overshoot || !up_to.empty())) context.warn(kRowsStartEmpty);
  if (const auto* grid = std::get_if<HitGrid>(&solved)) {
    if (draw) draw({grid_chart(cards, up_to, *grid)});
    context.print(grid_report(cards, up_to, *grid, dealt, style));
  } else if (overshoot) {
    report_totals(cards, targets, std::get<TotalsLaw>(solved), dealt, style, context.output());
  } else {
    context.print(hit_report(cards, targets, std::get<HitChance>(solved), dealt));
  }
  return Ending::done;
}

}  // namespace refait::requests
