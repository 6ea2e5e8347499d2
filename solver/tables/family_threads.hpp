// Solves the shoes of a table on several threads, and hands them over in order.
#pragma once

#include "solver/options.hpp"
#include "solver/support/ordered_work.hpp"
#include "solver/tables/shoe_family.hpp"
#include "solver/tables/table_question.hpp"

namespace refait {

struct FamilyPlan {
  TableQuestion question;
  Shard shard;
  std::int64_t first_row = 0;     // of the shard; those before it are already solved
  int threads = 0;                // at most; 0 for every core
  std::int64_t most_waiting = 0;  // rows solved but not handed over, which bounds their memory
  Progress preparing{};
  std::function<void(std::uint64_t bytes)> short_of_memory{};  // with so much, more shoes would share work
};

struct SolvedShoe {
  std::int64_t rank;
  Counts counts;
  const RowOdds& odds;  // valid until the next is solved
};

// Called on a solving thread for each run of so many rows. What it returns is called in the order of the
// rows.
using KeepRows = std::function<HandOver(std::int64_t rows, const std::function<SolvedShoe()>& solve_next)>;

// The threads share options.max_memory, and call options.progress one at a time. Throws LimitError if some
// shoe cannot be solved even by one thread alone.
void solve_family(const ShoeFamily& family, const FamilyPlan& plan, const SolveOptions& options,
                  const KeepRows& keep);

}  // namespace refait
