#include "solver/audit/audit.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "solver/audit/count_law.hpp"
#include "solver/audit/poisson_limits.hpp"
#include "solver/coup_odds.hpp"
#include "state/remedies.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr double kNotableBelow = 0.05;
constexpr double kExtremeBelow = 0.001;

void validate_refait_chance(const mpq_class& chance) {
  if (chance < 0 || chance > 1) throw InputError(say("{} is not a chance", chance.get_str()));
}

// Adding 0 turns the −0 of an all but certain tail into 0.
Audit::Tail tail_from_log(const Real& log_chance) {
  return {exp(log_chance).to_double(), (log_chance / log(Real(10))).to_double() + 0.0};
}

using Surprise = Audit::Surprise;

Surprise surprise_of(const Audit::Tail& smaller_tail) {
  if (std::isinf(smaller_tail.log10)) return Surprise::impossible;
  if (2 * smaller_tail.chance < kExtremeBelow) return Surprise::extreme;
  return 2 * smaller_tail.chance < kNotableBelow ? Surprise::notable : Surprise::none;
}

Audit::Count observe(const CountLaw& law, std::int64_t refaits) {
  Audit::Count count{refaits, tail_from_log(law.split(refaits).from),
                     tail_from_log(law.split(refaits + 1).below), Surprise::none};
  count.surprise = surprise_of(is_high(count) ? count.at_least : count.at_most);
  return count;
}

// The least count that meets a condition which all larger ones meet. A tail is slow to compute, so the search
// widens from a guess.
template <class Condition>
std::int64_t least_count_where(std::int64_t guess, const Condition& holds) {
  std::int64_t fails = guess - 1;
  std::int64_t meets = guess;
  if (holds(guess)) {
    for (std::int64_t step = 2; holds(fails); step *= 2) meets = std::exchange(fails, fails - step);
  } else {
    std::int64_t step = 1;
    do {
      fails = std::exchange(meets, meets + step);
      step *= 2;
    } while (!holds(meets));
  }
  while (meets - fails > 1) {
    const std::int64_t middle = fails + (meets - fails) / 2;
    (holds(middle) ? meets : fails) = middle;
  }
  return meets;
}

Audit::Limits true_limits(const CountLaw& law, const Real& outside) {
  // The margin lets a tail that equals its allowance exactly count as within it.
  const Real allowance = log(outside / 2) + exp(Real(-50));
  const Real reach = poisson_half_width(long_run_t(outside), law.variance());
  const Real mean(law.mean());
  const std::int64_t least = least_count_where(
      (mean - reach).nearest(), [&](std::int64_t count) { return law.split(count + 1).below > allowance; });
  const std::int64_t most = least_count_where(
      (mean + reach).nearest(), [&](std::int64_t count) { return law.split(count + 1).from <= allowance; });
  return {least, most, law.within(least, most).to_double()};
}

// He takes each limit to the nearest whole number, which the second term of his r allows for.
Audit::Limits limits_by_formula(const CountLaw& believed, const CountLaw& truth, const Real& outside) {
  const Real reach = poisson_half_width(poisson_t(outside, believed.variance()), believed.variance());
  const Real mean(believed.mean());
  const std::int64_t least = std::max<std::int64_t>((mean - reach).nearest(), believed.fewest());
  const std::int64_t most = std::min<std::int64_t>((mean + reach).nearest(), believed.most());
  return {least, most, truth.within(least, most).to_double()};
}

Audit audit_law(std::int64_t coups, const CountLaw& law, const AuditQuestion& question) {
  const Real outside(mpq_class(1 - question.confidence));
  Audit audit{.coups = coups, .expected = law.mean(), .standard_deviation = sqrt(law.variance()).to_double()};
  if (question.refaits) audit.observed = observe(law, *question.refaits);
  audit.true_limits = true_limits(law, outside);
  audit.poisson_limits = limits_by_formula(law, law, outside);
  if (question.printed_chance) {
    audit.printed_limits = limits_by_formula(BinomialLaw(coups, *question.printed_chance), law, outside);
  }
  return audit;
}

// Only finished coups are counted, so this is P(refait)/(1 − P(void)), or 0 if no coup can be finished.
mpq_class refait_given_finish(const Urn& shoe, const SolveOptions& options) {
  const Outcomes outcomes = solve_coup({.urn = shoe}, options).outcomes;
  const mpq_class finish = 1 - outcomes[Outcome::void_coup];
  return finish == 0 ? finish : mpq_class(outcomes[Outcome::refait] / finish);
}

void validate_audit(std::int64_t coups, std::int64_t most_coups, const AuditQuestion& question) {
  if (coups < 1) throw InputError("there is no coup to audit");
  if (coups > most_coups) {
    throw LimitError(say("{} coups are past the audit's limit of {}", coups, most_coups));
  }
  if (question.refaits && (*question.refaits < 0 || *question.refaits > coups)) {
    throw InputError(about("refaits", say("there cannot be {} refaits in {} coups; give 0 to {}",
                                          *question.refaits, coups, coups)));
  }
  if (sgn(question.confidence) <= 0 || question.confidence >= 1) {
    throw InputError(about(
        "confidence", say("a confidence of {} is not strictly between 0 and 1; write it like 95% or 0.95",
                          question.confidence.get_str())));
  }
  if (question.printed_chance) validate_refait_chance(*question.printed_chance);
}

}  // namespace

Audit audit_count(const Urn& shoe, std::int64_t coups, AuditQuestion question, const SolveOptions& options) {
  validate_audit(coups, kMaxAuditCoups, question);
  if (shoe.replacement || shoe.counts != Shoe::of_packs(kDefaultPacks).urn().counts)
    question.printed_chance.reset();
  return audit_equal_coups(coups, refait_given_finish(shoe, options), question);
}

Audit audit_dealt(CoupSource& coups, AuditQuestion question, const SolveOptions& options) {
  question.refaits = 0;
  std::optional<Urn> scored_shoe;
  std::int64_t scored = 0;
  coups.accept_scores([&](const Shoe& fresh, Outcome result) {
    if (++scored == 1) scored_shoe = fresh.urn();
    if (result == Outcome::refait) ++*question.refaits;
  });
  std::vector<Urn> shoes;
  bool left_out = false;
  while (const auto coup = coups.next()) {
    const std::optional<Outcome> result = coup->counted_result();
    left_out |= coup->complete() && !result;
    if (!result) continue;
    shoes.push_back(coup->before.shoe.urn());
    validate_audit(std::ssize(shoes), kMaxLoggedCoups, question);
    if (result == Outcome::refait) ++*question.refaits;
  }
  if (shoes.empty() && scored_shoe) return audit_count(*scored_shoe, scored, question, options);
  question.printed_chance.reset();
  if (shoes.empty() && left_out) {
    throw InputError(
        say("there is no coup to audit: each has a card missed, or {} rules it out", remedy::kBurn));
  }
  const std::int64_t counted = std::ssize(shoes);
  if (counted > 0) validate_audit(counted + scored, kMaxLoggedCoups, question);
  if (counted > 0 && shoes.front().replacement)
    return audit_law(counted + scored,
                     BinomialLaw(counted + scored, refait_given_finish(shoes.front(), options)), question);
  std::vector<mpq_class> chances;
  for (const Urn& shoe : shoes) {
    const SolveOptions part = options.for_part(std::ssize(chances), counted);
    chances.push_back(refait_given_finish(shoe, part));
    part.progress(1);
  }
  if (scored_shoe) chances.insert(chances.end(), scored, refait_given_finish(*scored_shoe, options));
  return audit_coups(std::move(chances), question, options.progress);
}

Audit audit_equal_coups(std::int64_t coups, const mpq_class& chance, const AuditQuestion& question) {
  validate_audit(coups, kMaxAuditCoups, question);
  validate_refait_chance(chance);
  Audit audit = audit_law(coups, BinomialLaw(coups, chance), question);
  audit.chance = chance;
  return audit;
}

Audit audit_coups(std::vector<mpq_class> chances, const AuditQuestion& question, const Progress& progress) {
  const std::int64_t coups = std::ssize(chances);
  validate_audit(coups, kMaxLoggedCoups, question);
  std::ranges::for_each(chances, validate_refait_chance);
  return audit_law(coups, UnequalChancesLaw(std::move(chances), progress), question);
}

}  // namespace refait
