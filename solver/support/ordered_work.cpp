#include "solver/support/ordered_work.hpp"

#include <sched.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace refait {
namespace {

// Items differ in cost ten-thousandfold, so each thread sizes its runs to last about this long.
constexpr std::chrono::milliseconds kRunDuration{40};

// A run is at most this share of a thread's part of what is left, so that all threads end together.
constexpr std::int64_t kRunsInAShare = 4;

class OrderedWork {
 public:
  OrderedWork(int threads, std::int64_t most_waiting)
      : most_waiting_(most_waiting), longest_run_(most_waiting / threads / kRunsInAShare) {}

  void join(const std::function<TakeRun()>& make_taker) {
    claim_thread_data();
    try {
      work(make_taker());
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      room_.notify_all();
    }
  }

  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
    if (failure_to_take_) std::rethrow_exception(failure_to_take_);
  }

 private:
  struct Finished {
    std::int64_t end;
    HandOver hand_over;
  };

  // Gives the run, and the number of its first item.
  std::pair<ItemRun, std::int64_t> take_turn(const TakeRun& take, std::int64_t length) {
    const std::scoped_lock turn(taking_);
    {
      std::unique_lock lock(mutex_);
      room_.wait(lock, [this] { return failure_ || claimed_ - handed_over_ < most_waiting_; });
      if (failure_ || ended_) return {};
    }
    ItemRun run;
    try {
      run = take(std::max<std::int64_t>(1, std::min(length, longest_run_)));
    } catch (...) {
      failure_to_take_ = std::current_exception();
    }
    ended_ = run.items == 0;
    const std::int64_t begin = std::exchange(claimed_, claimed_ + run.items);
    return {std::move(run), begin};
  }

  void work(const TakeRun& take) {
    for (std::int64_t length = 1;;) {
      const auto [run, begin] = take_turn(take, length);
      if (run.items == 0) return;
      const auto started = std::chrono::steady_clock::now();
      Finished finished{begin + run.items, run.work()};
      length = std::chrono::steady_clock::now() - started < kRunDuration ? std::max(length, 2 * run.items)
                                                                         : run.items / 2;

      std::unique_lock lock(mutex_);
      finished_.emplace(begin, std::move(finished));
      hand_over_ready(lock);
    }
  }

  // A run leaves `finished_` before `handed_over_` passes it, so no other thread finds one ready meanwhile.
  void hand_over_ready(std::unique_lock<std::mutex>& lock) {
    while (auto ready = finished_.extract(handed_over_)) {
      lock.unlock();
      ready.mapped().hand_over();
      ready.mapped().hand_over = nullptr;
      lock.lock();
      handed_over_ = ready.mapped().end;
      room_.notify_all();
    }
  }

  std::int64_t most_waiting_;
  std::int64_t longest_run_;

  std::mutex taking_;  // guards the three below, and is held while a taker waits
  std::int64_t claimed_ = 0;
  bool ended_ = false;
  std::exception_ptr failure_to_take_;

  std::mutex mutex_;
  std::condition_variable room_;
  std::int64_t handed_over_ = 0;
  std::map<std::int64_t, Finished> finished_;
  std::exception_ptr failure_;
};

}  // namespace

void work_in_order(const WorkPlan& plan, const std::function<Worker()>& make_worker) {
  std::int64_t next = plan.begin;
  work_on_stream(plan.threads, plan.most_waiting, [&]() -> TakeRun {
    return [&, worker = make_worker()](std::int64_t most) -> ItemRun {
      if (next >= plan.end) return {};
      const std::int64_t length =
          std::clamp<std::int64_t>((plan.end - next) / plan.threads / kRunsInAShare, 1, most);
      const std::int64_t begin = std::exchange(next, next + length);
      return {length, [&worker, begin, length] { return worker(begin, begin + length); }};
    };
  });
}

void work_on_stream(int threads, std::int64_t most_waiting, const std::function<TakeRun()>& make_taker) {
  OrderedWork work(threads, most_waiting);
  std::vector<std::thread> others;
  others.reserve(threads);
  for (int thread = 1; thread < threads; ++thread) {
    try {
      others.emplace_back([&] { work.join(make_taker); });
    } catch (const std::system_error&) {
      break;  // the system allows no more threads, or has none: the caller's own will do
    }
  }
  work.join(make_taker);
  for (std::thread& other : others) other.join();
  work.rethrow();
}

void claim_thread_data() {
  [[maybe_unused]] thread_local volatile int exceptions = 0;
  exceptions = std::uncaught_exceptions();
}

int usable_cores() {
#ifdef __linux__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

int threads_within(std::uint64_t memory, int wanted) {
  constexpr std::uint64_t kLeastThreadMemory = std::uint64_t{16} << 20;
  return static_cast<int>(
      std::clamp<std::uint64_t>(memory / kLeastThreadMemory, 1, wanted > 0 ? wanted : usable_cores()));
}

}  // namespace refait
