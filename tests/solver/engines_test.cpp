// The engines against brute force and against each other.
#include <numeric>

#include "solver/odds.hpp"
#include "solver/urn_odds.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/solving.hpp"

namespace refait::testing {
namespace {

constexpr std::array kBothEngines{Engine::recursion, Engine::polynomial};

Targets any_targets(int rows, int most) {
  Targets targets(rows);
  for (int& target : targets) target = any_of(1, most);
  return targets;
}

// Blacks are positive, reds negative.
Odds odds_by_brute_force(const std::vector<int>& cards, long burn, const std::vector<int>& shown) {
  std::array<long, kOutcomes.size()> outcomes{};
  long couleur = 0;
  const long orderings = for_each_ordering(cards, [&](std::vector<int> deal) {
    deal.insert(deal.begin(), shown.begin(), shown.end());
    const bool black_first = !deal.empty() && deal.front() > 0;
    for (int& card : deal) card = std::abs(card);
    const auto totals = deal_rows(deal, std::min<long>(burn, static_cast<long>(cards.size())), {31, 31});
    if (totals.empty()) return void(++outcomes[4]);
    if (totals[0] == totals[1]) return void(++outcomes[totals[0] == 31 ? 3 : 2]);
    const bool noir_wins = totals[0] < totals[1];
    ++outcomes[noir_wins ? 0 : 1];
    couleur += noir_wins == black_first ? 1 : -1;
  });
  Odds odds;
  for (std::size_t i = 0; i < outcomes.size(); ++i)
    odds.outcome[kOutcomes[i]] = mpq_class(outcomes[i]) / orderings;
  odds.bets.couleur.ev = mpq_class(2 * couleur - outcomes[3]) / (2 * orderings);
  return odds;
}

TEST_CASE("each engine equals brute force on any small urn") {
  check_property(250, [] {
    const Urn urn = any_urn(any_of(1, 12), any_of(0, 7));
    const Targets targets = any_targets(any_of(1, 3), 14);
    const Law expected = law_by_brute_force(urn, targets);
    for (const Engine engine : kBothEngines) {
      RC_ASSERT(solve_hit(urn, targets, {engine}).probability == expected.front());
      RC_ASSERT((solve_totals(urn, targets, {engine}).cells == expected));
    }
  });
}

TEST_CASE("the recursion equals brute force on up to eight rows") {
  check_property(60, [] {
    const Urn urn = any_urn(any_of(1, 3), any_of(6, 11));
    const Targets targets = any_targets(any_of(4, kMaxRows), 3);
    const Law expected = law_by_brute_force(urn, targets);
    RC_ASSERT(solve_hit(urn, targets, {Engine::recursion}).probability == expected.front());
    RC_ASSERT((solve_totals(urn, targets, {Engine::recursion}).cells == expected));
  });
}

TEST_CASE("each engine equals brute force at any point of a coup, colours and burns included") {
  check_property(120, [] {
    // Few kinds of card keep the orderings few; high ones let most coups finish.
    std::vector<int> kinds{10, -10, any_of(1, 9), -any_of(5, 9)};
    const auto any_card = [&] { return kinds[any_of(0, 3)]; };
    const auto note = [](int card) {
      return Card::coloured(std::abs(card), card > 0 ? Colour::black : Colour::red);
    };
    std::vector<int> shown(any_of(0, 1) * any_of(1, 7));
    std::vector<int> cards(any_of(6, 10) - shown.size() / 2);
    GamePosition position;
    for (int& card : cards) position.shoe.add(note(card = any_card()));
    for (int& card : shown) {
      position.shoe.add(note(card = any_card()));
      position.deal(note(card));
    }
    position.shoe.add_burn(any_of(0, 1) * any_of(1, 2));
    const Odds expected = odds_by_brute_force(cards, position.shoe.burn(), shown);
    for (const Engine engine : kBothEngines) {
      const Odds odds = solve_odds(position, {}, {engine}, {.joint = any_of(0, 1) == 1});
      RC_ASSERT((odds.outcome == expected.outcome));
      RC_ASSERT(odds.bets[BetKind::couleur].ev == expected.bets[BetKind::couleur].ev);
    }
  });
}

TEST_CASE("the engines agree on shoes too large for brute force") {
  check_property(16, [] {
    Question question{any_urn(kValues, any_of(10, 20))};
    question.urn.counts[9] += any_of(0, 5);
    question.joint = any_of(0, 1) == 1;
    question.leads = any_of(0, 2) == 0;
    for (mpq_class& weight : question.imbalance.emplace()) weight = mpq_class(any_of(-9, 9)) / any_of(1, 50);
    RC_ASSERT(
        same_odds(solve_coup(question, {Engine::recursion}), solve_coup(question, {Engine::polynomial})));
  });
}

// Follows every deal that stays on its targets, so it suits rows of very few cards.
mpq_class hit_card_by_card(std::vector<std::int64_t>& counts, std::vector<int> needs) {
  if (needs.front() == 0) needs.erase(needs.begin());
  if (needs.empty()) return 1;
  const int need = needs.front();
  mpq_class sum;
  for (int value = 1; value <= need; ++value) {
    if (counts[value - 1] == 0) continue;
    needs.front() = need - value;
    const long ways = counts[value - 1]--;
    sum += ways * hit_card_by_card(counts, needs);
    ++counts[value - 1];
  }
  return sum == 0 ? sum : mpq_class(sum / std::accumulate(counts.begin(), counts.end(), 0L));
}

TEST_CASE("the engines agree on urns of up to a hundred values, whose keys take several words") {
  for (const int target : {45, 62}) {
    Urn urn{std::vector<std::int64_t>(kMaxUrnValue, 1000)};
    std::fill_n(urn.counts.begin(), target / 12, 0);
    CHECK(solve_hit(urn, {target}, {Engine::recursion}).probability ==
          solve_hit(urn, {target}, {Engine::polynomial}).probability);
  }
  // Any card is more than a third of the target, so a row that hits it is two cards, or one.
  Urn high{std::vector<std::int64_t>(kMaxUrnValue, 1'000'000)};
  std::fill_n(high.counts.begin(), 33, 0);
  const mpq_class three_rows = hit_card_by_card(high.counts, {100, 100, 90});
  CHECK(solve_hit(high, {100, 100, 90}, {Engine::recursion}).probability == three_rows);
  CHECK(solve_hit(high, {100, 90}, {Engine::recursion}).probability ==
        solve_hit(high, {100, 90}, {Engine::polynomial}).probability);
}

TEST_CASE("the engines agree when drawing with replacement") {
  check_property(30, [] {
    Urn urn = any_urn(any_of(1, 8), any_of(1, 20));
    urn.replacement = true;
    const Targets targets = any_targets(any_of(1, 3), 25);
    const Law law = solve_totals(urn, targets, {Engine::recursion}).cells;
    RC_ASSERT((law == solve_totals(urn, targets, {Engine::polynomial}).cells));
    RC_ASSERT(std::accumulate(law.begin(), law.end(), mpq_class(0)) == 1);
    RC_ASSERT(solve_hit(urn, targets).probability == law.front());
  });
  // 1+1+1, 1+2 and 2+1
  CHECK(solve_hit({{1, 1}, 0, true}, {3}).probability == fraction("5/8"));
}

TEST_CASE("the whole six-pack table by the recursion equals the polynomial's" * doctest::test_suite("slow")) {
  const Question question{Shoe::of_packs(6).urn(), 0, 0, true};
  CHECK(same_odds(solve_coup(question, {Engine::recursion}), solve_coup(question, {Engine::polynomial})));
}

}  // namespace
}  // namespace refait::testing
