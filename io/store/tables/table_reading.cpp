#include "io/store/tables/table_reading.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <tuple>
#include <vector>

#include "solver/coup_odds.hpp"
#include "solver/urn_odds.hpp"
#include "state/remedies.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr std::int64_t kDefaultSample = 20;
constexpr std::int64_t kStatesInDefaultSample = 2'000'000;  // of the recursion, which is the slow engine
constexpr std::int64_t kMostCardsSampledInFull = 24;
// With many rows it can take an hour where the recursion took no time.
constexpr double kPolynomialSecondsInDefaultSample = 1;  // on one row of a table of targets

// A sample has the rows with the lowest hashes, which are as good as drawn at random and the same at every
// run. Trivial rows prove little, so they come last.
using SampledRow = std::tuple<bool, Digest, std::int64_t>;  // whether it is trivial, its hash and its rank

void offer_to_sample(std::vector<SampledRow>& heap, std::int64_t size, const SampledRow& row) {
  if (std::ssize(heap) == size) {
    if (size == 0 || heap.front() < row) return;
    std::ranges::pop_heap(heap);
    heap.pop_back();
  }
  heap.push_back(row);
  std::ranges::push_heap(heap);
}

struct FreshCheck {
  bool agrees;
  std::int64_t states_solved;
};

FreshCheck check_row(const LoadedRow& row, const TableQuestion& question, bool in_full,
                     const SolveOptions& options) {
  const Question coup = question.about(row.shoe.counts);
  if (question.of_coups() && in_full) {
    const CoupOdds fresh = solve_coup(coup, options);
    RowOdds packed;
    pack_odds(fresh, packed);
    return {packed.fractions == row.odds.fractions, fresh.stats.states_solved};
  }
  const HitChance fresh =
      solve_hit(coup.urn, question.of_coups() ? Targets{kRowTarget, kRowTarget} : question.targets, options);
  const std::size_t stored = question.of_coups() ? static_cast<std::size_t>(Outcome::refait) : 0;
  return {fresh.probability == row.odds.fractions[stored], fresh.stats.states_solved};
}

// Some targets are within the reach of one engine alone. `solving` then becomes that engine's.
FreshCheck check_row_within_limits(const LoadedRow& row, const TableQuestion& question, bool in_full,
                                   Engine builder, SolveOptions& solving) {
  try {
    return check_row(row, question, in_full, solving);
  } catch (const LimitError&) {
    if (question.of_coups()) throw;
  }
  solving.engine = builder;
  solving.max_seconds = std::numeric_limits<double>::infinity();
  return check_row(row, question, in_full, solving);
}

}  // namespace

TableHeader read_table_header(const std::string& path, const Waiting& waiting) {
  return TableFile(path, waiting).info();
}

TableHeader for_each_table_row(const std::string& path, const std::function<void(const LoadedRow&)>& use) {
  TableFile file(path, {});
  const TableIdentity identity = file.info().identity;
  LoadedRow loaded;
  return file.scan([&](std::span<const StoredRow> rows) {
    for (const StoredRow& row : rows) {
      load_row(path, identity.question, row, loaded);
      use(loaded);
    }
  });
}

TableCheck verify_table(const std::string& path, const TableCheckOptions& options) {
  TableFile file(path, options.waiting);
  const std::int64_t sample_size = options.sample.value_or(kDefaultSample);
  std::vector<SampledRow> sample;
  const TableIdentity identity = file.info().identity;
  const auto offer = [&](std::span<const StoredRow> rows) {
    for (const StoredRow& row : rows)
      offer_to_sample(sample, sample_size, {row.trivial(identity.question), row.hash, row.rank});
  };
  TableCheck check{file.scan(offer, options.reading)};
  file.check_structure(check.info);

  std::ranges::sort_heap(sample);
  for (std::int64_t states = 0; check.sampled < std::ssize(sample); ++check.sampled) {
    if (!options.sample && states > kStatesInDefaultSample) break;
    const std::int64_t rank = std::get<std::int64_t>(sample[check.sampled]);
    const StoredRow stored = file.read(identity, identity.row(rank), identity.row(rank) + 1).front();
    LoadedRow row;
    load_row(path, identity.question, stored, row);
    SolveOptions solving{
        .engine = stored.engine == Engine::recursion ? Engine::polynomial : Engine::recursion,
        .max_memory = options.max_memory,
        .progress = progress_of_part(options.solving, check.sampled, std::ssize(sample))};
    if (!options.sample && !identity.question.of_coups() && solving.engine == Engine::polynomial)
      solving.max_seconds = kPolynomialSecondsInDefaultSample;
    solving.progress(0);
    const bool in_full =
        options.sample || solving.engine == Engine::polynomial || !identity.question.of_coups() ||
        std::reduce(row.shoe.counts.begin(), row.shoe.counts.end()) <= kMostCardsSampledInFull;
    FreshCheck fresh{};
    try {
      fresh = check_row_within_limits(row, identity.question, in_full, stored.engine, solving);
    } catch (const LimitError& limit) {
      throw LimitError(say("the rows pass their checksums, but the sample cannot be solved ({}); {} skips it",
                           limit.message(), remedy::kNoSample));
    }
    if (!fresh.agrees) {
      throw DamagedFile(path, say("row {} is not what the {} engine finds for the shoe {}", rank,
                                  name(solving.engine), counts_text(row.shoe.counts)));
    }
    if (solving.engine == stored.engine) check.by_other_engine = false;
    if (solving.engine == Engine::recursion || !identity.question.of_coups()) states += fresh.states_solved;
    check.sampled_in_full += in_full ? 1 : 0;
  }
  return check;
}

}  // namespace refait
