#include "solver/tables/family_solver.hpp"

#include <algorithm>
#include <memory>
#include <mutex>
#include <numeric>

#include "solver/coup_odds.hpp"
#include "solver/support/memory_budget.hpp"
#include "solver/tables/end_game.hpp"

namespace refait {
namespace {

constexpr std::uint64_t kLeastThreadMemory = std::uint64_t{16} << 20;

// Solving one small shoe alone costs about as much as preparing this many handfuls.
constexpr std::int64_t kHandfulsInASolve = 100;

std::int64_t family_shoe_size(const ShoeFamily& family, std::int64_t rank) {
  const Counts shoe = family.shoe(rank);
  return std::reduce(shoe.begin(), shoe.end());
}

class ThreadSolver {
 public:
  ThreadSolver(const Question& question, SolveOptions options, const std::optional<EndGame>& end_game)
      : question_(question), options_(std::move(options)) {
    if (end_game) {
      end_game_walk_.emplace(*end_game);
      end_game_cards_ = end_game->most_cards();
    }
    void_.outcomes[Outcome::void_coup] = 1;
    if (question.joint) void_.joint.emplace();
    if (question.leads) void_.leads.emplace();
    void_.stats.engine = options_.engine == Engine::polynomial ? Engine::polynomial : Engine::recursion;
  }

  const CoupOdds& solve(const Counts& shoe) {
    if (!has_points_for_a_coup(shoe, question_.urn.burn)) return void_;
    if (std::reduce(shoe.begin(), shoe.end()) <= end_game_cards_) return end_game_walk_->solve(shoe);
    return odds_ = solve_coup(question_.about(shoe), options_);
  }

 private:
  Question question_;
  SolveOptions options_;
  std::optional<EndGameWalk> end_game_walk_;
  int end_game_cards_ = -1;
  CoupOdds void_;
  CoupOdds odds_;
};

// For one thread. The odds are valid until the next call.
using ShoeSolver = std::function<const CoupOdds&(const Counts&)>;

class FamilySolver {
 public:
  // `shoes` is how many of the family will be asked for. Of the options, the engine and the memory (for all
  // threads together) apply throughout, and the progress is that of this constructor.
  FamilySolver(const ShoeFamily& family, const Question& question, std::int64_t shoes, int most_threads,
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

  Question question_;
  int threads_;
  SolveOptions each_thread_;
  std::optional<std::uint64_t> memory_wanted_;
  std::optional<EndGame> end_game_;
};

FamilySolver::FamilySolver(const ShoeFamily& family, const Question& question, std::int64_t shoes,
                           int most_threads, const SolveOptions& options)
    : question_(question), threads_(most_threads) {
  std::uint64_t memory = options.max_memory;
  if (options.engine != Engine::polynomial && family.kind() != Family::listed) {
    memory = prepare_end_game(family, shoes, options);
  }
  each_thread_.engine = options.engine;
  each_thread_.max_memory = memory / threads_;
}

std::uint64_t FamilySolver::prepare_end_game(const ShoeFamily& family, std::int64_t shoes,
                                             const SolveOptions& options) {
  const std::int64_t first = family_shoe_size(family, 0);
  const std::int64_t last = family_shoe_size(family, family.size() - 1);
  const std::int64_t largest = std::max(first, last);
  for (auto cards = static_cast<int>(std::min<std::int64_t>(largest, kMostEndGameCards));
       cards >= std::min(first, last); --cards) {
    // Where it does not pay for the largest shoes, it pays still less for the few that are smaller.
    if (EndGame::handfuls(cards, question_) / kHandfulsInASolve > shoes) break;
    // Any larger shoes are solved one by one, in a quarter of the memory.
    const auto needed = [&](int threads) {
      const std::uint64_t bytes = EndGame::bytes(cards, question_, threads);
      return cards == largest ? bytes : bytes / 3 * 4;
    };
    if (needed(1) > options.max_memory) {
      if (!memory_wanted_) memory_wanted_ = needed(1);
      continue;
    }
    while (needed(threads_) > options.max_memory) threads_ = threads_ * 3 / 4;
    end_game_.emplace(cards, question_, options.max_memory, options.progress);
    return options.max_memory - EndGame::bytes(cards, question_, threads_);
  }
  return options.max_memory;
}

ShoeSolver FamilySolver::for_thread(Progress progress) const {
  SolveOptions options = each_thread_;
  options.progress = std::move(progress);
  return [solver = std::make_shared<ThreadSolver>(question_, std::move(options), end_game_)](
             const Counts& shoe) -> const CoupOdds& { return solver->solve(shoe); };
}

}  // namespace

bool has_points_for_a_coup(const Counts& shoe, std::int64_t burn) {
  return most_points(shoe, burn) >= kFewestCoupPoints;
}

void solve_family(const ShoeFamily& family, const FamilyPlan& plan, const SolveOptions& options,
                  const KeepRow& keep) {
  const std::int64_t rows = plan.shard.rows(family.size());
  std::mutex mutex;
  std::int64_t done = plan.first_row;
  const auto report = [&](std::int64_t more_rows) {
    const std::scoped_lock lock(mutex);
    done += more_rows;
    if (options.progress) options.progress(static_cast<double>(done) / static_cast<double>(rows));
  };
  const auto make_worker = [&](const FamilySolver& solver) -> Worker {
    // A long solve reports too, so that it can be cancelled.
    return [&, solve = solver.for_thread([&](double) { report(0); })](std::int64_t begin, std::int64_t end) {
      std::vector<HandOver> run;
      run.reserve(end - begin);
      for (std::int64_t row = begin; row < end; ++row) {
        const std::int64_t rank = plan.shard.rank(row, family.size());
        const Counts shoe = family.shoe(rank);
        run.push_back(keep(rank, shoe, solve(shoe)));
      }
      return [&, run = std::move(run)] {
        for (const HandOver& hand_over : run) hand_over();
        report(std::ssize(run));
      };
    };
  };
  auto threads = static_cast<int>(std::clamp<std::uint64_t>(
      options.max_memory / kLeastThreadMemory, 1, plan.threads > 0 ? plan.threads : usable_cores()));
  while (done < rows) {
    try {
      const FamilySolver solver(family, plan.question, rows - done, threads,
                                {.engine = options.engine,
                                 .max_memory = addressable(options.max_memory),
                                 .progress = plan.preparing});
      if (solver.memory_wanted() && plan.short_of_memory) plan.short_of_memory(*solver.memory_wanted());
      work_in_order({done, rows, solver.threads(), plan.most_waiting + threads},
                    [&] { return make_worker(solver); });
    } catch (const LimitError&) {
      threads /= 2;  // a shoe needs more than one thread's share of the memory
      if (threads == 0) throw;
    }
  }
}

}  // namespace refait
