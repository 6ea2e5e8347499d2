#include <istream>

#include "io/api/bridge.hpp"
#include "io/notation/log_reader.hpp"
#include "io/notation/printed_figures.hpp"
#include "io/notation/rules_file.hpp"
#include "io/store/state_cache.hpp"
#include "io/store/table_set.hpp"
#include "solver/audit/audit.hpp"
#include "solver/batch/batch_solver.hpp"
#include "solver/counting/removal.hpp"
#include "solver/counting/simulation.hpp"
#include "solver/prison/advice.hpp"
#include "solver/series/series.hpp"
#include "solver/taille/replay.hpp"
#include "solver/urn_grid.hpp"
#include "solver/urn_odds.hpp"

namespace refait {
namespace {

OpenText opener_of(std::istream& text, const std::string& name) {
  // A file that did not open would otherwise pass for an empty one.
  if (text.fail()) throw FileError("cannot read " + name);
  // Through the buffer, so that reaching the end neither throws nor leaves the stream failed.
  const auto read = [&text, name](std::span<char> buffer) {
    try {
      return static_cast<std::size_t>(text.rdbuf()->sgetn(buffer.data(), std::ssize(buffer)));
    } catch (const std::ios_base::failure& failure) {
      throw FileError("cannot read " + name + ": " + failure.code().message());
    }
  };
  return [name, read] { return TextSource::of_stream(name, read); };
}

LogReader reader_of(const Log& log, const Warn& warn) {
  return {{opener_of(log.text, log.name)}, fresh_shoe(log.fresh), log.language, warn};
}

template <class Result>
void stream_batch(const NextPositions& next, const std::function<void(const Answered<Result>&)>& use,
                  const BatchOptions& batch, const SolveOptions& options) {
  const auto offer = std::make_shared<const Offer>(batch.rules);
  BatchSolver solver(options, batch.threads);
  std::vector<Position> arrived;
  std::size_t taken = 0;
  const TakeRun take = [&](std::int64_t most) -> ItemRun {
    if (taken == arrived.size()) {
      options.progress(0);
      arrived = next();
      taken = 0;
    }
    std::vector<BatchPosition> run;
    while (taken < arrived.size() && std::ssize(run) < BatchSolver::run_length<Result>(most))
      run.push_back({PositionAccess::open(arrived[taken++]), offer, batch.extras, options.engine});
    const std::int64_t items = std::ssize(run);
    return {items, [&, run = std::move(run)]() -> HandOver {
              return [&, answers = solver.answer<Result>(run)] {
                for (const Answered<Result>& answer : answers) use(answer);
                solver.save();
              };
            }};
  };
  work_on_stream(solver.threads(), kMostWaitingPositions * solver.threads(),
                 [&take]() -> const TakeRun& { return take; });
}

}  // namespace

std::string_view v1::version() { return REFAIT_VERSION; }

House v1::read_house(std::istream& text, const std::string& name) {
  return read_rules_file(opener_of(text, name)()).house();
}

struct Solver::State {
  [[nodiscard]] SolveOptions with(const Control& control) {
    return {options.engine, options.max_memory, store.get(),        tables.unless_empty(),
            watch(control), options.threads,    options.max_seconds};
  }

  template <class Result>
  Result noting_stats(Result result) {
    stats = result.stats;
    return result;
  }

  SolverOptions options;
  std::unique_ptr<StateStore> store;
  TableSet tables;
  Stats stats{};
};

Solver::Solver(const SolverOptions& options) : state_(std::make_unique<State>()) {
  state_->options = options;
  if (!options.cache.empty()) state_->store = open_cache(options.cache, options.warning);
  if (!options.table.empty()) add_table(options.table);
}

Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

void Solver::add_table(const std::string& path) { state_->tables.add(path); }

Odds Solver::odds(const Position& position, const OddsOptions& options, const Control& control) {
  const Rules rules{options.premium, options.premium_returned_on_tie, options.premium_returned_on_refait};
  return analyse(position, rules, {.joint = options.joint}, control);
}

Analysis Solver::analyse(const Position& position, const Rules& rules, const Extras& extras,
                         const Control& control) {
  return state_->noting_stats(
      solve_odds(PositionAccess::open(position), rules, state_->with(control), extras));
}

void Solver::batch(const NextPositions& next, const std::function<void(const Answered<Analysis>&)>& use,
                   const BatchOptions& options, const Control& control) {
  stream_batch(next, use, options, state_->with({control.stop}));
}

void Solver::batch_approximate(const NextPositions& next,
                               const std::function<void(const Answered<ApproximateAnalysis>&)>& use,
                               const BatchOptions& options, const Control& control) {
  stream_batch(next, use, options, state_->with({control.stop}));
}

PrisonAdvice Solver::prison(const Position& position, const Rules& rules, double most_seconds,
                            const Control& control) {
  return state_->noting_stats(
      advise_on_prison(PositionAccess::open(position), rules, state_->with(control), most_seconds));
}

mpq_class Solver::hit(const Urn& urn, const std::vector<int>& targets, const Control& control) {
  return state_->noting_stats(solve_hit(urn, targets, state_->with(control))).probability;
}

std::vector<std::vector<mpq_class>> Solver::grid(const Urn& urn, const std::vector<int>& up_to,
                                                 const Control& control) {
  HitGrid solved = state_->noting_stats(solve_grid(urn, up_to, state_->with(control)));
  std::vector<std::vector<mpq_class>> lines(solved.shape.first + 1);
  for (int target = 0; target <= solved.shape.first; ++target) {
    for (int second = 0; second <= solved.shape.second; ++second)
      lines[target].push_back(std::move(solved.cells[solved.shape.cell(target, second)]));
  }
  return lines;
}

std::map<std::vector<int>, mpq_class> Solver::totals(const Urn& urn, const std::vector<int>& targets,
                                                     const Control& control) {
  Law law = state_->noting_stats(solve_totals(urn, targets, state_->with(control))).cells;
  std::map<std::vector<int>, mpq_class> chances;
  for (std::size_t cell = 0; cell < law.size(); ++cell) {
    if (law[cell] != 0) chances.emplace(totals_of_cell(urn, targets, cell), std::move(law[cell]));
  }
  return chances;
}

std::vector<mpq_class> Solver::series(const Urn& urn, const std::vector<int>& targets, int terms,
                                      const Control& control) {
  return series_terms(urn, targets, terms, state_->with(control));
}

Removal Solver::removal(const Position& position, const Rules& rules, const Control& control) {
  return state_->noting_stats(solve_removal(PositionAccess::open(position), rules, state_->with(control)));
}

Tally Solver::replay(const Log& log, const Rules& rules,
                     const std::function<void(const CoupRecord&, const Analysis&)>& use,
                     const Control& control) {
  LogReader coups = reader_of(log, state_->options.warning);
  return refait::replay(coups, rules, state_->with(control),
                        [&use](const DealtCoup& coup, const auto& before) {
                          if (use && before) use(record_of(coup), *before);
                        });
}

Simulation Solver::simulate(const SimulationPlan& plan, const Control& control) {
  return refait::simulate(plan, state_->with(control));
}

Audit Solver::audit(const Position& fresh, std::int64_t coups, std::optional<std::int64_t> refaits,
                    const mpq_class& confidence, const Control& control) {
  return audit_count(fresh_shoe(fresh).urn(), coups,
                     {refaits, reduced(confidence, "the confidence"), printed_refait_chance()},
                     state_->with(control));
}

Audit Solver::audit(const Log& log, const mpq_class& confidence, const Control& control) {
  LogReader coups = reader_of(log, state_->options.warning);
  return audit_dealt(coups, {.confidence = reduced(confidence, "the confidence")}, state_->with(control));
}

Stats Solver::stats() const { return state_->stats; }

}  // namespace refait
