#include "solver/tables/family_threads.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <mutex>
#include <utility>

#include "solver/support/memory_budget.hpp"
#include "solver/tables/family_solver.hpp"
#include "solver/urn_odds.hpp"

namespace refait {
namespace {

// The share of the work that lies before a row. With targets, a table's last shoes may cost a million times
// as much as its first, so equal stretches of rows are each weighed by one of their shoes.
std::function<double(double row)> share_of_work(const ShoeFamily& family, const FamilyPlan& plan,
                                                const SolveOptions& options) {
  const double seconds_to_write_a_row =
      2e-6 * threads_within(options.max_memory, plan.threads);  // one by one
  const std::int64_t rows = plan.shard.rows(family.size());
  const bool even = plan.question.of_coups() || rows == 0;
  const std::int64_t stretches = even ? 1 : std::min<std::int64_t>(1 + rows / 16, 1024);
  std::vector<double> before{0};
  for (std::int64_t stretch = 0; stretch < stretches; ++stretch) {
    before.push_back(before.back() + seconds_to_write_a_row);
    if (even) break;
    const Counts shoe =
        family.shoe(plan.shard.rank(rows * (2 * stretch + 1) / (2 * stretches), family.size()));
    before.back() += seconds_to_hit(plan.question.about(shoe).urn, plan.question.targets, options);
  }
  return [=](double row) {
    const double place =
        std::clamp(row / static_cast<double>(rows), 0.0, 1.0) * static_cast<double>(stretches);
    const std::int64_t stretch = std::min(static_cast<std::int64_t>(place), stretches - 1);
    return std::lerp(before[stretch], before[stretch + 1], place - static_cast<double>(stretch)) /
           before.back();
  };
}

}  // namespace

void solve_family(const ShoeFamily& family, const FamilyPlan& plan, const SolveOptions& options,
                  const KeepRows& keep) {
  const std::int64_t rows = plan.shard.rows(family.size());
  const auto share_before = share_of_work(family, plan, options);
  std::mutex mutex;
  std::int64_t done = plan.first_row;
  double begun = 0;  // parts of rows that are not yet handed over
  const auto report = [&](std::int64_t more_rows, double more_begun) {
    const std::scoped_lock lock(mutex);
    done += more_rows;
    begun = done < rows ? begun + more_begun : 0;
    if (options.progress) options.progress(share_before(static_cast<double>(done) + begun));
  };
  const auto make_worker = [&](const FamilySolver& solver) -> Worker {
    // A long solve reports too, so that it can be cancelled, and its pace is known before it ends.
    const auto part = std::make_shared<double>();
    const auto advance = [&report, part](double share) {
      const double before = std::exchange(*part, std::max(*part, share));
      report(0, *part - before);
    };
    return [&, part, solve = solver.for_thread(advance)](std::int64_t begin, std::int64_t end) {
      HandOver hand_over = keep(end - begin, [&, row = begin]() mutable {
        const std::int64_t rank = plan.shard.rank(row++, family.size());
        const Counts shoe = family.shoe(rank);
        return SolvedShoe{rank, shoe, solve(shoe)};
      });
      return [&report, rows = end - begin, told = std::exchange(*part, 0), hand_over = std::move(hand_over)] {
        hand_over();
        report(rows, -told);
      };
    };
  };
  int threads = threads_within(options.max_memory, plan.threads);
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
      begun = 0;
    }
  }
}

}  // namespace refait
