#include "solver/audit/audit.hpp"

#include <algorithm>
#include <utility>

#include "solver/audit/count_law.hpp"
#include "solver/audit/finish_odds.hpp"
#include "solver/audit/poisson_limits.hpp"
#include "solver/audit/trials.hpp"
#include "solver/coup_odds.hpp"
#include "state/say.hpp"
#include "state/shoe.hpp"

namespace refait {
namespace {

void validate_refait_chance(const mpq_class& chance) {
  if (chance < 0 || chance > 1) throw InputError(say("{} is not a chance", chance.get_str()));
}

Audit::Count observe(const CountLaw& law, std::int64_t refaits) {
  Audit::Count count{refaits, tail_from_log(law.split(refaits).from),
                     tail_from_log(law.split(refaits + 1).below), Audit::Surprise::none};
  count.surprise = surprise_of(p_value_of(count));
  return count;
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

void validate_audit(std::int64_t coups, std::int64_t most_coups, const AuditQuestion& question) {
  check_coups(coups, most_coups);
  if (question.refaits && (*question.refaits < 0 || *question.refaits > coups)) {
    throw InputError(about("refaits", say("there cannot be {} refaits in {} coups; give 0 to {}",
                                          *question.refaits, coups, coups)));
  }
  check_confidence(question.confidence);
  if (question.printed_chance) validate_refait_chance(*question.printed_chance);
}

}  // namespace

void check_coups(std::int64_t coups, std::int64_t most) {
  if (coups > most) throw LimitError(say("{} coups are past the audit's limit of {}", coups, most));
}

void check_confidence(const mpq_class& confidence) {
  if (sgn(confidence) <= 0 || confidence >= 1) {
    throw InputError(about(
        "confidence", say("a confidence of {} is not strictly between 0 and 1; write it like 95% or 0.95",
                          confidence.get_str())));
  }
}

bool is_six_packs(const Urn& shoe) {
  return !shoe.replacement && shoe.counts == Shoe::of_packs(kDefaultPacks).urn().counts;
}

Audit audit_count(const Urn& shoe, std::int64_t coups, AuditQuestion question, const SolveOptions& options) {
  validate_audit(coups, kMaxAuditCoups, question);
  if (!is_six_packs(shoe)) question.printed_chance.reset();
  return audit_equal_coups(coups, refait_given_finish(solve_coup({.urn = shoe}, options).outcomes), question);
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
