#include "solver/coup_odds.hpp"

#include "solver/coup_by_value.hpp"
#include "solver/dispatch.hpp"
#include "solver/product/by_value/estimate.hpp"
#include "solver/recursion/estimate.hpp"
#include "solver/recursion/recursion.hpp"
#include "solver/replacement.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

void validate_coup(const Question& question) {
  if (question.urn.values() != kValues)
    throw InputError(say("a shoe has ten values, not {}", question.urn.values()));
  validate(question.urn, {kRowTarget});
  const auto possible = [](int total) { return 0 <= total && total < kRowTarget + kValues; };
  if (!possible(question.noir_total) || !possible(question.rouge_total) ||
      (question.rouge_total > 0 && question.noir_total < kRowTarget)) {
    throw InputError(
        say("noir at {} and rouge at {} is not a possible deal", question.noir_total, question.rouge_total));
  }
  if (question.needs_first_card() && question.noir_total > 0)
    throw InputError("the first card has already been dealt");
}

// Calls `visit` on each fraction of an answer, in the order in which they are stored.
template <class Visit>
void for_each_fraction(const Question& question, CoupOdds& odds, const Visit& visit) {
  for (const Outcome outcome : kOutcomes) visit(odds.outcomes[outcome]);
  if (question.joint) {
    for (auto& row : odds.joint ? *odds.joint : odds.joint.emplace())
      std::for_each(row.begin(), row.end(), visit);
  }
  if (question.leads) {
    for (mpq_class& lead : odds.leads ? *odds.leads : odds.leads.emplace()) visit(lead);
  }
  if (question.imbalance) visit(odds.couleur_lead);
}

std::string key_suffix(const Question& question) {
  std::string suffix = std::string(question.joint ? "j" : "") + (question.leads ? "d" : "");
  if (!question.imbalance) return suffix;
  suffix += 'c';
  for (const mpq_class& weight : *question.imbalance) suffix.append(weight.get_str()).append(",");
  return suffix;
}

// From the law of the open rows' totals: the outcomes and, if asked for, the joint table.
CoupOdds odds_from_law(const Question& question, const Law& law) {
  const bool noir_open = question.noir_total < kRowTarget;
  const bool rouge_open = question.rouge_total < kRowTarget;
  Joint joint;
  for (std::size_t cell = 0; cell < law.size(); ++cell) {
    const std::size_t noir = noir_open ? cell / kValues : question.noir_total - kRowTarget;
    const std::size_t rouge = rouge_open ? cell % kValues : question.rouge_total - kRowTarget;
    joint[noir][rouge] = law[cell];
  }
  CoupOdds odds{outcomes_of(joint)};
  if (question.joint) odds.joint = std::move(joint);
  return odds;
}

// Those and the leads, from the laws taken together with each first card.
CoupOdds odds_from_laws_by_first_card(const Question& question, const std::vector<Law>& laws) {
  Law whole(laws.front().size());
  ByValue leads;
  for (int value = 1; value <= kValues; ++value) {
    const Law& law = laws[value - 1];
    if (question.urn.count(value) == 0) continue;
    for (std::size_t cell = 0; cell < law.size(); ++cell) whole[cell] += law[cell];
    const Outcomes outcomes = odds_from_law(question, law).outcomes;
    leads[value - 1] = (outcomes[Outcome::noir] - outcomes[Outcome::rouge]) *
                       card_factor(question.urn.size()) / card_factor(question.urn.count(value));
  }
  CoupOdds odds = odds_from_law(question, whole);
  odds.leads = std::move(leads);
  return odds;
}

CoupOdds solve_with(const Question& question, Engine engine, Work& work) {
  const Urn& urn = question.urn;
  const Targets targets = open_targets(question);
  if (targets.empty()) return odds_from_law(question, {1});
  if (engine == Engine::polynomial && !urn.replacement) return odds_by_value(question, work);
  if (question.needs_first_card()) {
    return odds_from_laws_by_first_card(
        question, urn.replacement ? replacement::totals_by_first_card(urn, targets, engine, work)
                                  : recursion::totals_by_first_card(urn, targets, work));
  }
  return odds_from_law(question, urn.replacement ? replacement::totals(urn, targets, engine, work)
                                                 : recursion::totals(urn, targets, work));
}

}  // namespace

std::optional<CoupOdds> look_up(const Question& question, CoupTable& table) {
  const Stopwatch stopwatch;
  // A table knows no colours, but its leads give couleur for any.
  const Question colourless{question.urn, question.noir_total, question.rouge_total, question.joint,
                            question.needs_first_card()};
  std::optional<CoupOdds> odds = table.find(colourless);
  if (!odds) return std::nullopt;
  if (question.imbalance) odds->couleur_lead = couleur_lead(*question.imbalance, odds->leads.value());
  if (!question.joint) odds->joint.reset();
  if (!question.leads) odds->leads.reset();
  odds->stats = {odds->stats.engine, Source::table, 0, stopwatch.seconds()};
  return odds;
}

CoupOdds solve_coup(const Question& question, const SolveOptions& options) {
  validate_coup(question);
  if (options.table != nullptr && !question.urn.replacement) {
    if (auto odds = look_up(question, *options.table)) return std::move(*odds);
  }
  const Targets targets = open_targets(question);
  const auto estimate = [&](Engine engine) {
    if (engine == Engine::polynomial) return by_value::estimate(problem_of(question));
    return recursion::estimate_totals(question.urn, targets, question.needs_first_card()).cost;
  };
  const auto solve = [&](Engine engine, Work& work) {
    CoupOdds odds = solve_with(question, engine, work);
    if (question.imbalance && odds.leads) odds.couleur_lead = couleur_lead(*question.imbalance, *odds.leads);
    Fractions fractions;
    for_each_fraction(question, odds, [&](mpq_class& fraction) { fractions.push_back(std::move(fraction)); });
    return fractions;
  };
  CoupOdds odds;
  std::size_t count = 0;
  for_each_fraction(question, odds, [&](const mpq_class&) { ++count; });
  const Targets totals{question.noir_total, question.rouge_total};
  Answer answer =
      dispatch({StateKind::coup, question.urn, totals, key_suffix(question), targets.size(), count, estimate,
                solve, recursion::least_seconds_for_totals(question.urn, targets)},
               options);
  auto next = answer.fractions.begin();
  for_each_fraction(question, odds, [&](mpq_class& fraction) { fraction = std::move(*next++); });
  odds.stats = answer.stats;
  return odds;
}

}  // namespace refait
