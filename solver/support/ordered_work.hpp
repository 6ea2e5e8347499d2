// Spreads items over threads, and hands their results over in order.
#pragma once

#include <cstdint>
#include <functional>

namespace refait {

// Hands over the results of a run of items. These are called in order and one at a time.
using HandOver = std::function<void()>;

// Works through the items from `begin` up to `end`.
using Worker = std::function<HandOver(std::int64_t begin, std::int64_t end)>;

struct WorkPlan {
  std::int64_t begin = 0;
  std::int64_t end = 0;
  int threads = 1;                // the calling thread is one of them
  std::int64_t most_waiting = 1;  // items begun but not handed over, which bounds the memory
};

// Each thread calls `make_worker` once. The first exception stops them all and is thrown again here.
void work_in_order(const WorkPlan& plan, const std::function<Worker()>& make_worker);

// Items that one thread has taken from a stream. None means that the stream has ended.
struct ItemRun {
  std::int64_t items = 0;
  std::function<HandOver()> work{};
};

// Takes up to about so many items. The threads call theirs one at a time, and it may wait for the first item.
using TakeRun = std::function<ItemRun(std::int64_t most)>;

// As work_in_order, for items that come one after another. If taking fails, the runs before it are still
// handed over.
void work_on_stream(int threads, std::int64_t most_waiting, const std::function<TakeRun()>& make_taker);

// In a library that is loaded late, as Python's is, glibc allocates a thread's own data at its first use and
// aborts if it cannot. That must not be the throw which says that memory has run out.
void claim_thread_data();

// The cores that this process may run on, which under mpirun or Slurm are not all the machine's.
int usable_cores();

// As many of those wanted as the memory has room for, with the results that wait for each. 0 wants every
// core.
int threads_within(std::uint64_t memory, int wanted);

}  // namespace refait
