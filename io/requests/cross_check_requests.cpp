#include "io/requests/cross_check_requests.hpp"

#include "io/notation/printed_figures.hpp"
#include "io/report/odds/shoe_report.hpp"
#include "io/report/reports.hpp"
#include "io/text/plural.hpp"
#include "solver/audit/fairness.hpp"

namespace refait::requests {

Fields SeriesRequest::own_fields() {
  return join({game.position_fields(),
               {{"order", order, types::Whole("K", 1, kMaxSeriesOrder),
                 "The number of terms (default 10, or 6 past two rows; at most 500)"},
                targets_field(targets, "The total that each successive row must hit"),
                {"max-seconds", max_seconds, types::Seconds(),
                 "Leave out the exact chance if it is expected to take one core longer (default 10)"}},
               plot.fields(),
               solving.fields()});
}

// Past two rows, ten terms would take most of a minute.
int SeriesRequest::terms() const { return order.value_or(targets.size() > 2 ? 6 : 10); }

// With the shoe before each coup of the log, if there is one.
SeriesStudy SeriesRequest::read(Context& context) {
  blame_field("targets", [this] { validate({{1}}, targets); });
  if (!game.log) return {urn ? *urn : game.read_urn(context)};
  LogReader log = game.read_logs(context);
  const RunDown coups = blame_field("log", [&log] { return shoes_before(log); });
  const Urn left =
      (game.noir || game.rouge ? game.with_rows(log.position(), context).shoe : log.taille().shoe()).urn();
  if (left.size() == 0 && !coups.empty()) {
    context.warn("the log leaves no card, so the full series is for the shoe before its last coup");
    return {coups.back().urn, coups};
  }
  if (log.taille().open_coup())
    context.warn("the log ends inside a coup; the full series is for new rows from the cards now left");
  return {left, coups};
}

std::vector<mpq_class> SeriesRequest::solve(Context& context) {
  return series_terms(read(context).urn, targets, terms(), solving.limits(context));
}

Ending SeriesRequest::show(Context& context) {
  const Draw draw = plot.open(context);
  const SeriesStudy shoes = read(context);
  solving.max_seconds = max_seconds.value_or(draw ? kDefaultMaxSeconds : kSecondsBesideSeries);
  const SeriesStudy study = solve_study(shoes, targets, terms(), solving.open(context));
  if (draw) draw(series_charts(study, targets));
  if (!study.has_every_exact_chance()) {
    if (needs_exact) throw LimitError(no_exact_chance_words());
    context.warn(say("{}, and is left out", no_exact_chance_words()));
  }
  Report report = series_report(study, targets);
  if (game.noir || game.rouge) note_empty_rows(report);
  context.print(std::move(report));
  return Ending::done;
}

Ending MemoirRequest::show(Context& context) {
  context.print(memoir_report(review_memoir(memoir_figures())));
  return Ending::done;
}

Fields AuditRequest::own_fields() {
  using namespace types;
  Fields of_plot = plot.fields();
  row_of(of_plot, "plot").excludes = "coups";
  return join(
      {{Field("logs", game.logs, LogType("a log"), "Logs or score cards, instead of <coups> and <refaits>")
            .as(Field::Role::optional_operand)
            .excluding("coups refaits"),
        Field("log", game.log, LogType(), "One more such log").excluding("coups refaits"),
        {"coups", coups, Whole("N", 1, kMaxAuditCoups), "The coups finished, ties included"},
        {"refaits", question.refaits, Whole("M", 0, kMaxAuditCoups),
         "The refaits among them; leave out for the limits alone"},
        {"confidence", question.confidence, Amount("C"),
         "The share of runs that the limits should hold, such as 99%"}},
       game.shoe_fields(),
       std::move(of_plot),
       solving.fields(),
       {solving.threads_field(kMaxUrnThreads)}});
}

Audit AuditRequest::solve(Context& context) {
  if (!coups && game.logs.empty() && !game.log)
    throw InputError(say("give {}, or else the logs to audit", mention("coups")));
  question.confidence.canonicalize();
  question.printed_chance = printed_refait_chance();
  if (coups) {
    const Urn fresh = game.read_taille(context).start.fresh.urn();
    return audit_count(fresh, *coups, question, solving.open(context));
  }
  LogReader dealt = game.read_logs(context);
  Audit audit = audit_dealt(dealt, question, solving.open(context));
  shoe_words_ = fmt::format("{}; {}: {}", counted(audit.coups, "coup"),
                            game.logs.size() + (game.log ? 1 : 0) > 1 ? "the last log's shoe" : "shoe",
                            shoe_caption(dealt.taille().before_any_card().shoe()));
  return audit;
}

Ending AuditRequest::show(Context& context) {
  const Draw draw = plot.open(context);
  const Audit audit = solve(context);
  if (draw) draw(audit_charts(audit, shoe_words_));
  context.print(audit_report(audit, question));
  return audit.findings.empty() ? Ending::done : Ending::disagreement;
}

Fields CheckRequest::own_fields() {
  // So that a script can pass the same options to every command that solves.
  Fields of_solving = solving.urn_fields();
  for (const char* name : {"engine", "cache", "cache-size", "table"}) {
    Field& field = row_of(of_solving, name);
    field.help = "Ignored: both engines solve afresh";
    field.places = &ignored;
  }
  return join({game.position_fields(),
               {{"joint", joint, types::Flag(), "Compare the table of the two totals too"},
                targets_field(targets, "Instead: compare the chance that the rows hit these totals")
                    .excluding("joint")},
               of_solving});
}

Ending CheckRequest::show(Context& context) {
  for (const auto& [field, place] : ignored)
    context.warn(say("{} is ignored: check solves afresh by both engines", mention(field)));
  const auto compare = [&](const SolveToCheck& solve, const Text& heading) {
    const EngineCheck result = check_engines(solve, solving.limits(context));
    context.print(check_report(result, heading));
    return ending_of(result);
  };
  if (targets.empty()) {
    const GamePosition position = game.read_position(context);
    return compare(odds_to_check(position, joint), position_text(position, game.lang()));
  }
  const Urn urn = game.read_urn(context);
  blame_field("targets", [&] { validate(urn, targets); });
  Text heading = urn_question_text(urn, targets);
  if (game.log || game.noir || game.rouge) heading.line({"Note: ", kRowsStartEmpty});
  return compare(hit_to_check(urn, targets), heading);
}

Ending ending_of(const EngineCheck& check) {
  return check.differences() == 0 ? Ending::done : Ending::disagreement;
}

}  // namespace refait::requests
