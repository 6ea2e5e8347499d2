#include "solver/audit/finish_odds.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "solver/coup_by_value.hpp"
#include "solver/coup_odds.hpp"
#include "solver/product/by_value/approximate.hpp"
#include "solver/question.hpp"
#include "solver/support/ordered_work.hpp"
#include "solver/support/shared_progress.hpp"
#include "solver/urn_odds.hpp"

namespace refait {
namespace {

constexpr std::size_t kShoesInBlock = 64;

using Alike = std::span<const std::size_t>;  // the indices of one shoe

FinishOdds solve_exactly(const Question& question, const SolveOptions& options) {
  const CoupOdds odds = solve_coup(question, options);
  const mpq_class finish = 1 - odds.outcomes.void_coup;
  FinishOdds given{refait_given_finish(odds.outcomes)};
  for (int noir = 0; noir < kValues && finish != 0; ++noir) {
    for (int rouge = 0; rouge < kValues; ++rouge)
      given.totals[noir][rouge] = mpq_class(odds.joint.value()[noir][rouge] / finish).get_d();
  }
  return given;
}

bool suits_doubles(const Question& question, const SolveOptions& options) {
  if (question.urn.replacement || options.engine == Engine::recursion) return false;
  const by_value::Problem problem = problem_of(question);
  return !problem.may_run_out() && by_value::fits_doubles(problem);
}

// Only the refait is needed as a fraction, and it costs a fifth of the whole table.
std::vector<FinishOdds> solve_block(std::span<const Urn> shoes, std::span<const Alike> block,
                                    const SolveOptions& options) {
  std::vector<FinishOdds> all(block.size());
  std::vector<Question> in_doubles;
  std::vector<FinishOdds*> waiting;
  for (std::size_t index = 0; index < block.size(); ++index) {
    const SolveOptions part = options.for_part(static_cast<std::int64_t>(index), std::ssize(block));
    Question question{.urn = shoes[block[index].front()], .joint = true};
    if (suits_doubles(question, options)) {
      all[index].refait = solve_hit(question.urn, {kRowTarget, kRowTarget}, part).probability;
      in_doubles.push_back(std::move(question));
      waiting.push_back(&all[index]);
    } else {
      all[index] = solve_exactly(question, part);
    }
    part.progress(1);
  }
  Work work(options);
  auto next = waiting.begin();
  for (const BoundedOdds& odds : bounded_odds(in_doubles, work)) {
    FinishOdds& given = **next++;
    for (int noir = 0; noir < kValues; ++noir)
      std::ranges::transform(odds.totals[noir], given.totals[noir].begin(), &Bounded::value);
  }
  return all;
}

}  // namespace

mpq_class refait_given_finish(const Outcomes& outcomes) {
  const mpq_class finish = 1 - outcomes.void_coup;
  return finish == 0 ? finish : mpq_class(outcomes.refait / finish);
}

void solve_finishes(std::span<const Urn> shoes, const SolveOptions& options,
                    const std::function<void(std::size_t, const FinishOdds&)>& use) {
  // Shoes of like size share a plan. The largest come first, so no limit is met late.
  std::vector<std::size_t> order(shoes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [shoes](std::size_t index) {
    const Urn& urn = shoes[index];
    return std::tuple<std::int64_t, const std::vector<std::int64_t>&, std::int64_t, bool, std::size_t>(
        -urn.size(), urn.counts, urn.burn, urn.replacement, index);
  });
  std::vector<Alike> distinct;
  for (auto first = order.begin(); first != order.end();) {
    const auto end =
        std::find_if(first, order.end(), [&](std::size_t one) { return shoes[one] != shoes[*first]; });
    distinct.emplace_back(std::exchange(first, end), end);
  }
  const auto block = [&distinct](std::int64_t number) {
    const auto rest = std::span(distinct).subspan(static_cast<std::size_t>(number) * kShoesInBlock);
    return rest.first(std::min(rest.size(), kShoesInBlock));
  };
  const auto blocks = static_cast<std::int64_t>((distinct.size() + kShoesInBlock - 1) / kShoesInBlock);
  const auto threads =
      std::clamp<std::int64_t>(blocks, 1, threads_within(options.max_memory, options.threads));

  SharedProgress progress(options.progress, blocks);
  const auto worker = [&](std::int64_t begin, std::int64_t end) -> HandOver {
    std::vector<FinishOdds> run;
    for (std::int64_t number = begin; number < end; ++number) {
      const SolveOptions each{.engine = options.engine,
                              .max_memory = options.max_memory / threads,
                              .table = options.table,
                              .progress = progress.of_one_item(),
                              .threads = 1};
      std::ranges::move(solve_block(shoes, block(number), each), std::back_inserter(run));
    }
    return [&distinct, &use, begin, run = std::move(run)] {
      std::size_t shoe = static_cast<std::size_t>(begin) * kShoesInBlock;
      for (const FinishOdds& odds : run) {
        for (const std::size_t index : distinct[shoe++]) use(index, odds);
      }
    };
  };
  work_in_order({.end = blocks, .threads = static_cast<int>(threads), .most_waiting = 4 * threads},
                [&worker] { return Worker(worker); });
  if (options.progress) options.progress(1);  // another thread may have done the last block
}

}  // namespace refait
