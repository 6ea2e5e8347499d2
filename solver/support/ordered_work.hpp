// Spreads numbered items over threads, and hands their results over in order.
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

// The cores that this process may run on, which under mpirun or Slurm are not all the machine's.
int usable_cores();

}  // namespace refait
