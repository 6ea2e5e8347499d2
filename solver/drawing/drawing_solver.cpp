#include "solver/drawing/drawing_solver.hpp"

#include <algorithm>
#include <mutex>

#include "solver/drawing/outcome_rule.hpp"
#include "solver/support/real.hpp"

namespace refait::drawing {
namespace {

// Counting all of a rule's handfuls is given up after some hundredths of a second, since one shoe may need
// far fewer. For an array of shoes it is worth some seconds.
constexpr std::size_t kStepsForAnyShoe = 1 << 18;
constexpr std::size_t kStepsForArray = 1 << 23;

// Returns its number of cards.
std::int64_t check_shoe(std::span<const std::int64_t> counts, std::size_t cards,
                        std::optional<std::size_t> row) {
  const auto refusal = [&](const Message& fault) {
    return about(row ? "shoes" : "counts", row ? say("{}[{}]: {}", mention("shoes"), *row, fault) : fault);
  };
  if (counts.size() != cards)
    throw InputError(
        refusal(say("give one count for each of the rule's {} cards, not {}", cards, counts.size())));
  std::int64_t size = 0;
  for (const std::int64_t count : counts) {
    if (count < 0) throw InputError(refusal("a count cannot be negative"));
    if (count > kMaxCards - size) throw LimitError(refusal(say("a shoe is limited to {} cards", kMaxCards)));
    size += count;
  }
  return size;
}

}  // namespace

// What follows from one start. Threads that need the same handfuls may each count them, so that none waits
// where it cannot be cancelled.
struct DrawingSolver::Known : Sequel {
  explicit Known(Sequel sequel) : Sequel(std::move(sequel)), longest(graph.longest_deal()) {}

  const std::int64_t longest;
  std::mutex mutex;                                         // guards the rest
  std::optional<std::shared_ptr<const HandfulCounts>> all;  // null if they are too many
  std::shared_ptr<const HandfulCounts> some;
  std::vector<std::int64_t> most_in_some;
};

DrawingSolver::DrawingSolver(std::size_t cards, std::uint64_t max_memory)
    : cards_(cards), max_memory_(max_memory), answers_(cards) {
  if (cards == 0) throw InputError(about("cards", "a rule needs at least one card"));
  if (cards > kMaxUrnValue)
    throw LimitError(
        about("cards", say("a rule is limited to {} cards, and this has {}", kMaxUrnValue, cards)));
}

Work DrawingSolver::work_with(const Progress& progress) const {
  Work work({.max_memory = max_memory_, .progress = progress});
  work.memory.claim(answers_.bytes() + static_cast<double>(known_bytes_));
  return work;
}

std::shared_ptr<DrawingSolver::Known> DrawingSolver::known_from(int start, std::int64_t cards, const Ask& ask,
                                                                const Progress& progress) {
  if (std::cmp_greater(known_bytes_.load(), max_memory_ / 4)) {
    known_.clear();
    known_bytes_ = 0;
  }
  if (const auto found = known_.find(start); found != known_.end() && found->second->cards_covered >= cards)
    return found->second;
  Work work = work_with(progress);
  auto known = std::make_shared<Known>(answers_.follow(start, cards, ask, work));
  known_bytes_ += static_cast<std::int64_t>(
      2 * sizeof(Known) + (known->graph.next.size() + known->outcomes.size()) * sizeof(Next));
  return known_[start] = std::move(known);
}

std::shared_ptr<const HandfulCounts> DrawingSolver::kept(std::optional<HandfulCounts> handfuls, Work& work) {
  if (!handfuls) return nullptr;
  work.memory.claim(handfuls->bytes());
  known_bytes_ += static_cast<std::int64_t>(handfuls->bytes());
  return std::make_shared<const HandfulCounts>(std::move(*handfuls));
}

std::shared_ptr<const HandfulCounts> DrawingSolver::all_handfuls(Known& known, Work& work) {
  if (known.longest > kLargestHandful) return nullptr;
  std::unique_lock lock(known.mutex);
  if (known.all) return *known.all;
  lock.unlock();
  const std::vector<std::int64_t> any(cards_ + 1, known.longest);
  auto all = kept(count_handfuls(known.graph, any, kStepsForAnyShoe, work), work);
  lock.lock();
  return known.all.emplace(std::move(all));
}

std::shared_ptr<const HandfulCounts> DrawingSolver::handfuls_for(Known& known,
                                                                 const std::vector<std::int64_t>& most,
                                                                 Work& work) {
  if (auto all = all_handfuls(known, work)) return all;
  std::unique_lock lock(known.mutex);
  if (known.some && std::ranges::equal(most, known.most_in_some, std::less_equal())) return known.some;
  lock.unlock();
  auto some = kept(count_handfuls(known.graph, most, kStepsForArray, work), work);
  lock.lock();
  known.most_in_some = most;
  return known.some = std::move(some);
}

std::vector<int> DrawingSolver::outcomes(const Ask& ask, const Progress& progress) {
  return known_from(0, INT64_MAX, ask, progress)->outcomes;
}

LawWork DrawingSolver::law(int start, std::vector<std::int64_t> counts, const Ask& ask,
                           const Progress& progress) {
  const std::int64_t size = check_shoe(counts, cards_, {});
  return [this, size, known = known_from(start, size, ask, progress),
          counts = std::move(counts)](const Progress& told) {
    Work work = work_with(told);
    const auto handfuls = orderings_fit(size, known->longest) ? all_handfuls(*known, work) : nullptr;
    std::vector<mpq_class> chances = handfuls && handfuls->orders_fit
                                         ? law_by_handfuls(*handfuls, counts)
                                         : law_by_recursion(known->graph, counts, work);
    RuleLaw law;
    mpq_class rest = 1;
    for (std::size_t outcome = 0; outcome < chances.size(); ++outcome) {
      if (chances[outcome] == 0) continue;
      rest -= chances[outcome];
      law.emplace_back(known->outcomes[outcome], std::move(chances[outcome]));
    }
    if (rest != 0) law.emplace_back(std::nullopt, std::move(rest));
    return law;
  };
}

LawsWork DrawingSolver::laws(int start, const Ask& ask, const Progress& progress) {
  std::map<int, std::size_t> column_of;
  for (const int outcome : outcomes(ask, progress)) column_of.emplace(outcome, column_of.size());
  const std::shared_ptr<Known> known = known_from(start, INT64_MAX, ask, progress);
  std::vector<std::size_t> columns;
  for (const int outcome : known->outcomes) {
    if (!column_of.contains(outcome))
      throw InputError(about("start",
                             "this start leads to an outcome that the rule's own start does not, "
                             "and which has no column; make a rule that starts here"));
    columns.push_back(column_of[outcome]);
  }
  return [this, known, columns](const Shoes& shoes, const RowOfShoe& row_of, const Progress& told) {
    const auto write = [&](std::size_t shoe, std::span<const double> law) {
      const std::span<double> row = row_of(shoe);
      std::ranges::fill(row, 0);
      for (std::size_t outcome = 0; outcome < law.size(); ++outcome) row[columns[outcome]] = law[outcome];
    };
    write_laws(*known, shoes, write, told);
  };
}

void DrawingSolver::write_laws(Known& known, const Shoes& shoes, const WriteLaw& write,
                               const Progress& progress) {
  Work work = work_with(progress);
  std::vector<std::size_t> together;
  std::vector<std::size_t> alone;
  std::vector<std::int64_t> most(cards_ + 1);
  for (std::size_t shoe = 0; shoe < shoes.count; ++shoe) {
    if (shoe % 4096 == 0) work.allow_cancel();
    const auto counts = shoes.at(shoe);
    const std::int64_t longest = std::min(check_shoe(counts, cards_, shoe), known.longest);
    (longest > kLargestHandful ? alone : together).push_back(shoe);
    if (longest > kLargestHandful) continue;
    most[0] = std::max(most[0], longest);
    for (std::size_t card = 1; card <= cards_; ++card)
      most[card] = std::max(most[card], std::min(counts[card - 1], longest));
  }
  if (const auto handfuls = handfuls_for(known, most, work)) {
    laws_by_handfuls(
        *handfuls, {together.size(), [&](std::size_t nth) { return shoes.at(together[nth]); }},
        [&](std::size_t nth, std::span<const double> law) { write(together[nth], law); }, work);
  } else {
    alone.insert(alone.end(), together.begin(), together.end());
  }
  std::int64_t done = 0;
  for (const std::size_t shoe : alone) {
    work.progress = progress_of_part(progress, done++, std::ssize(alone));
    std::vector<double> law;
    for (const mpq_class& chance : law_by_recursion(known.graph, shoes.at(shoe), work))
      law.push_back(nearest_double(chance));
    write(shoe, law);
  }
}

}  // namespace refait::drawing
