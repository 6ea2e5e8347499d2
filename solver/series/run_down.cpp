#include "solver/series/run_down.hpp"

#include <algorithm>

#include "state/say.hpp"

namespace refait {

bool SeriesStudy::has_every_exact_chance() const {
  const auto has_one = [](const CoupSeries& before) { return before.series.exact.has_value(); };
  return series.exact && (!run_down || std::ranges::all_of(*run_down, has_one));
}

RunDown shoes_before(CoupSource& coups) {
  constexpr std::size_t kMaxCoups = 10'000;
  RunDown shoes;
  while (const auto coup = coups.next()) {
    if (shoes.size() == kMaxCoups)
      throw LimitError(say("the log is past the limit of {} coups for the series", kMaxCoups));
    shoes.push_back({coup->taille, coup->number, coup->before.shoe.urn()});
  }
  return shoes;
}

SeriesStudy solve_study(SeriesStudy study, const Targets& targets, int order, const SolveOptions& options) {
  struct Part {
    const Urn& urn;
    Series& series;
    int order;
    std::int64_t steps;
  };
  std::vector<Part> parts;
  std::int64_t all_steps = 0;
  const auto add_part = [&](const Urn& urn, Series& series, int terms) {
    const auto steps = 1 + static_cast<std::int64_t>(series_steps(urn, targets, terms, options));
    parts.push_back({urn, series, terms, steps});
    all_steps += steps;
  };
  add_part(study.urn, study.series, order);
  if (study.run_down) {
    for (CoupSeries& before : *study.run_down)
      add_part(before.urn, before.series, std::min(order, kRunDownOrders));
  }

  SolveOptions each = options;
  std::int64_t done = 0;
  for (const Part& part : parts) {
    each.progress = progress_of_part(options.progress, done, all_steps, part.steps);
    part.series = expand_series(part.urn, targets, part.order, each);
    each.progress(1);
    done += part.steps;
  }
  done = 0;
  for (const Part& part : parts)
    compare_with_exact(part.series, part.urn, targets, options.for_part(done++, std::ssize(parts)));
  return study;
}

}  // namespace refait
