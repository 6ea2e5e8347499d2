#include "solver/tables/family_solver.hpp"

#include <algorithm>
#include <memory>

#include "solver/coup_odds.hpp"
#include "solver/urn_odds.hpp"

namespace refait {
namespace {

// Solving one small shoe alone costs about as much as preparing this many handfuls.
constexpr std::int64_t kHandfulsInASolve = 100;

class ThreadSolver {
 public:
  ThreadSolver(TableQuestion question, SolveOptions options, const std::optional<EndGame>& end_game)
      : question_(std::move(question)), options_(std::move(options)) {
    if (end_game) {
      end_game_walk_.emplace(*end_game);
      end_game_cards_ = end_game->most_cards();
    }
    too_few_points_.fractions.resize(question_.fractions());
    if (question_.of_coups()) too_few_points_.fractions[static_cast<std::size_t>(Outcome::void_coup)] = 1;
    too_few_points_.engine = options_.engine == Engine::polynomial ? Engine::polynomial : Engine::recursion;
  }

  const RowOdds& solve(const Counts& shoe) {
    if (most_points(shoe, question_.burn) < question_.fewest_points()) return too_few_points_;
    if (!question_.of_coups()) {
      HitChance hit = solve_hit(question_.about(shoe).urn, question_.targets, options_);
      row_ = {{std::move(hit.probability)}, hit.stats.engine};
    } else if (sum_of(shoe) <= end_game_cards_) {
      pack_odds(end_game_walk_->solve(shoe), row_);
    } else {
      pack_odds(solve_coup(question_.about(shoe), options_), row_);
    }
    return row_;
  }

 private:
  TableQuestion question_;
  SolveOptions options_;
  std::optional<EndGameWalk> end_game_walk_;
  int end_game_cards_ = -1;
  RowOdds too_few_points_;
  RowOdds row_;
};

}  // namespace

FamilySolver::FamilySolver(const ShoeFamily& family, TableQuestion question, std::int64_t shoes,
                           int most_threads, const SolveOptions& options)
    : question_(std::move(question)), threads_(most_threads) {
  std::uint64_t memory = options.max_memory;
  if (question_.of_coups() && options.engine != Engine::polynomial && family.kind() != Family::listed) {
    memory = prepare_end_game(family, shoes, options);
  }
  each_thread_ = {.engine = options.engine,
                  .max_memory = memory / threads_,
                  .threads = 1,
                  .max_seconds = options.max_seconds};
}

std::uint64_t FamilySolver::prepare_end_game(const ShoeFamily& family, std::int64_t shoes,
                                             const SolveOptions& options) {
  const std::int64_t first = sum_of(family.shoe(0));
  const std::int64_t last = sum_of(family.shoe(family.size() - 1));
  const std::int64_t largest = std::max(first, last);
  for (auto cards = static_cast<int>(std::min<std::int64_t>(largest, kMostEndGameCards));
       cards >= std::min(first, last); --cards) {
    // Where it does not pay for the largest shoes, it pays still less for the few that are smaller.
    if (EndGame::handfuls(cards, question_.coup()) / kHandfulsInASolve > shoes) break;
    // Any larger shoes are solved one by one, in a quarter of the memory.
    const auto needed = [&](int threads) {
      const std::uint64_t bytes = EndGame::bytes(cards, question_.coup(), threads);
      return cards == largest ? bytes : bytes / 3 * 4;
    };
    if (needed(1) > options.max_memory) {
      if (!memory_wanted_) memory_wanted_ = needed(1);
      continue;
    }
    while (needed(threads_) > options.max_memory) threads_ = threads_ * 3 / 4;
    end_game_.emplace(cards, question_.coup(), options.max_memory, options.progress);
    return options.max_memory - EndGame::bytes(cards, question_.coup(), threads_);
  }
  return options.max_memory;
}

ShoeSolver FamilySolver::for_thread(Progress progress) const {
  SolveOptions options = each_thread_;
  options.progress = std::move(progress);
  return [solver = std::make_shared<ThreadSolver>(question_, std::move(options), end_game_)](
             const Counts& shoe) -> const RowOdds& { return solver->solve(shoe); };
}

}  // namespace refait
