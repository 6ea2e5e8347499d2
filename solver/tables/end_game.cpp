#include "solver/tables/end_game.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "state/combinatorics.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

// The values below this are summed in one go: their partial sums would be nearly as large as W itself.
constexpr int kFirstKeptValue = 4;

// The results that are counted: three outcomes, then the ten leads if asked for, then the cells with
// noir ≤ rouge if asked for. The rest follows from the symmetry of the rows.
constexpr int kNoirResult = 0;
constexpr int kTieResult = 1;
constexpr int kRefaitResult = 2;
constexpr int kFirstLeadResult = 3;

// The rows' totals are given less 31.
int cell_result(const Question& question, int noir, int rouge) {
  return kFirstLeadResult + (question.leads ? kValues : 0) + rouge * (rouge + 1) / 2 + noir;
}

int result_count(const Question& question) { return cell_result(question, 0, question.joint ? kValues : 0); }

// The coups with these totals, and this first card unless it is 0, count for or against a result.
struct CoupTally {
  int first_card;
  int noir;
  int rouge;
  int result;
  bool against = false;

  [[nodiscard]] int points() const { return kFewestCoupPoints + noir + rouge; }
};

std::vector<CoupTally> coup_tallies(const Question& question) {
  std::vector<CoupTally> tallies;
  for (int rouge = 0; rouge < kValues; ++rouge) {
    for (int noir = 0; noir <= rouge; ++noir) {
      const int equal = noir == 0 ? kRefaitResult : kTieResult;
      tallies.push_back({0, noir, rouge, noir < rouge ? kNoirResult : equal});
      if (question.joint) tallies.push_back({0, noir, rouge, cell_result(question, noir, rouge)});
      for (int value = 1; question.leads && noir < rouge && value <= kValues; ++value) {
        tallies.push_back({value, noir, rouge, kFirstLeadResult + value - 1});
        tallies.push_back({value, rouge, noir, kFirstLeadResult + value - 1, true});
      }
    }
  }
  return tallies;
}

std::set<std::pair<int, int>> results_and_points(const Question& question) {
  std::set<std::pair<int, int>> pairs;
  for (const CoupTally& tally : coup_tallies(question)) pairs.emplace(tally.result, tally.points());
  return pairs;
}

std::vector<std::int64_t> starts_by_cards(const Handfuls& handfuls, int points) {
  std::vector<std::int64_t> start{0};
  for (int cards = 0; cards <= handfuls.most_cards(); ++cards) {
    start.push_back(start.back() + handfuls.size({1, cards, points}));
  }
  return start;
}

Handfuls dealable_handfuls(int most_cards, const Question& question) {
  if (most_cards > kMostEndGameCards) {
    throw LimitError(say("an end game is limited to {} cards", kMostEndGameCards));
  }
  return Handfuls(static_cast<int>(std::max<std::int64_t>(0, most_cards - question.urn.burn)));
}

void assign_share(mpq_class& share, OrderCount some, OrderCount all) {
  if (some == 0) {
    share = 0;
    return;
  }
  assign_wide(share.get_num(), static_cast<__int128_t>(some));
  assign_wide(share.get_den(), static_cast<__int128_t>(all));
  share.canonicalize();
}

}  // namespace

EndGame::EndGame(int most_cards, const Question& question, std::uint64_t max_memory, const Progress& progress)
    : most_cards_(most_cards),
      question_(question),
      results_(result_count(question)),
      handfuls_(dealable_handfuls(most_cards, question)) {
  for (const auto& [result, points] : results_and_points(question)) {
    Column& column = columns_.emplace_back(Column{result, points, starts_by_cards(handfuls_, points), {}});
    column.weights.resize(column.start.back());
    max_memory -= std::min<std::uint64_t>(max_memory, column.weights.size() * sizeof(OrderCount));
  }
  count_weights(
      static_cast<int>(std::clamp<std::uint64_t>(max_memory / count_coups_bytes(handfuls_), 1, kValues)),
      progress);
  plan_runs();
}

std::int64_t EndGame::handfuls(int most_cards, const Question& question) {
  return dealable_handfuls(most_cards, question).total();
}

std::uint64_t EndGame::bytes(int most_cards, const Question& question, int walks) {
  const Handfuls handfuls = dealable_handfuls(most_cards, question);
  std::uint64_t weights = 0;
  for (const auto& [result, points] : results_and_points(question)) {
    weights += starts_by_cards(handfuls, points).back();
  }
  std::uint64_t kept = 0;
  for (int value = kFirstKeptValue; value <= kValues + 1; ++value) kept += handfuls.total(value);
  // There are fewer runs than partial sums, and the counting is over before the walks begin.
  const std::uint64_t walking = kept * (sizeof(Run) + sizeof(OrderCount) * result_count(question) * walks);
  return weights * sizeof(OrderCount) + std::max(walking, count_coups_bytes(handfuls));
}

void EndGame::count_weights(int totals_at_once, const Progress& progress) {
  std::vector<CoupPass> passes;
  for (int first_card = 0; first_card <= (question_.leads ? kValues : 0); ++first_card) {
    for (int total = 0; total < kValues; total += totals_at_once) {
      passes.push_back({first_card, total, std::min(totals_at_once, kValues - total)});
    }
  }
  const auto all = static_cast<double>(handfuls_.total());
  double done = 0;
  for (const CoupPass& pass : passes) {
    count_coups(handfuls_, pass, [&](HandfulGroup group, const OrderCount* coups) {
      if (progress) progress((done + static_cast<double>(handfuls_.start(group)) / all) / passes.size());
      add_weights(pass, group, coups);
    });
    ++done;
  }
}

void EndGame::add_weights(const CoupPass& pass, HandfulGroup group, const OrderCount* coups) {
  for (const CoupTally& tally : coup_tallies(question_)) {
    const int total = tally.noir - pass.first_total;
    if (tally.first_card != pass.first_card || tally.points() != group.points || total < 0 ||
        total >= pass.totals)
      continue;
    Column& column = *std::ranges::find_if(columns_, [&](const Column& one) {
      return one.result == tally.result && one.points == group.points;
    });
    OrderCount* weights = column.weights.data() + column.start[group.cards];
    for (std::int64_t i = 0, size = handfuls_.size(group); i < size; ++i) {
      const OrderCount count = coups[pass.totals * i + total];
      weights[i] += tally.against ? -count : count;
    }
  }
}

void EndGame::plan_runs() {
  for (int value = kFirstKeptValue; value <= kValues; ++value) {
    runs_[value].resize(most_cards_ + 1);
    for (int cards = 0; cards <= handfuls_.most_cards(); ++cards) {
      for (int points = 0; points <= kMostCoupPoints; ++points) {
        const HandfulGroup group{value, cards, points};
        for (int copies = 0; group.may_hold(copies); ++copies) {
          const HandfulGroup higher = group.above(copies);
          if (handfuls_.size(higher) == 0) continue;
          runs_[value][copies].push_back(
              {higher.cards, results_ * (handfuls_.start(group) + handfuls_.offset(group, copies)),
               results_ * handfuls_.start(higher), results_ * handfuls_.size(higher)});
        }
      }
    }
  }
}

EndGameWalk::EndGameWalk(const EndGame& game) : game_(game) {
  factorial_[0] = 1;
  for (int n = 1; n <= kMostEndGameCards; ++n) factorial_[n] = factorial_[n - 1] * n;
  for (int value = kFirstKeptValue; value <= kValues + 1; ++value) {
    sums_[value].resize(game.results_ * game.handfuls_.total(value));
  }
  if (game.question_.joint) odds_.joint.emplace();
  if (game.question_.leads) odds_.leads.emplace();
  odds_.stats.engine = Engine::recursion;
}

const CoupOdds& EndGameWalk::solve(const Counts& shoe) {
  const std::int64_t size = sum_of(shoe);
  if (size > game_.most_cards_) {
    throw LimitError(say("this end game is limited to {} cards", game_.most_cards_));
  }
  const bool same_size = size == cards_from_[1];
  const int changed =
      same_size ? 1 + static_cast<int>(std::ranges::mismatch(shoe, shoe_).in1 - shoe.begin()) : 1;
  shoe_ = shoe;
  for (int value = kValues; value >= 1; --value) {
    cards_from_[value] = cards_from_[value + 1] + static_cast<int>(shoe[value - 1]);
  }
  if (changed < kFirstKeptValue) sum_low_values();
  for (int value = std::max(changed, kFirstKeptValue); value <= kValues; ++value) sum_value(value);
  read_odds();
  return odds_;
}

void EndGameWalk::sum_low_values() {
  const int most = std::min(cards_from_[kFirstKeptValue], game_.handfuls_.most_cards());
  std::fill_n(sums_[kFirstKeptValue].begin(), game_.results_ * game_.handfuls_.up_to(kFirstKeptValue, most),
              0);
  const int size = cards_from_[1];
  for (const EndGame::Column& column : game_.columns_) {
    for (int cards = 0; cards <= size - game_.question_.urn.burn; ++cards) {
      add_low_terms(column.result, {1, cards, column.points}, column.weights.data() + column.start[cards],
                    factorial_[size - cards]);
    }
  }
}

void EndGameWalk::add_low_terms(int result, HandfulGroup group, const OrderCount* weights,
                                OrderCount factor) {
  const Handfuls& handfuls = game_.handfuls_;
  const std::int64_t size = handfuls.size(group);
  if (size == 0 || group.cards > cards_from_[group.lowest]) return;
  if (group.lowest == kFirstKeptValue) {
    const std::int64_t results = game_.results_;
    OrderCount* sums = sums_[kFirstKeptValue].data() + results * handfuls.start(group) + result;
    for (std::int64_t i = 0; i < size; ++i) sums[results * i] += factor * weights[i];
    return;
  }
  const std::int64_t count = shoe_[group.lowest - 1];
  for (int copies = 0; copies <= count && group.may_hold(copies); factor *= count - copies, ++copies) {
    add_low_terms(result, group.above(copies), weights + handfuls.offset(group, copies), factor);
  }
}

void EndGameWalk::sum_value(int value) {
  const int most = std::min(cards_from_[value + 1], game_.handfuls_.most_cards());
  const OrderCount* from = sums_[value].data();
  OrderCount* to = sums_[value + 1].data();
  std::fill_n(to, game_.results_ * game_.handfuls_.up_to(value + 1, most), 0);
  const std::int64_t count = shoe_[value - 1];
  OrderCount factor = 1;
  for (int copies = 0; copies <= count; factor *= count - copies, ++copies) {
    for (const EndGame::Run& run : game_.runs_[value][copies]) {
      if (run.higher_cards > most) break;
      for (std::int64_t i = 0; i < run.length; ++i) to[run.to + i] += factor * from[run.from + i];
    }
  }
}

void EndGameWalk::read_odds() {
  const std::vector<OrderCount>& orders = sums_[kValues + 1];
  const int size = cards_from_[1];
  const OrderCount all = factorial_[size];
  Outcomes& outcomes = odds_.outcomes;
  assign_share(outcomes[Outcome::noir], orders[kNoirResult], all);
  outcomes[Outcome::rouge] = outcomes[Outcome::noir];
  assign_share(outcomes[Outcome::tie], orders[kTieResult], all);
  assign_share(outcomes[Outcome::refait], orders[kRefaitResult], all);
  assign_share(outcomes[Outcome::void_coup],
               all - 2 * orders[kNoirResult] - orders[kTieResult] - orders[kRefaitResult], all);
  for (int i = 0; odds_.leads && i < kValues; ++i) {
    assign_share((*odds_.leads)[i], orders[kFirstLeadResult + i],
                 factorial_[std::max(0, size - 1)] * shoe_[i]);
  }
  for (int rouge = 0; odds_.joint && rouge < kValues; ++rouge) {
    Joint& joint = *odds_.joint;
    for (int noir = 0; noir <= rouge; ++noir) {
      assign_share(joint[noir][rouge], orders[cell_result(game_.question_, noir, rouge)], all);
      joint[rouge][noir] = joint[noir][rouge];
    }
  }
}

}  // namespace refait
