#include "solver/product/any_urn/solve.hpp"

#include <atomic>
#include <chrono>
#include <cmath>
#include <future>
#include <mutex>
#include <thread>

#include "solver/product/any_urn/partial_sums.hpp"
#include "solver/product/kernel.hpp"
#include "solver/support/ordered_work.hpp"
#include "state/error.hpp"

namespace refait::product {
namespace {

constexpr double kSecondsWorthAThread = 2e-3;
constexpr double kSecondsWorthResuming = 0.05;
constexpr std::chrono::milliseconds kTimeBetweenReports{20};
constexpr std::chrono::seconds kTimeBetweenSaves{1};
constexpr int kWorkForEachSave = 20;      // times as long as the save took
constexpr double kSecondsWaiting = 0.16;  // of each thread's work that may be done out of order

// The parts that some neighbouring primes still lack, on the kernel that has lanes for them.
struct Pass {
  const Kernel* kernel;
  std::size_t first_prime;
  std::size_t primes;
  std::int64_t end_item;  // among the parts of all passes
};

class Passes {
 public:
  Passes(const Plan& plan, std::int64_t parts, PartialSums& sums, Work& work)
      : plan_(plan), parts_(parts), sums_(sums), work_(work) {
    const std::size_t primes = sums.primes().size();
    for (std::size_t first = 0, end = 0; first < primes; first = end) {
      const std::int64_t done = sums.parts_done(first);
      const Kernel& kernel = kernel_for(primes - first, plan.numbers_for_a_thread(), work);
      while (end < std::min(first + kernel.lanes, primes) && sums.parts_done(end) == done) ++end;
      items_before_ += static_cast<double>(done);
      if (done == parts) continue;
      passes_.push_back({&kernel, first, end - first, items_ + parts - done});
      items_ += parts - done;
    }
  }

  // With several threads the caller's only watches, so that it is never slow to report or to stop.
  void run(int threads) {
    const auto items_waiting = static_cast<std::int64_t>(items_ * kSecondsWaiting / plan_.cost().seconds);
    const auto work = [&] {
      work_in_order({0, items_, threads, threads * (items_waiting + 2)}, [this] { return new_worker(); });
    };
    std::future<void> done;
    try {
      report();
      if (threads == 1) return work();
      done = std::async(work);
      while (done.wait_for(kTimeBetweenReports) == std::future_status::timeout) report();
      done.get();
    } catch (...) {
      stopped_ = true;
      if (done.valid()) done.wait();
      sums_.save();
      throw;
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  struct Thread {
    Arena memory;
    const Pass* last_pass = nullptr;
  };

  Worker new_worker() {
    const double bytes = passes_.empty() ? 0 : passes_.front().kernel->table_bytes(plan_.numbers());
    const auto thread =
        std::make_shared<Thread>(Thread{Arena(static_cast<std::size_t>(bytes) / sizeof(Limb))});
    return [this, thread](std::int64_t begin, std::int64_t end) -> HandOver {
      std::vector<HandOver> jobs;
      for (auto pass = std::ranges::upper_bound(passes_, begin, {}, &Pass::end_item); begin < end;
           begin = pass++->end_item)
        jobs.push_back(run_job(*thread, *pass, begin, std::min(end, pass->end_item)));
      return [jobs = std::move(jobs)] {
        for (const HandOver& add : jobs) add();
      };
    };
  }

  HandOver run_job(Thread& thread, const Pass& pass, std::int64_t begin, std::int64_t end) {
    const Problem& problem = plan_.problem;
    std::vector<double> sums(pass.primes * problem.sums);
    const RoundingToNearest rounding;
    pass.kernel->run_job({.problem = problem,
                          .points = plan_.points ? &*plan_.points : nullptr,
                          .layers = plan_.layers ? &*plan_.layers : nullptr,
                          .primes = sums_.primes().subspan(pass.first_prime, pass.primes),
                          .first_part = parts_ - (pass.end_item - begin),
                          .end_part = parts_ - (pass.end_item - end),
                          .memory = thread.memory,
                          .same_primes = std::exchange(thread.last_pass, &pass) == &pass,
                          .advance = [this](double parts) { advance(parts); },
                          .sums = sums.data()});
    return [this, &pass, parts = end - begin, sums = std::move(sums)] {
      const std::scoped_lock lock(adding_);
      for (std::size_t lane = 0; lane < pass.primes; ++lane)
        sums_.add(pass.first_prime + lane, parts, &sums[lane * plan_.problem.sums]);
    };
  }

  void advance(double parts) {
    if (stopped_) throw Cancelled();
    if (parts > 0) items_done_ += parts;
    if (std::this_thread::get_id() == caller_) report();
  }

  void report() {
    work_.report(std::min((items_before_ + items_done_) / (items_before_ + items_), 1.0));
    if (work_.store == nullptr) return;
    const Clock::time_point start = Clock::now();
    if (start < next_save_) return;
    const std::scoped_lock lock(adding_);
    sums_.save();
    const Clock::time_point end = Clock::now();
    next_save_ = end + std::max<Clock::duration>(kTimeBetweenSaves, (end - start) * kWorkForEachSave);
  }

  const Plan& plan_;
  std::int64_t parts_;
  PartialSums& sums_;
  Work& work_;
  std::vector<Pass> passes_;  // the widest first
  std::int64_t items_ = 0;
  double items_before_ = 0;  // done by an earlier solve
  std::atomic<double> items_done_ = 0;
  std::atomic<bool> stopped_ = false;
  std::mutex adding_;  // guards sums_
  std::thread::id caller_ = std::this_thread::get_id();
  Clock::time_point next_save_ = Clock::now() + kTimeBetweenSaves;
};

// As many as there is work and memory for. Throws LimitError if they would take too long.
int threads_for(const Plan& plan, const Work& work) {
  const Kernel& widest =
      kernel_for(static_cast<std::size_t>(plan.primes()), plan.numbers_for_a_thread(), work);
  const double thread_bytes = widest.table_bytes(plan.numbers_for_a_thread());
  const double passes = std::ceil(plan.primes() / static_cast<double>(widest.lanes));
  const double seconds = plan.cost().seconds * passes / std::ceil(plan.primes() / kLanesOfEffort);
  const double worthwhile = std::min(
      {seconds / kSecondsWorthAThread, passes * plan.effort.parts, work.memory.room() / thread_bytes});
  const int cores = worthwhile < 2 ? 1 : usable_cores();
  const auto threads =
      static_cast<int>(std::clamp<double>(worthwhile, 1, work.threads > 0 ? work.threads : cores));
  work.expect_seconds(seconds / std::min(threads, cores));
  work.memory.expect(thread_bytes);
  return threads;
}

}  // namespace

std::vector<mpq_class> solve(Plan& plan, Work& work) {
  if (plan.problem.rows.empty()) return {1};
  const Cost cost = plan.cost();
  if (!work.memory.has_room(cost.bytes)) {
    const int threads = work.threads > 0 ? std::min(work.threads, usable_cores()) : usable_cores();
    work.expect_seconds(cost.seconds / threads);  // more memory would not be enough
    work.memory.expect(cost.bytes);
  }
  work.memory.claim(plan.shared_bytes());
  const int threads = threads_for(plan, work);
  if (plan.points) plan.points->list_parts();
  const std::int64_t parts = plan.points ? std::ssize(plan.points->parts) : 1;
  PartialSums sums(plan, parts, cost.seconds >= kSecondsWorthResuming ? work.store : nullptr);
  Passes(plan, parts, sums, work).run(threads);
  work.states_solved += static_cast<std::int64_t>(plan.effort.entries);
  return sums.finish(work);
}

}  // namespace refait::product
