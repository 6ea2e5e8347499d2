#include "solver/coup_law.hpp"

namespace refait {

Targets open_targets(const Question& question) {
  Targets targets;
  for (const int total : {question.noir_total, question.rouge_total}) {
    if (total < kRowTarget) targets.push_back(kRowTarget - total);
  }
  return targets;
}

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

}  // namespace refait
