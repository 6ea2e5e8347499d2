#include "solver/series/run_down.hpp"

#include <algorithm>

#include "state/format.hpp"

namespace refait {

RunDown shoes_before(CoupSource& coups) {
  constexpr std::size_t kMaxCoups = 10'000;
  RunDown shoes;
  while (const auto coup = coups.next()) {
    if (shoes.size() == kMaxCoups)
      throw LimitError(fmt::format("the log is past the limit of {} coups for the series", kMaxCoups));
    shoes.push_back({coup->taille, coup->number, coup->before.shoe.urn()});
  }
  return shoes;
}

SeriesStudy solve_study(SeriesStudy study, const Targets& targets, int order, const SolveOptions& options) {
  study.series = solve_series(study.urn, targets, order, options);
  if (!study.run_down) return study;
  SolveOptions each = options;
  std::int64_t done = 0;
  for (CoupSeries& before : *study.run_down) {
    // One series goes from 0 to 1 twice, so only whole coups count.
    each.progress = progress_of_part(options.progress, done++, std::ssize(*study.run_down), 0);
    before.series = solve_series(before.urn, targets, std::min(order, kRunDownOrders), each);
  }
  return study;
}

}  // namespace refait
