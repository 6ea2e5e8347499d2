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
#include <vector>

namespace refait {
namespace {

// Items differ in cost ten-thousandfold, so each thread sizes its runs to last about this long.
constexpr std::chrono::milliseconds kRunDuration{40};

// A run is at most this share of a thread's part of what is left, so that all threads end together.
constexpr std::int64_t kRunsInAShare = 4;

class OrderedWork {
 public:
  explicit OrderedWork(const WorkPlan& plan) : plan_(plan), claimed_(plan.begin), handed_over_(plan.begin) {}

  void join(const std::function<Worker()>& make_worker) {
    try {
      work(make_worker());
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      room_.notify_all();
    }
  }

  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  struct Finished {
    std::int64_t end;
    HandOver hand_over;
  };

  void work(const Worker& worker) {
    std::unique_lock lock(mutex_);
    for (std::int64_t length = 1;;) {
      room_.wait(lock, [this] { return failure_ || claimed_ - handed_over_ < plan_.most_waiting; });
      if (failure_ || claimed_ >= plan_.end) return;
      const std::int64_t share = std::min(plan_.end - claimed_, plan_.most_waiting) / plan_.threads;
      length = std::max<std::int64_t>(1, std::min(length, share / kRunsInAShare));
      const std::int64_t begin = claimed_;
      claimed_ += length;

      lock.unlock();
      const auto started = std::chrono::steady_clock::now();
      Finished finished{begin + length, worker(begin, begin + length)};
      length = std::chrono::steady_clock::now() - started < kRunDuration ? 2 * length : length / 2;
      lock.lock();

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

  WorkPlan plan_;
  std::mutex mutex_;
  std::condition_variable room_;
  std::int64_t claimed_;
  std::int64_t handed_over_;
  std::map<std::int64_t, Finished> finished_;
  std::exception_ptr failure_;
};

}  // namespace

void work_in_order(const WorkPlan& plan, const std::function<Worker()>& make_worker) {
  OrderedWork work(plan);
  std::vector<std::thread> others;
  others.reserve(plan.threads);
  for (int thread = 1; thread < plan.threads; ++thread) {
    try {
      others.emplace_back([&] { work.join(make_worker); });
    } catch (const std::system_error&) {
      break;  // the system allows no more threads, or has none: the caller's own will do
    }
  }
  work.join(make_worker);
  for (std::thread& other : others) other.join();
  work.rethrow();
}

int usable_cores() {
#ifdef __linux__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

}  // namespace refait
