// Goes through dealt coups with the odds before each, and sums what was expected against what came.
#pragma once

#include <functional>
#include <vector>

#include "solver/batch/batch_solver.hpp"
#include "state/taille.hpp"

namespace refait {

// An unfinished coup comes without odds.
using UseReplayed = std::function<void(const DealtCoup&, const std::optional<Solved<Odds>>& before)>;

// Coups wait until there are enough to share among the solver's threads. Their uses are then called in order,
// on the calling thread.
class Replay {
 public:
  // The progress runs from 0 to 1 for each such run of coups. Given `places`, the uses may get the stand-ins
  // of stand_in.hpp instead of the exact odds.
  Replay(BatchSolver& solver, const Rules& rules, const SolveOptions& options,
         std::optional<int> places = {});

  // `use_for` is called as each coup is read. The coups before a mistake in the log are still used.
  Tally run(CoupSource& coups, const std::function<UseReplayed(const DealtCoup&)>& use_for);

  // Uses the coups that are waiting, as is due before the source makes anyone wait.
  void catch_up();

  // The most by which stand-ins have moved any of the tally's expected sums and variances.
  [[nodiscard]] double tally_error() const { return tally_error_; }

 private:
  struct Waiting {
    DealtCoup coup;
    UseReplayed use;
    Answered<Odds> answer{};
    double error = 0;
  };

  void solve(std::vector<Waiting*> coups);
  void solve_together(std::span<Waiting* const> coups);

  BatchSolver& solver_;
  std::shared_ptr<const Offer> offer_;
  Engine engine_;
  Progress progress_;
  std::optional<int> places_;
  std::vector<Waiting> waiting_;
  std::size_t run_length_ = 1;
  Tally tally_;
  double tally_error_ = 0;
};

}  // namespace refait
