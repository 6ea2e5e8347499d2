#include "solver/tables/family_threads.hpp"

#include <algorithm>
#include <mutex>

#include "solver/support/memory_budget.hpp"
#include "solver/tables/family_solver.hpp"

namespace refait {

void solve_family(const ShoeFamily& family, const FamilyPlan& plan, const SolveOptions& options,
                  const KeepRows& keep) {
  constexpr std::uint64_t kLeastThreadMemory = std::uint64_t{16} << 20;
  const std::int64_t rows = plan.shard.rows(family.size());
  std::mutex mutex;
  std::int64_t done = plan.first_row;
  const auto report = [&](std::int64_t more_rows) {
    const std::scoped_lock lock(mutex);
    done += more_rows;
    if (options.progress) options.progress(static_cast<double>(done) / static_cast<double>(rows));
  };
  const auto make_worker = [&](const FamilySolver& solver) -> Worker {
    // A long solve reports too, so that it can be cancelled.
    return [&, solve = solver.for_thread([&](double) { report(0); })](std::int64_t begin, std::int64_t end) {
      HandOver hand_over = keep(end - begin, [&, row = begin]() mutable {
        const std::int64_t rank = plan.shard.rank(row++, family.size());
        const Counts shoe = family.shoe(rank);
        return SolvedShoe{rank, shoe, solve(shoe)};
      });
      return [&report, rows = end - begin, hand_over = std::move(hand_over)] {
        hand_over();
        report(rows);
      };
    };
  };
  auto threads = static_cast<int>(std::clamp<std::uint64_t>(
      options.max_memory / kLeastThreadMemory, 1, plan.threads > 0 ? plan.threads : usable_cores()));
  while (done < rows) {
    try {
      const FamilySolver solver(family, plan.question, rows - done, threads,
                                {.engine = options.engine,
                                 .max_memory = addressable(options.max_memory),
                                 .progress = plan.preparing,
                                 .max_seconds = options.max_seconds});
      if (solver.memory_wanted() && plan.short_of_memory) plan.short_of_memory(*solver.memory_wanted());
      work_in_order({done, rows, solver.threads(), plan.most_waiting + threads},
                    [&] { return make_worker(solver); });
    } catch (const LimitError&) {
      threads /= 2;  // a shoe needs more than one thread's share of the memory
      if (threads == 0) throw;
    }
  }
}

}  // namespace refait
