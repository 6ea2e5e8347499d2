#include "solver/counting/simulation.hpp"

#include <algorithm>
#include <atomic>
#include <functional>
#include <mutex>
#include <thread>

#include "solver/counting/study.hpp"
#include "solver/support/ordered_work.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

void check_plan_range(const char* what, std::int64_t number, std::int64_t least, std::int64_t most) {
  if (number < least)
    throw InputError(fmt::format("{}: {} is too small; give at least {}", what, number, least));
  if (number > most) throw LimitError(fmt::format("{}: {} is past the limit of {}", what, number, most));
}

void check_plan(const SimulationPlan& plan) {
  check_plan_range("tailles", plan.tailles, 1, kMaxSimulatedTailles);
  check_plan_range("packs", plan.packs, 1, kMaxSimulatedPacks);
  check_plan_range("threads", plan.threads, 0, kMaxSimulationThreads);
  check_plan_range("burn", plan.burn, 0, kMaxCards);
  check_plan_range("the number of bands", std::ssize(plan.band_tops), 0, kMaxBands);
  if (!plan.band_tops.empty()) check_plan_range("the first band", plan.band_tops.front(), 1, kMaxCards);
  if (const std::int64_t most = 52 * plan.packs - kFewestCardsInCoup; plan.burn > most) {
    throw InputError(fmt::format("a burn of {} leaves too few of the {} cards for a coup; burn at most {}",
                                 plan.burn, 52 * plan.packs, most));
  }
  if (const std::int64_t least = plan.burn + kFewestCardsInCoup; plan.last && *plan.last < least) {
    throw InputError(fmt::format("no coup can be dealt from the last {} cards{}; study at least the last {}",
                                 *plan.last, plan.burn > 0 ? ", which include the burn" : "", least));
  }
  if (const auto fall = std::ranges::adjacent_find(plan.band_tops, std::greater_equal{});
      fall != plan.band_tops.end()) {
    throw InputError(fmt::format("the bands must rise, but {} follows {}", fall[1], fall[0]));
  }
}

// By default the bands narrow towards the end of the taille, where the odds move most.
std::vector<std::int64_t> band_tops_of(const SimulationPlan& plan) {
  const std::int64_t most = std::min(52 * plan.packs, plan.last.value_or(kMaxCards));
  std::vector<std::int64_t> tops = plan.band_tops;
  if (tops.empty()) {
    tops = {10, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200};
    while (tops.back() < most) tops.push_back(2 * tops.back());
  }
  std::erase_if(tops, [most](std::int64_t top) { return top >= most; });
  tops.push_back(most);
  return tops;
}

// Lets threads share a table, one at a time.
class LockedTable : public CoupTable {
 public:
  explicit LockedTable(CoupTable* table) : table_(table) {}

  std::optional<CoupOdds> find(const Question& question) override {
    const std::scoped_lock lock(mutex_);
    return table_->find(question);
  }

 private:
  CoupTable* table_;
  std::mutex mutex_;
};

// Each thread keeps a study of its own, whose sums are exact, so there is nothing to hand over in order.
void deal_on_threads(std::vector<Study>& studies, std::int64_t tailles, const SolveOptions& options,
                     const Progress& progress) {
  const std::thread::id caller = std::this_thread::get_id();
  std::atomic<std::size_t> workers = 0;
  const WorkPlan plan{.end = tailles, .threads = static_cast<int>(studies.size()), .most_waiting = tailles};
  work_in_order(plan, [&]() -> Worker {
    const bool reports = progress && std::this_thread::get_id() == caller;
    return [&, reports, study = &studies[workers++]](std::int64_t begin, std::int64_t end) -> HandOver {
      for (std::int64_t taille = begin; taille < end; ++taille) {
        if (reports) progress(static_cast<double>(taille) / static_cast<double>(tailles));
        study->deal_taille(taille, options);
      }
      return [] {};
    };
  });
}

}  // namespace

Simulation simulate(const SimulationPlan& plan, const SolveOptions& options) {
  check_plan(plan);
  SimulationPlan banded = plan;
  banded.band_tops = band_tops_of(plan);
  const std::int64_t wanted = plan.threads > 0 ? plan.threads : usable_cores();
  const auto threads =
      std::clamp<std::int64_t>(wanted, 1, std::min<std::int64_t>(plan.tailles, kMaxSimulationThreads));

  LockedTable table(options.table);
  const SolveOptions each{.engine = options.engine,
                          .max_memory = options.max_memory / threads,
                          .table = options.table != nullptr ? &table : nullptr};
  std::vector<Study> studies(threads, Study(banded));
  CoupOdds first;
  try {
    first = solve_coup({.urn = {Shoe::of_packs(plan.packs).urn().counts, plan.burn}}, each);
    deal_on_threads(studies, plan.tailles, each, options.progress);
  } catch (const LimitError& error) {
    if (threads == 1) throw;
    throw LimitError(fmt::format("{}; that is the share of each of {} threads", error.what(), threads));
  }
  if (options.progress) options.progress(1);
  for (std::size_t i = 1; i < studies.size(); ++i) studies.front().merge(studies[i]);
  Simulation simulation = studies.front().summary();
  simulation.refait.first_coup = first.outcomes[Outcome::refait];
  return simulation;
}

}  // namespace refait
