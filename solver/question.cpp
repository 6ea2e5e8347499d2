#include "solver/question.hpp"

#include <cmath>

#include "state/say.hpp"

namespace refait {

Targets open_targets(const Question& question) {
  Targets targets;
  for (const int total : {question.noir_total, question.rouge_total}) {
    if (total < kRowTarget) targets.push_back(kRowTarget - total);
  }
  return targets;
}

Outcomes outcomes_of(const Joint& joint) {
  // Summed over one denominator, since reducing after each cell would cost as much as solving it.
  mpz_class denominator = 1;
  for (const auto& row : joint) {
    for (const mpq_class& cell : row) {
      if (!mpz_divisible_p(denominator.get_mpz_t(), cell.get_den_mpz_t()))
        denominator = lcm(denominator, cell.get_den());
    }
  }
  return outcomes_out_of(denominator, [&](int noir, int rouge) -> mpz_class {
    const mpq_class& cell = joint[noir][rouge];
    if (cell == 0) return 0;
    return denominator / cell.get_den() * cell.get_num();
  });
}

mpq_class couleur_lead(const ByValue& imbalance, const ByValue& leads) {
  mpq_class lead;
  for (int i = 0; i < kValues; ++i) add_product(lead, leads[i], imbalance[i]);
  return lead;
}

std::size_t law_size(const Urn& urn, const Targets& targets) {
  const double cells = std::pow(urn.values(), targets.size());
  if (cells > kMaxLawCells) {
    throw LimitError(say("the law of {} rows with {} values has {} cells; the limit is {}", targets.size(),
                         urn.values(), fmt::format("{:.0f}", cells), kMaxLawCells));
  }
  return std::llround(cells);
}

double law_bits(const Urn& urn, const Targets& targets) {
  const int points = sum_of(targets);
  return std::log2(static_cast<double>(urn.size() + 1)) *
         (urn.replacement ? points : most_cards_within(urn, points));
}

double chance_bytes(const Urn& urn, const Targets& targets) {
  return law_bits(urn, targets) / 4 + 2 * sizeof(mpq_class);
}

Targets totals_of_cell(const Urn& urn, Targets targets, std::size_t cell) {
  for (auto total = targets.rbegin(); total != targets.rend(); ++total, cell /= urn.values()) {
    *total += static_cast<int>(cell % urn.values());
  }
  return targets;
}

}  // namespace refait
