// Chooses how each shoe of a table is solved, so that neighbours share their work within the memory given.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "solver/tables/end_game.hpp"
#include "solver/tables/shoe_family.hpp"
#include "solver/tables/table_question.hpp"

namespace refait {

// For one thread. The odds are valid until the next call.
using ShoeSolver = std::function<const RowOdds&(const Counts&)>;

class FamilySolver {
 public:
  // `shoes` is how many of the family will be asked for. Of the options, the engine and the memory (for all
  // threads together) apply throughout, and the progress is that of this constructor.
  FamilySolver(const ShoeFamily& family, TableQuestion question, std::int64_t shoes, int most_threads,
               const SolveOptions& options);

  // It must not outlive this object. `progress` is that of each long solve.
  [[nodiscard]] ShoeSolver for_thread(Progress progress = {}) const;

  // Fewer than were offered, if more would not leave room for sharing work.
  [[nodiscard]] int threads() const { return threads_; }

  // The memory with which more shoes would share their work, if there is too little.
  [[nodiscard]] std::optional<std::uint64_t> memory_wanted() const { return memory_wanted_; }

 private:
  // For the largest shoes for which it pays and fits. Returns the memory that it leaves.
  std::uint64_t prepare_end_game(const ShoeFamily& family, std::int64_t shoes, const SolveOptions& options);

  TableQuestion question_;
  int threads_;
  SolveOptions each_thread_;
  std::optional<std::uint64_t> memory_wanted_;
  std::optional<EndGame> end_game_;
};

}  // namespace refait
