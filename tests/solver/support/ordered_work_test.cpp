#include "solver/support/ordered_work.hpp"

#include <atomic>
#include <thread>

#include "state/error.hpp"
#include "tests/support/testing.hpp"

namespace refait {
namespace {

TEST_CASE("work is delivered once, in order, and never runs far ahead") {
  constexpr std::int64_t kMostWaiting = 64;
  for (const int threads : {1, 2, 7}) {
    std::atomic<std::int64_t> delivered = 5;
    std::atomic<int> faults = 0;
    const Worker worker = [&](std::int64_t begin, std::int64_t end) -> HandOver {
      if (begin - delivered >= kMostWaiting) ++faults;
      if (begin % 3 == 0) std::this_thread::yield();
      return [&, begin, end] { faults += delivered.exchange(end) == begin ? 0 : 1; };
    };
    work_in_order({5, 2000, threads, kMostWaiting}, [&]() -> const Worker& { return worker; });
    CHECK(delivered == 2000);
    CHECK(faults == 0);
  }
}

TEST_CASE("an exception in the work or in a delivery stops every thread") {
  for (const bool in_delivery : {false, true}) {
    std::int64_t delivered = 0;
    const Worker worker = [&](std::int64_t begin, std::int64_t end) -> HandOver {
      const bool fails = begin <= 500 && 500 < end;
      if (fails && !in_delivery) throw Cancelled();
      return [&, fails, end] {
        if (fails) throw Cancelled();
        delivered = end;
      };
    };
    CHECK_THROWS_AS(work_in_order({0, 1'000'000, 4, 100}, [&]() -> const Worker& { return worker; }),
                    Cancelled);
    CHECK(delivered <= 500);
  }
}

TEST_CASE("a stream that fails has all its earlier runs delivered") {
  for (const int threads : {1, 4}) {
    std::int64_t taken = 0;
    std::int64_t delivered = 0;
    const TakeRun take = [&](std::int64_t most) -> ItemRun {
      if (taken >= 300) throw InputError("the stream broke");
      const std::int64_t items = std::min<std::int64_t>(most, 3);
      taken += items;
      return {items, [&, end = taken]() -> HandOver {
                std::this_thread::yield();
                return [&, end] { delivered = end; };
              }};
    };
    CHECK_THROWS_AS(work_on_stream(threads, 64, [&]() -> const TakeRun& { return take; }), InputError);
    CHECK(delivered == taken);
  }
}

}  // namespace
}  // namespace refait
