// Solves the shoes of a table on several threads, and hands them over in order.
#pragma once

#include "solver/options.hpp"
#include "solver/question.hpp"
#include "solver/support/ordered_work.hpp"
#include "solver/tables/shoe_family.hpp"

namespace refait {

struct FamilyPlan {
  Question question;
  Shard shard;
  std::int64_t first_row = 0;     // of the shard; those before it are already solved
  int threads = 0;                // at most; 0 for every core
  std::int64_t most_waiting = 0;  // rows solved but not handed over, which bounds their memory
  Progress preparing{};
  std::function<void(std::uint64_t bytes)> short_of_memory{};  // with so much, more shoes would share work
};

// Called on the thread that solved the shoe. What it returns is then called in the order of the rows.
using KeepRow = std::function<HandOver(std::int64_t rank, const Counts& shoe, const CoupOdds& odds)>;

// The threads share options.max_memory, and call options.progress one at a time. Throws LimitError if some
// shoe cannot be solved even by one thread alone.
void solve_family(const ShoeFamily& family, const FamilyPlan& plan, const SolveOptions& options,
                  const KeepRow& keep);

}  // namespace refait
